use yew::prelude::*;

#[component]
pub(crate) fn Learn() -> Html {
    Html::default()
}

#[component]
pub(crate) fn Tour() -> Html {
    Html::default()
}

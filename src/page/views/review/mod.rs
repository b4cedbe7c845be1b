use yew::prelude::*;

#[component]
pub(crate) fn Review() -> Html {
    Html::default()
}

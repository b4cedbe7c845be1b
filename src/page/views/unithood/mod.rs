use yew::prelude::*;

#[component]
pub(crate) fn Unithood() -> Html {
    Html::default()
}

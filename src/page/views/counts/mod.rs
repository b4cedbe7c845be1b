use yew::html::ChildrenProps;
use yew::prelude::*;

/// Wraps the whole page, so that fetching goes on whichever view is shown.
#[component]
pub(crate) fn Fetching(props: &ChildrenProps) -> Html {
    props.children.clone()
}

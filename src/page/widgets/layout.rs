//! The frames that content stands in: a view, a panel beside it, a dialog above it.

use termsift_project::View;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::controls::When;
use crate::browser::document;
use crate::state::State;

#[derive(Properties, PartialEq)]
pub(crate) struct ViewHeadProps {
    pub title: AttrValue,
    /// A line under the title.
    pub lede: Html,
    /// Controls, set to the right.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(crate) fn ViewHead(props: &ViewHeadProps) -> Html {
    html! {
        <header class="view-head">
            <div><h1>{ &props.title }</h1><p>{ props.lede.clone() }</p></div>
            <div class="row screen-only">{ props.children.clone() }</div>
        </header>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct FrameProps {
    pub id: AttrValue,
    pub title: AttrValue,
    pub onclose: Callback<()>,
    pub children: Html,
    /// `slim` for a panel, `narrow` for a dialog.
    #[prop_or_default]
    pub class: Classes,
}

fn close_button(props: &FrameProps) -> Html {
    html! {
        <button class="quiet close" aria-label="Close" onclick={props.onclose.reform(|_| ())}>
            { "✕" }
        </button>
    }
}

/// Runs `enter` on the element when it appears, and returns the focus when it goes.
#[hook]
fn use_borrowed_focus(enter: fn(HtmlElement)) -> NodeRef {
    let node = use_node_ref();
    use_effect_with(node.clone(), move |node| {
        let opener = document().active_element().map(JsCast::unchecked_into::<HtmlElement>);
        // A panel narrows the view, which can move what was clicked out of sight.
        if let Some(opener) = opener.as_ref().filter(|opener| {
            opener.closest("main").is_ok_and(|main| main.is_some_and(|main| main != ***opener))
        }) {
            let options = ScrollIntoViewOptions::new();
            let height = document().document_element().map_or(0, |root| root.client_height());
            let is_below = opener.get_bounding_client_rect().bottom() > height.into();
            options.set_block(if is_below {
                ScrollLogicalPosition::Center
            } else {
                ScrollLogicalPosition::Nearest
            });
            opener.scroll_into_view_with_scroll_into_view_options(&options);
        }
        node.cast().into_iter().for_each(enter);
        move || opener.into_iter().for_each(|opener| drop(opener.focus()))
    });
    node
}

#[component]
pub(crate) fn Panel(props: &FrameProps) -> Html {
    let node = use_borrowed_focus(|panel| drop(panel.focus()));
    let onkeydown =
        props.onclose.when(|event: KeyboardEvent| (event.key() == "Escape").then_some(()));
    html! {
        <aside
            ref={node}
            id={&props.id}
            class={classes!("panel", props.class.clone())}
            tabindex="-1"
            aria-label={&props.title}
            {onkeydown}
        >
            <div class="panel-head"><h2>{ &props.title }</h2>{ close_button(props) }</div>
            <div class="panel-body">{ props.children.clone() }</div>
        </aside>
    }
}

/// Modal for as long as it is rendered.
#[component]
pub(crate) fn Dialog(props: &FrameProps) -> Html {
    let node = use_borrowed_focus(|dialog| {
        drop(dialog.unchecked_into::<HtmlDialogElement>().show_modal())
    });
    html! {
        <dialog
            ref={node}
            id={&props.id}
            class={props.class.clone()}
            aria-label={&props.title}
            onclose={props.onclose.reform(|_| ())}
            onkeydown={|event: KeyboardEvent| event.stop_propagation()}
        >
            <div class="dialog-head"><h2>{ &props.title }</h2>{ close_button(props) }</div>
            <div class="stack">{ props.children.clone() }</div>
        </dialog>
    }
}

/// Lets a wide table scroll sideways, by keyboard too.
pub(crate) fn scroll_x(label: &'static str, content: Html) -> Html {
    html! { <div class="scroll-x" tabindex="0" role="group" aria-label={label}>{ content }</div> }
}

/// Links to a view's pages, each a name in the address and a label. The first is the default.
pub(crate) fn pages(state: &State, view: View, pages: &[(&'static str, &'static str)]) -> Html {
    let current = pages.iter().position(|(page, _)| *page == state.link.page).unwrap_or(0);
    let link = |(at, &(page, label)): (usize, &(&'static str, &'static str))| {
        html! {
            <a
                href={state.href(view, page)}
                data-page={page}
                aria-current={(at == current).then_some("page")}
            >
                { label }
            </a>
        }
    };
    html! {
        <nav class="segmented" aria-label={format!("Pages of {}", view.label())}>
            { for pages.iter().enumerate().map(link) }
        </nav>
    }
}

//! A candidate's name, wherever it stands: it lights the candidate up, and opens the Term panel.

use yew::prelude::*;

use super::controls::When;
use crate::state::{Dispatch, use_dispatch, use_pointer, use_store};

#[derive(Properties, PartialEq)]
pub(crate) struct TermLinkProps {
    /// The candidate's key.
    pub name: AttrValue,
    pub term: AttrValue,
    /// Whether Tab stops at it. A long list has one stop, and arrow keys.
    #[prop_or(true)]
    pub is_tab_stop: bool,
}

#[component]
pub(crate) fn TermLink(props: &TermLinkProps) -> Html {
    let (dispatch, pointer) = (use_dispatch(), use_pointer());
    let state = use_store();
    let point = {
        let key = props.name.to_string();
        Callback::from(move |on: bool| pointer.in_list(on.then(|| key.clone())))
    };
    let key = props.name.to_string();
    html! {
        <button
            class="link term"
            lang={state.project().language().to_owned()}
            tabindex={(!props.is_tab_stop).then_some("-1")}
            onclick={on_select(&dispatch).reform(move |_| key.clone())}
            onmouseenter={point.reform(|_| true)}
            onmouseleave={point.reform(|_| false)}
            onfocus={point.reform(|_| true)}
            onblur={point.reform(|_| false)}
        >
            { &props.term }
        </button>
    }
}

pub(crate) fn term_link(key: &str, term: &str) -> Html {
    html! { <TermLink name={key.to_owned()} term={term.to_owned()} /> }
}

/// A handler that opens the Term panel on the key that it is given.
pub(crate) fn on_select(dispatch: &Dispatch) -> Callback<String> {
    dispatch.on_navigate(|link, key| link.term = Some(key))
}

/// Selects a candidate by its name.
#[component]
pub(crate) fn TermSearch() -> Html {
    let onchange = on_select(&use_dispatch()).when(|event: Event| {
        Some(event.target_unchecked_into::<web_sys::HtmlInputElement>().value().trim().to_owned())
            .filter(|name| !name.is_empty())
    });
    html! {
        <input
            type="search"
            class="term-search screen-only"
            placeholder="Another candidate…"
            aria-label="Type a candidate, then Enter"
            {onchange}
        />
    }
}

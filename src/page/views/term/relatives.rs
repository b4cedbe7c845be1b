//! The candidates near this one: its variants, those that contain it, and those with its head.

use termsift_app::engine::term::{GetRelatives, TermName};
use yew::prelude::*;

use crate::widgets::figures::count;
use crate::widgets::term_link::term_link;
use crate::work::query::use_query;

/// A longer list starts closed.
const SHORT_LIST: usize = 16;

#[derive(Properties, PartialEq)]
pub(super) struct RelativesProps {
    pub name: String,
    pub head: String,
}

#[component]
pub(super) fn Relatives(props: &RelativesProps) -> Html {
    let relatives = use_query(GetRelatives(props.name.clone())).unwrap_or_default();
    let list = |id: &'static str, title: String, (total, named): &(usize, Vec<TermName>)| {
        html! {
            if *total > 0 {
                <details {id} class="relatives" open={*total <= SHORT_LIST}>
                    <summary>{ title }{ " " }<span class="badge">{ count(*total) }</span></summary>
                    <p class="terms">
                        for TermName { key, term, freq } in named {
                            <span>{ term_link(key, term) }<small>{ count(*freq) }</small></span>
                        }
                        if *total > named.len() {
                            <span class="note">{ "and rarer ones" }</span>
                        }
                    </p>
                </details>
            }
        }
    };
    html! {
        <>
            { list("variants", "Variants".into(), &relatives.variants) }
            { list("containing", "Candidates that contain it".into(), &relatives.containing) }
            { list("same-head", format!("Others with the head “{}”", props.head), &relatives.same_head) }
        </>
    }
}

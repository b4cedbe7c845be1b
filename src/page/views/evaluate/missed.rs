//! The gold terms that a measure missed, by reason.

use std::rc::Rc;

use termsift_app::engine::evaluation::GetMissed;
use termsift_project::GoldList;
use termsift_rank::Measure;
use termsift_rank::evaluate::{Missed, Reason};
use yew::prelude::*;

use crate::state::use_store;
use crate::widgets::controls::{Select, sets};
use crate::widgets::figures::count;
use crate::widgets::term_link::term_link;
use crate::work::query::use_query;

const FIRST_SHOWN: usize = 30;
const MORE_SHOWN: usize = 300;

#[derive(Properties, PartialEq)]
pub(super) struct MissedProps {
    pub gold: Rc<GoldList>,
    pub measures: Vec<Measure>,
}

#[component]
pub(super) fn MissedTerms(props: &MissedProps) -> Html {
    let (chosen, shown) = (use_state_eq(|| Measure::Ot), use_state_eq(|| FIRST_SHOWN));
    let language = use_store().project().language().to_owned();
    let measure =
        Some(*chosen).filter(|measure| props.measures.contains(measure)).unwrap_or(Measure::Ot);
    let missed = use_query(GetMissed { gold: props.gold.clone(), measure }).unwrap_or_default();
    let name = |missed: &&Missed| match missed.reason {
        Reason::RankedLow { rank, .. } => {
            html! {
                <span>{ term_link(&missed.term, &missed.term) }<small lang="en">{ format!("rank {}", count(rank)) }</small></span>
            }
        }
        Reason::NotACandidate => html! { <span>{ term_link(&missed.term, &missed.term) }</span> },
        Reason::NotInText => html! { <span>{ &missed.term }</span> },
    };
    let group = |id: &'static str, title: &str, about: &str, has: fn(&Reason) -> bool| {
        let terms: Vec<&Missed> = missed.iter().filter(|missed| has(&missed.reason)).collect();
        html! {
            <div {id} class="stack">
                <h3>{ title }{ " " }<span class="badge">{ count(terms.len()) }</span></h3>
                <p class="note">{ about }</p>
                <p class="terms" lang={language.clone()}>{ for terms.iter().take(*shown).map(name) }</p>
                if terms.len() > *shown {
                    <button class="quiet more" onclick={sets(&shown, *shown + MORE_SHOWN)}>
                        { "Show more" }
                    </button>
                }
            </div>
        }
    };
    let options: Vec<_> =
        props.measures.iter().map(|&measure| (measure, measure.label().into())).collect();
    html! {
        <section id="missed" class="card">
            <div class="row apart">
                <h2>{ "The gold terms that were missed" }</h2>
                <Select<Measure>
                    id="missed-by"
                    label="By"
                    {options}
                    value={measure}
                    onchange={move |measure| chosen.set(measure)}
                />
            </div>
            <div class="reasons">
                { group("ranked-low", "Ranked low", "Candidates, but not among as many answers as the gold list is long.", |reason| matches!(reason, Reason::RankedLow { .. })) }
                { group("not-a-candidate", "Not a candidate", "In the text, but no measure can rank them. A wider candidate set takes in most.", |reason| *reason == Reason::NotACandidate) }
                { group("not-in-text", "Not in the text", "The documents never write them this way.", |reason| *reason == Reason::NotInText) }
            </div>
        </section>
    }
}

//! The current concept, in full.

use termsift::internal::{ConceptRef, Edit, Gap, GlossaryRow};
use termsift_project::{Term, Verdict};
use yew::prelude::*;

use crate::state::{Dispatch, State, use_dispatch, use_store};
use crate::widgets::concept::{ConceptEditor, Editing, ShownConcept};
use crate::widgets::contexts::Contexts;
use crate::widgets::equivalents::TermPairing;

pub(super) fn editing(
    row: &GlossaryRow,
    state: &State,
    dispatch: &Dispatch,
    onedit: Callback<()>,
) -> Editing {
    // The row's own terms have their blanks filled, and may be out of date.
    let concept = state.project().review.concept(row.concept.id).map_or(&row.concept, |it| &**it);
    let term = row.concept.terms.first().map_or("", Term::text).into();
    let shown = ShownConcept { key: row.key.clone(), term, concept: concept.into(), folded: false };
    Editing { shown, dispatch: dispatch.clone(), onedit }
}

#[derive(Properties, PartialEq)]
pub(super) struct CardProps {
    pub row: GlossaryRow,
    pub onedit: Callback<()>,
}

#[component]
pub(super) fn Card(CardProps { row, onedit }: &CardProps) -> Html {
    let (state, dispatch, node) = (use_store(), use_dispatch(), use_node_ref());
    use_effect_with((node.clone(), row.concept.id), |(node, _)| {
        node.cast::<web_sys::Element>().iter().for_each(|card| card.set_scroll_top(0))
    });
    let editing = editing(row, &state, &dispatch, onedit.clone());
    let ShownConcept { term, concept, .. } = &editing.shown;
    let judge =
        |label, verdict| editing.on_announce(label, Edit::Judge(vec![concept.clone()], verdict));
    let proposal = |other: &ConceptRef| {
        let name = other.terms.first().map_or("", Term::text);
        let merge = Edit::Merge(vec![concept.clone(), other.clone()]);
        html! {
            <button class="proposal" onclick={editing.on_announce(format!("Merged “{name}” into “{term}”"), merge)}>
                { format!("Merge “{name}”") }
            </button>
        }
    };
    let lacks_translation = row.gaps.contains(&Gap::Translation);
    let pairing = html! { <TermPairing name={row.key.clone()} has_keys=true {onedit} /> };
    html! {
        <section ref={node} id="in-hand" class="card">
            <div class="row apart card-head">
                <h2 aria-live="polite" lang={state.project().language().to_owned()}>{ term }</h2>
                <div class="row">
                    <span class="badge" title="Its id in exports">{ row.concept.public_id() }</span>
                    <button id="unaccept" class="quiet" onclick={judge(format!("Put “{term}” back in To do"), None)}>
                        { "Back to To do" }
                    </button>
                    <button id="not-a-term" class="quiet" onclick={judge(format!("Rejected “{term}”"), Some(Verdict::Rejected))}>
                        { "Not a term" }
                    </button>
                </div>
            </div>
            if !row.proposals.is_empty() {
                <p class="row">
                    <span class="note">{ "Perhaps the same concept:" }</span>
                    { for row.proposals.iter().map(proposal) }
                </p>
            }
            if lacks_translation { { pairing.clone() } }
            <ConceptEditor editing={editing.clone()} in_full=true />
            if !lacks_translation { { pairing } }
            <Contexts name={row.key.clone()} folded=true onquote={editing.on_quote(&state)} />
        </section>
    }
}

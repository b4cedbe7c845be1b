//! Which rows the review shows.

use termsift_app::engine::rows::{Selection, SortBy, Status};
use termsift_project::{PartOfSpeech, Role};
use yew::prelude::*;

use crate::state::State;
use crate::widgets::controls::{Check, NumberField, typed};
use crate::widgets::folding::FoldSwitch;
use crate::widgets::keys::leave_on_enter;
use crate::widgets::menu::{menu, segments};
use crate::widgets::selection::SelectionHandle;

fn set_status(selection: &mut Selection, status: Option<Status>) {
    // What has been decided is listed whole, whatever its part of speech.
    selection.part_of_speech = (status == Some(Status::Open)).then_some(PartOfSpeech::Noun);
    selection.status = status;
}

/// A family is shown whole, with the verdicts that it has.
pub(super) fn on_family(selection: &SelectionHandle) -> Callback<Option<String>> {
    selection.on_change(|s, family: Option<String>| {
        set_status(s, family.is_none().then_some(Status::Open));
        (s.search, s.family) = (String::new(), family);
    })
}

/// `has_more` is whether the second row of filters is unfolded.
pub(super) fn filters(
    selection: &SelectionHandle,
    sort: SortBy,
    state: &State,
    has_more: &UseStateHandle<bool>,
) -> Html {
    let statuses = [
        (Some(Status::Open), "To do"),
        (Some(Status::Accepted), "Accepted"),
        (Some(Status::Rejected), "Rejected"),
        (Some(Status::Known), "Known"),
        (None, "All"),
    ];
    let parts = [
        (Some(PartOfSpeech::Noun), "noun phrases"),
        (Some(PartOfSpeech::Adjective), "adjectives"),
        (Some(PartOfSpeech::Verb), "verbs"),
        (Some(PartOfSpeech::Adverb), "adverbs"),
        (None, "any"),
    ];
    let orders = state.measures().iter().map(|&measure| (SortBy::Score(measure), measure.label()));
    let orders = Vec::from_iter(orders.chain([(SortBy::Term, "A to Z")]));
    let batches = || state.project().documents_in(Role::Domain).map(|document| document.batch);
    let in_use = [
        selection.words != Selection::ANY_LENGTH,
        selection.proper_names.is_some(),
        selection.min_freq > 1,
        selection.document.is_some(),
    ];
    let (in_use, toggled) = (in_use.into_iter().filter(|&used| used).count(), has_more.clone());
    html! {
        <div class="filters">
            <div class="row">
                { segments("status", "Status", &statuses, &selection.status, selection.on_change(set_status)) }
                <input
                    id="review-search"
                    type="search"
                    placeholder="Search; * is any letters"
                    aria-label="Search"
                    value={selection.search.clone()}
                    oninput={selection.on_change(|s, event| s.search = typed(event))}
                    onkeydown={leave_on_enter}
                />
                { menu("review-order", "Order", &orders, &sort, selection.on_change(|s, sort| s.sort = sort)) }
                { menu("review-pos", "Part of speech", &parts, &selection.part_of_speech, selection.on_change(|s, part| s.part_of_speech = part)) }
                if selection.only_new || batches().min() != batches().max() {
                    <Check id="review-new" checked={selection.only_new} onchange={selection.on_change(|s, on| s.only_new = on)}>
                        <span title="Only what occurs in the documents that were added last, and in no earlier one">
                            { "Only new" }
                        </span>
                    </Check>
                }
                <button
                    id="more-filters"
                    class="quiet"
                    aria-expanded={has_more.to_string()}
                    onclick={move |_| toggled.set(!*toggled)}
                >
                    { "More filters " }
                    if in_use > 0 { <span class="badge">{ in_use }<span class="unseen">{ " in use" }</span></span> }
                </button>
                if let Some(family) = &selection.family {
                    <button id="leave-family" title="Back to To do" onclick={on_family(selection).reform(|_| None)}>
                        { format!("Family of “{family}” ✕") }
                    </button>
                }
            </div>
            if **has_more { { more_filters(selection, state) } }
        </div>
    }
}

fn more_filters(selection: &SelectionHandle, state: &State) -> Html {
    let lengths = [
        (Selection::ANY_LENGTH, "any"),
        ((1, 1), "one"),
        ((2, 2), "two"),
        ((2, u32::MAX), "two or more"),
        ((3, u32::MAX), "three or more"),
    ];
    let names = [(None, "shown"), (Some(false), "hidden"), (Some(true), "only")];
    let documents = state.project().documents_in(Role::Domain);
    let documents = documents.map(|document| (Some(document.name.clone()), &*document.name));
    let documents = Vec::from_iter([(None, "any")].into_iter().chain(documents));
    html! {
        <div class="row">
            { menu("review-words", "Words", &lengths, &selection.words, selection.on_change(|s, words| s.words = words)) }
            { menu("review-names", "Proper names", &names, &selection.proper_names, selection.on_change(|s, names| s.proper_names = names)) }
            <NumberField
                id="review-freq"
                value={f64::from(selection.min_freq)}
                min=1.0
                max=1e6
                onchange={selection.on_change(|s, least: f64| s.min_freq = least as u32)}
            >
                { "Minimum frequency" }
            </NumberField>
            { menu("review-document", "Document", &documents, &selection.document, selection.on_change(|s, name| s.document = name)) }
            <FoldSwitch by_default=true />
        </div>
    }
}

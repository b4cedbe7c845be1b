//! Which rows the review shows.

use termsift_app::engine::rows::{Selection, SortBy, Status};
use termsift_project::PartOfSpeech;
use termsift_rank::Measure;
use yew::prelude::*;

use crate::widgets::controls::{NumberField, Segmented, Select, typed};
use crate::widgets::folding::FoldSwitch;
use crate::widgets::selection::SelectionHandle;

fn named<T: Copy>(options: &[(T, &'static str)]) -> Vec<(T, AttrValue)> {
    options.iter().map(|&(value, name)| (value, name.into())).collect()
}

pub(super) fn filters(selection: &SelectionHandle, sort: SortBy, measures: &[Measure]) -> Html {
    let statuses = named(&[
        (Some(Status::Open), "To do"),
        (Some(Status::Accepted), "Accepted"),
        (Some(Status::Rejected), "Rejected"),
        (Some(Status::Known), "Known"),
        (None, "All"),
    ]);
    let lengths = named(&[
        (Selection::ANY_LENGTH, "any"),
        ((1, 1), "one"),
        ((2, 2), "two"),
        ((2, u32::MAX), "two or more"),
        ((3, u32::MAX), "three or more"),
    ]);
    let parts = named(&[
        (Some(PartOfSpeech::Noun), "noun phrases"),
        (Some(PartOfSpeech::Adjective), "adjectives"),
        (Some(PartOfSpeech::Verb), "verbs"),
        (Some(PartOfSpeech::Adverb), "adverbs"),
        (None, "any"),
    ]);
    let names = named(&[(None, "shown"), (Some(false), "hidden"), (Some(true), "only")]);
    let orders: Vec<_> = measures
        .iter()
        .map(|&measure| (SortBy::Score(measure), measure.label().into()))
        .chain([(SortBy::Term, "A to Z".into())])
        .collect();
    html! {
        <div class="row">
            <Segmented<Option<Status>>
                id="status"
                label="Status"
                options={statuses}
                value={selection.status}
                onchange={selection.on_change(|s, status| {
                    // What has been decided is listed whole, whatever its part of speech.
                    s.part_of_speech = (status == Some(Status::Open)).then_some(PartOfSpeech::Noun);
                    s.status = status;
                })}
            />
            <input
                id="review-search"
                type="search"
                placeholder="Search"
                aria-label="Search"
                value={selection.search.clone()}
                oninput={selection.on_change(|s, event| s.search = typed(event))}
            />
            <Select<SortBy>
                id="review-order"
                label="Order"
                options={orders}
                value={sort}
                onchange={selection.on_change(|s, sort| s.sort = sort)}
            />
            <Select<Option<PartOfSpeech>>
                id="review-pos"
                label="Part of speech"
                options={parts}
                value={selection.part_of_speech}
                onchange={selection.on_change(|s, part| s.part_of_speech = part)}
            />
            <Select<(u32, u32)>
                id="review-words"
                label="Words"
                options={lengths}
                value={selection.words}
                onchange={selection.on_change(|s, words| s.words = words)}
            />
            <Select<Option<bool>>
                id="review-names"
                label="Proper names"
                options={names}
                value={selection.proper_names}
                onchange={selection.on_change(|s, names| s.proper_names = names)}
            />
            <NumberField
                id="review-freq"
                value={f64::from(selection.min_freq)}
                min=1.0
                max=1e6
                onchange={selection.on_change(|s, least: f64| s.min_freq = least as u32)}
            >
                { "Minimum frequency" }
            </NumberField>
            <FoldSwitch by_default=true />
        </div>
    }
}

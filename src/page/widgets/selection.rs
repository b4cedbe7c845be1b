//! A list's search, order and filters, kept in the address.

use std::ops::Deref;

use termsift_app::engine::rows::{Selection, SortBy, Status};
use termsift_project::{Column, ListOptions, PartOfSpeech};
use yew::prelude::*;

use crate::state::{Dispatch, use_dispatch, use_store};

const ANY: &str = "any";
const STATUSES: [(&str, Option<Status>); 5] = [
    ("to-do", Some(Status::Open)),
    ("accepted", Some(Status::Accepted)),
    ("rejected", Some(Status::Rejected)),
    ("known", Some(Status::Known)),
    ("all", None),
];

pub(crate) struct SelectionHandle {
    /// What the view shows when the address says nothing.
    base: Selection,
    current: Selection,
    dispatch: Dispatch,
}

#[hook]
pub(crate) fn use_selection(base: Selection) -> SelectionHandle {
    let current = applied(&use_store().link.list, &base);
    SelectionHandle { base, current, dispatch: use_dispatch() }
}

impl SelectionHandle {
    /// A handler that changes part of the selection.
    pub(crate) fn on_change<T: 'static>(
        &self,
        change: impl Fn(&mut Selection, T) + Clone + 'static,
    ) -> Callback<T> {
        let base = self.base.clone();
        self.dispatch.on_navigate(move |link, value| {
            let mut selection = applied(&link.list, &base);
            change(&mut selection, value);
            link.list = differences(&selection, &base);
        })
    }
}

impl Deref for SelectionHandle {
    type Target = Selection;

    fn deref(&self) -> &Selection {
        &self.current
    }
}

fn applied(options: &ListOptions, base: &Selection) -> Selection {
    let sort = options.sort.map(|column| match column {
        Column::Term => SortBy::Term,
        Column::Freq => SortBy::Freq,
        Column::ContrastFreq => SortBy::ContrastFreq,
        Column::Score(measure) => SortBy::Score(measure),
    });
    let status = STATUSES.iter().find(|(name, _)| options.show.as_deref() == Some(name));
    Selection {
        search: options.search.clone().unwrap_or_default(),
        sort: sort.unwrap_or(base.sort),
        reversed: options.reversed,
        min_freq: options.min_freq.unwrap_or(base.min_freq),
        words: options.words.unwrap_or(base.words),
        proper_names: options.proper_names,
        status: status.map_or(base.status, |&(_, status)| status),
        part_of_speech: match options.pos.as_deref() {
            Some(ANY) => None,
            name => PartOfSpeech::ALL
                .iter()
                .copied()
                .find(|part| Some(part.name()) == name)
                .or(base.part_of_speech),
        },
        document: options.document.clone(),
        only_new: options.only_new,
        family: options.family.clone(),
        ..base.clone()
    }
}

fn differences(selection: &Selection, base: &Selection) -> ListOptions {
    fn changed<T: PartialEq>(value: T, usual: T) -> Option<T> {
        (value != usual).then_some(value)
    }
    let status = STATUSES.iter().find(|(_, status)| *status == selection.status);
    ListOptions {
        search: changed(selection.search.clone(), String::new()),
        sort: changed(selection.sort, base.sort).map(|sort| match sort {
            SortBy::Term => Column::Term,
            SortBy::Freq => Column::Freq,
            SortBy::ContrastFreq => Column::ContrastFreq,
            SortBy::Score(measure) => Column::Score(measure),
        }),
        reversed: selection.reversed,
        min_freq: changed(selection.min_freq, base.min_freq),
        words: changed(selection.words, base.words),
        proper_names: selection.proper_names,
        show: status.filter(|(_, status)| *status != base.status).map(|(name, _)| (*name).into()),
        pos: changed(selection.part_of_speech, base.part_of_speech)
            .map(|part| part.map_or(ANY, PartOfSpeech::name).into()),
        document: selection.document.clone(),
        only_new: selection.only_new,
        family: selection.family.clone(),
    }
}

//! The text that the user has selected.

use std::ops::Range;

use gloo_events::EventListener;
use termsift::internal::tidy_phrase;
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};
use yew::prelude::*;

use crate::browser::{document, window};

#[derive(Clone, PartialEq)]
pub(crate) struct SelectedText {
    /// In whole words; `None` if there are too many for a term.
    pub phrase: Option<String>,
    /// In the document, where the text is made of pieces that give their `data-start`.
    pub bytes: Option<Range<usize>>,
}

/// A text node's text before and after an offset, which the browser counts in UTF-16.
fn split(node: &Node, offset: u32) -> Option<(String, String)> {
    let units: Vec<u16> = node.node_value()?.encode_utf16().collect();
    let (before, after) = units.split_at_checked(offset as usize)?;
    Some((String::from_utf16_lossy(before), String::from_utf16_lossy(after)))
}

impl SelectedText {
    /// If the selection began in an element that matches `within`.
    pub(crate) fn now(within: &str) -> Option<Self> {
        let selection = window().get_selection().ok()??;
        let anchor = selection.anchor_node()?;
        let anchor = anchor.dyn_ref::<Element>().cloned().or_else(|| anchor.parent_element())?;
        let (holder, range) = (anchor.closest(within).ok()??, selection.get_range_at(0).ok()?);
        let mut text = Some(String::from(selection.to_string())).filter(|it| !it.is_empty())?;
        let (first, last) = (range.start_container().ok()?, range.end_container().ok()?);
        let before = split(&first, range.start_offset().ok()?).unwrap_or_default().0;
        let (inside, after) = split(&last, range.end_offset().ok()?).unwrap_or_default();

        let lead = &before[before.trim_end_matches(char::is_alphanumeric).len()..];
        let lead = if text.starts_with(char::is_alphanumeric) { lead } else { "" };
        let trail = &after[..after.len() - after.trim_start_matches(char::is_alphanumeric).len()];
        let trail = if text.ends_with(char::is_alphanumeric) { trail } else { "" };
        text = format!("{lead}{text}{trail}");

        let all = holder.query_selector_all("[data-start]").ok()?;
        let pieces = (0..all.length()).filter_map(|at| all.get(at));
        let pieces: Vec<Node> = pieces.filter(|it| range.intersects_node(it) == Ok(true)).collect();
        let byte = |piece: &Node, end: &Node, offset: usize, otherwise: usize| {
            let start = piece.unchecked_ref::<Element>().get_attribute("data-start")?;
            let is_cut = end.parent_node().as_ref() == Some(piece);
            Some(start.parse::<usize>().ok()? + if is_cut { offset } else { otherwise })
        };
        let bytes = pieces.first().zip(pieces.last()).and_then(|(from, to)| {
            let start = byte(from, &first, before.len() - lead.len(), 0)?;
            Some(start..byte(to, &last, inside.len() + trail.len(), to.text_content()?.len())?)
        });
        Some(Self { phrase: tidy_phrase(&text), bytes })
    }
}

pub(crate) fn clear_selection() {
    let _ = window().get_selection().ok().flatten().map(|selection| selection.remove_all_ranges());
}

/// For `onmousedown`: pressing a button would clear the selection before the click.
pub(crate) fn keep_selection(event: MouseEvent) {
    event.prevent_default();
}

#[hook]
pub(crate) fn use_selected_text(within: &'static str) -> Option<SelectedText> {
    let selected = use_state_eq(|| None);
    let setter = selected.setter();
    use_effect_with((), move |_| {
        let listener = EventListener::new(&document(), "selectionchange", move |_| {
            setter.set(SelectedText::now(within))
        });
        move || drop(listener)
    });
    (*selected).clone()
}

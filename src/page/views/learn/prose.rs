//! Sets a lesson's text: formulas, stress, and facts about the loaded corpus.

use termsift_app::engine::lessons::{Fact, Facts};
use yew::prelude::*;

use crate::widgets::figures::{Precise, precise};
use crate::widgets::math::math;

pub(super) fn fact<'a>(facts: &'a Facts, name: &str) -> Option<&'a Fact> {
    facts.iter().find(|(other, _)| other == name).map(|(_, fact)| fact)
}

/// `None` if the corpus lacks one of the facts.
pub(super) fn filled(text: &str, facts: &Facts) -> Option<String> {
    let piece = |(at, piece): (usize, &str)| match (at % 2, fact(facts, piece)) {
        (0, _) => Some(piece.to_owned()),
        (_, Some(Fact::Text(text))) => Some(text.clone()),
        (_, Some(Fact::Number(value))) => {
            let Precise { digits, power } = precise(*value);
            Some(power.map_or(digits.clone(), |power| format!("{digits}e{power}")))
        }
        (_, None) => None,
    };
    text.split(['[', ']']).enumerate().map(piece).collect()
}

/// Facts go in last, so that a user's words are never read as markup.
pub(super) fn prose(text: &str, facts: &Facts) -> Option<Html> {
    let words = |(at, words): (usize, &str)| {
        filled(words, facts).map(|words| {
            if at % 2 == 1 {
                html! { <em>{ words }</em> }
            } else {
                html! { { words } }
            }
        })
    };
    let part = |(at, part): (usize, &str)| {
        if at % 2 == 1 {
            Some(math(part))
        } else {
            part.split('*').enumerate().map(words).collect()
        }
    };
    text.split('$').enumerate().map(part).collect()
}

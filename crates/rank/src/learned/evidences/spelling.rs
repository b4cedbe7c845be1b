//! Capitals, digits and endings tell names, symbols and technical words from the rest.

use termsift_parse::Tag;

use super::{Evidence, evidence};
use crate::learned::summaries::{flag, least};
use crate::math::log;
use crate::text::Shape;

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("capitalised", |c| c.share(|o| o.is_capitalised_inside())),
    evidence("all capitals", |c| {
        flag(c.term().len() > 1 && !c.term().trim_end_matches('s').contains(char::is_lowercase))
    }),
    evidence("has a digit", |c| flag(c.term().contains(|letter: char| letter.is_ascii_digit()))),
    evidence("has a hyphen", |c| flag(c.term().contains('-'))),
    evidence("has a sign", |c| {
        flag(c.term().contains(|letter: char| !letter.is_alphanumeric() && !" -".contains(letter)))
    }),
    evidence("has a lone letter", |c| {
        c.share(|o| o.words.iter().any(|word| word.shape == Shape::Letter))
    }),
    evidence("shortest word", |c| least(c.keys.iter().map(|&key| c.spelling(key).len() as f64))),
    evidence("head's letters", |c| c.spelling(c.head_key()).len() as f64),
    evidence("head names an act", |c| c.head_ends(&["ion", "ment", "ance", "ence"])),
    evidence("head names a quality", |c| c.head_ends(&["ity", "ness", "cy"])),
    evidence("head names an agent", |c| c.head_ends(&["er", "or", "ist"])),
    evidence("head in -ing", |c| c.head_ends(&["ing"])),
    evidence("head in -ed", |c| c.head_ends(&["ed"])),
    evidence("first is relational", |c| c.first_ends(&["al", "ic", "ary", "ar", "ory"])),
    evidence("first is descriptive", |c| {
        c.first_ends(&["ful", "ous", "ble", "ent", "ant", "est", "ly", "ate"])
    }),
    evidence("often capitalised", |c| c.share(|o| o.is_capitalised_inside()) * log(c.f() + 1.0)),
    evidence("name and specific", |c| c.tagged(Tag::Propn) * c.head().against_list),
    evidence("ends in a letter", |c| {
        c.share(|o| o.words.last().is_some_and(|w| o.form(w).chars().count() <= 2))
    }),
    evidence("has an acronym", |c| {
        c.share(|o| {
            o.words.iter().any(|w| o.form(w).chars().filter(|l| l.is_uppercase()).count() > 1)
        })
    }),
    evidence("first capitalised", |c| {
        c.share(|o| o.before.is_some() && o.form(o.first()).starts_with(char::is_uppercase))
    }),
];

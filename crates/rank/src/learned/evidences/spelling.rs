//! Capitals, digits and length tell names, symbols and technical words from the rest.

use termsift_parse::Tag;

use super::{Evidence, evidence};
use crate::learned::profile::CandidateProfile;
use crate::learned::summaries::{flag, mean, most};
use crate::learned::words::capitalised;

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("first capitalised", |c| c.mean(|o| capitalised(c.corpus.text, o.place))),
    evidence("last capitalised", |c| {
        c.mean(|o| capitalised(c.corpus.text, o.place + (c.keys.len() - 1)))
    }),
    evidence("its words are capitalised", |c| mean(c.each(|w| w.capitalised))),
    evidence("has an acronym", |c| {
        let is_acronym = |form: &str| form.chars().skip(1).any(char::is_uppercase);
        c.share(|o| o.words.iter().any(|word| is_acronym(o.form(word))))
    }),
    evidence("has a digit", |c| has(c, |letter| letter.is_ascii_digit())),
    evidence("has a sign", |c| {
        has(c, |letter| !letter.is_alphanumeric() && !"-'’".contains(letter))
    }),
    evidence("head's letters", |c| c.head.letters.into()),
    evidence("head's parts", |c| c.head.parts.into()),
    evidence("has an unlisted word", |c| most(c.each(|w| flag(!w.is_listed)))),
    evidence("name and specific", |c| c.share_with(Tag::Propn) * c.head.against_list),
];

fn has(c: &CandidateProfile, is_so: impl Fn(char) -> bool) -> f32 {
    flag(c.keys.iter().any(|&key| c.corpus.text.vocabulary.word(key).contains(&is_so)))
}

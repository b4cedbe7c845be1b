//! Most terms are short noun phrases that hold no name.

use termsift_parse::{Relation, Tag};

use super::{Evidence, evidence};
use crate::learned::summaries::{flag, most};

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("words", |c| c.keys.len() as f64),
    evidence("head is a noun", |c| c.share(|o| o.head.tag == Tag::Noun)),
    evidence("head is a verb", |c| c.share(|o| o.head.tag == Tag::Verb)),
    evidence("head is an adjective", |c| c.share(|o| o.head.tag == Tag::Adj)),
    evidence("head is an adverb", |c| c.share(|o| o.head.tag == Tag::Adv)),
    evidence("head's word is a noun", |c| c.head().as_noun),
    evidence("first is a noun", |c| c.share(|o| o.first().tag == Tag::Noun)),
    evidence("first is an adjective", |c| c.share(|o| o.first().tag == Tag::Adj)),
    evidence("first is a verb", |c| {
        c.share(|o| o.first().tag == Tag::Verb && o.first().relation != Relation::Amod)
    }),
    evidence("first is a participle", |c| {
        c.share(|o| o.first().tag == Tag::Verb && o.first().relation == Relation::Amod)
    }),
    evidence("first's word is a noun", |c| c.first().as_noun),
    evidence("has a proper noun", |c| c.tagged(Tag::Propn)),
    evidence("has a word that is a name", |c| most(c.each(|w| w.as_name))),
    evidence("has a preposition", |c| c.tagged(Tag::Adp)),
    evidence("has of", |c| flag(c.keys.iter().any(|&key| c.spelling(key) == "of"))),
    evidence("has and", |c| c.tagged(Tag::Cconj)),
    evidence("is a subject", |c| c.share(|o| o.has_role(&[Relation::Nsubj]))),
    evidence("is in a list", |c| c.share(|o| o.has_role(&[Relation::Conj, Relation::Appos]))),
    evidence("is a modifier", |c| c.share(|o| o.has_role(&[Relation::Compound, Relation::Amod]))),
    evidence("head is inflected", |c| c.share(|o| o.form(o.head).ends_with('s'))),
];

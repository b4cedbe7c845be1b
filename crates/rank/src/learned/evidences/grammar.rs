//! Most terms are short noun phrases that hold no name.

use termsift_parse::{Relation, Tag};

use super::{Evidence, evidence};
use crate::learned::profile::CandidateProfile;
use crate::learned::structure::heads_come_first;
use crate::learned::summaries::{UNKNOWN, flag, most};

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("full words", |c| c.full_words.len() as f32),
    evidence("its pattern recurs", pattern_recurs),
    evidence("its pattern's share", |c| {
        c.pattern
            .map_or(UNKNOWN, |own| own.candidates as f32 / c.corpus.all_patterns.candidates as f32)
    }),
    evidence("links where heads come first", |c| links(c, true)),
    evidence("links where heads come last", |c| links(c, false)),
    evidence("has a conjunction", |c| c.share_with(Tag::Cconj)),
    evidence("has an article", |c| c.share_with(Tag::Det)),
    evidence("head is a noun", |c| c.share(|o| o.head.tag == Tag::Noun)),
    evidence("head is a verb", |c| c.share(|o| o.head.tag == Tag::Verb)),
    evidence("head is an adverb", |c| c.share(|o| o.head.tag == Tag::Adv)),
    evidence("head's word is a noun", |c| c.head.as_noun),
    evidence("modifier is a noun", |c| c.share(|o| o.modifier.tag == Tag::Noun)),
    evidence("modifier is a verb", |c| {
        c.share(|o| o.modifier.tag == Tag::Verb && o.modifier.relation != Relation::Amod)
    }),
    evidence("modifier is a participle", |c| {
        c.share(|o| o.modifier.tag == Tag::Verb && o.modifier.relation == Relation::Amod)
    }),
    evidence("modified on the unusual side", |c| {
        let is_head_first = heads_come_first(c.corpus.text);
        flag(c.head_key != c.keys[if is_head_first { 0 } else { c.keys.len() - 1 }])
    }),
    evidence("has a word that is a name", |c| most(c.each(|w| w.as_name))),
    evidence("is a subject", |c| c.share(|o| o.has_role(&[Relation::Nsubj]))),
    evidence("is in a list", |c| c.share(|o| o.has_role(&[Relation::Conj, Relation::Appos]))),
    evidence("is a modifier", |c| c.share(|o| o.has_role(&[Relation::Compound, Relation::Amod]))),
    evidence("is a complement", |c| c.share(|o| o.has_role(&[Relation::Nmod]))),
    evidence("has a preposition", |c| c.share(|o| o.outer.has_preposition)),
    evidence("head is inflected", |c| {
        let key = c.corpus.text.vocabulary.word(c.head_key);
        c.share(|o| o.form(o.head).len() != key.len())
    }),
];

/// How many candidates with its tags recur, over how many would at the corpus's own rate.
fn pattern_recurs(c: &CandidateProfile) -> f32 {
    let all = c.corpus.all_patterns;
    let rate = all.recurring as f32 / all.candidates as f32;
    c.pattern.map_or(UNKNOWN, |own| own.recurring as f32 / (rate * own.candidates as f32 + 1.0))
}

/// A language whose heads come first joins nouns by a preposition, where the others compound them.
fn links(c: &CandidateProfile, is_head_first: bool) -> f32 {
    let applies = heads_come_first(c.corpus.text) == is_head_first;
    if applies { (c.keys.len() - c.full_words.len()) as f32 } else { UNKNOWN }
}

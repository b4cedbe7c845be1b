//! Writers mark their terms: they bracket, quote and abbreviate them, and make headings of them.

use super::{Evidence, evidence};
use crate::learned::occurrence::Occurrence;
use crate::learned::summaries::{flag, mean};

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("in brackets", |c| c.share(|o| o.follows_one_of(&["("]) && o.precedes_one_of(&[")"]))),
    evidence("before a bracket", |c| c.share(|o| o.precedes_one_of(&["(", ":"]))),
    evidence("in quotes", |c| {
        c.share(|o| {
            o.follows_one_of(&["\"", "“", "‘", "'"]) && o.precedes_one_of(&["\"", "”", "’", "'"])
        })
    }),
    evidence("named", |c| c.share(|o| o.follows_one_of(&["called", "termed", "as"]))),
    evidence("in a heading", |c| c.share(|o| o.is_in_heading())),
    evidence("clutter", |c| mean(c.occurrences.iter().map(Occurrence::clutter))),
    evidence("has variants", |c| flag(!c.corpus.variants.group(c.id).is_empty())),
    evidence("is defined as short", |c| flag(c.corpus.variants.long_forms.contains_key(&c.id))),
    evidence("has an abbreviation", |c| {
        flag(
            c.corpus
                .variants
                .group(c.id)
                .iter()
                .any(|b| *b != c.id && c.corpus.variants.long_forms.contains_key(b)),
        )
    }),
    evidence("short for a name", |c| {
        c.corpus.variants.long_forms.get(&c.id).map_or(f64::NAN, |&b| {
            flag(c.corpus.candidates.term(b).starts_with(char::is_uppercase))
        })
    }),
];

//! Writers mark their terms: they bracket, quote and abbreviate them.

use super::{Evidence, evidence};
use crate::learned::summaries::{UNKNOWN, flag};

const QUOTES: &[char] = &['"', '\'', '“', '”', '„', '‘', '’', '«', '»'];

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("in brackets", |c| c.share(|o| o.follows_one_of(&['(']) && o.precedes_one_of(&[')']))),
    evidence("in quotes", |c| c.share(|o| o.follows_one_of(QUOTES) && o.precedes_one_of(QUOTES))),
    evidence("has variants", |c| flag(!c.corpus.variants.group(c.id).is_empty())),
    evidence("has an abbreviation", |c| {
        let variants = c.corpus.variants;
        flag(variants.group(c.id).iter().any(|b| *b != c.id && variants.long_forms.contains_key(b)))
    }),
    evidence("short for a name", |c| {
        let long_form = c.corpus.variants.long_forms.get(&c.id);
        long_form.map_or(UNKNOWN, |&long| {
            let candidates = c.corpus.candidates;
            flag(c.corpus.text.is_proper_name(candidates.places(long), candidates.length(long)))
        })
    }),
];

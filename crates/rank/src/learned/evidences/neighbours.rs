//! What stands on either side shows whether a candidate is a whole noun phrase.

use termsift_parse::Tag;

use super::{Evidence, evidence};

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("after the", |c| c.share(|o| o.follows_one_of(&["the"]))),
    evidence("after a", |c| c.share(|o| o.follows_one_of(&["a", "an"]))),
    evidence("after of", |c| c.share(|o| o.follows_one_of(&["of"]))),
    evidence("after a noun", |c| c.share(|o| o.follows(&[Tag::Noun, Tag::Propn]))),
    evidence("after an adjective", |c| c.share(|o| o.follows(&[Tag::Adj]))),
    evidence("after an adverb", |c| c.share(|o| o.follows(&[Tag::Adv]))),
    evidence("after a number", |c| c.share(|o| o.follows(&[Tag::Num]))),
    evidence("before a noun", |c| c.share(|o| o.precedes(&[Tag::Noun, Tag::Propn]))),
    evidence("before of", |c| c.share(|o| o.precedes_one_of(&["of"]))),
    evidence("before a preposition", |c| {
        c.share(|o| o.precedes(&[Tag::Adp, Tag::Sconj, Tag::Part]))
    }),
    evidence("before a number", |c| c.share(|o| o.precedes(&[Tag::Num]))),
    evidence("before a verb", |c| c.share(|o| o.precedes(&[Tag::Verb, Tag::Aux]))),
    evidence("before a break", |c| {
        c.share(|o| o.precedes(&[Tag::Punct, Tag::Cconj]) || o.after.is_none())
    }),
];

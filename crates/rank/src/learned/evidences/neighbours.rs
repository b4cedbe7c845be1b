//! What stands on either side shows whether a candidate is a whole noun phrase.

use termsift_parse::Tag::{Adj, Adp, Adv, Cconj, Det, Noun, Num, Propn, Punct};

use super::{Evidence, evidence};

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("after a determiner", |c| c.share(|o| o.follows(&[Det]))),
    evidence("after a preposition", |c| c.share(|o| o.follows(&[Adp]))),
    evidence("after an adverb", |c| c.share(|o| o.follows(&[Adv]))),
    evidence("a noun modifies it", |c| c.share(|o| o.has_on_modifier_side(&[Noun, Propn]))),
    evidence("an adjective modifies it", |c| c.share(|o| o.has_on_modifier_side(&[Adj]))),
    evidence("before a number", |c| c.share(|o| o.precedes(&[Num]))),
    evidence("before a break", |c| c.share(|o| o.precedes(&[Punct, Cconj]) || o.after.is_none())),
];

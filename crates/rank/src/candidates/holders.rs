//! Which longer candidates contain which shorter ones.

use crate::ids::CandidateId;
use crate::lists::Lists;
use crate::text::Key;

/// For each candidate, the longer ones that contain it, rising.
pub(super) fn holders<'a>(
    candidates: impl ExactSizeIterator<Item = &'a [Key]>,
    number: impl Fn(&[Key]) -> Option<CandidateId>,
) -> Lists<CandidateId> {
    let ids = CandidateId::all(candidates.len());
    let mut held = Vec::new();
    for (keys, holder) in candidates.zip(ids.clone()) {
        let stretches = (1..keys.len()).flat_map(|length| keys.windows(length));
        held.extend(stretches.filter_map(&number).map(|inner| (inner, holder)));
    }
    held.sort_unstable();
    held.dedup();
    let (mut lists, mut held) = (Lists::new(), held.into_iter().peekable());
    for a in ids {
        lists.push(std::iter::from_fn(|| held.next_if(|pair| pair.0 == a)).map(|pair| pair.1));
    }
    lists
}

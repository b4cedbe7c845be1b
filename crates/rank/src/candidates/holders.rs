//! Which longer candidates contain which shorter ones.

use crate::lists::Lists;
use crate::text::Key;

/// For each candidate, the numbers of the longer ones that contain it, rising.
pub(super) fn holders<'a>(
    candidates: impl ExactSizeIterator<Item = &'a [Key]>,
    number: impl Fn(&[Key]) -> Option<usize>,
) -> Lists<u32> {
    let total = candidates.len() as u32;
    let mut held: Vec<(u32, u32)> = Vec::new();
    for (keys, holder) in candidates.zip(0..) {
        let stretches = (1..keys.len()).flat_map(|length| keys.windows(length));
        held.extend(stretches.filter_map(&number).map(|inner| (inner as u32, holder)));
    }
    held.sort_unstable();
    held.dedup();
    let (mut lists, mut held) = (Lists::new(), held.into_iter().peekable());
    for a in 0..total {
        lists.push(std::iter::from_fn(|| held.next_if(|pair| pair.0 == a)).map(|pair| pair.1));
    }
    lists
}

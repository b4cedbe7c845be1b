//! A suffix array: positions sorted by the keys that follow, so a sequence's places are adjacent.

use std::cmp::Ordering;
use std::ops::Range;

use super::{END, Key, MAX_WORDS, Position};

pub(super) struct Suffixes {
    positions: Vec<Position>,
    /// The key after each of those, which spares most of a search its jumps into the text.
    second_keys: Vec<Key>,
    /// For each key, where the positions that hold it start; then the end of the last key's.
    starts: Vec<u32>,
}

impl Suffixes {
    /// `frequencies` has the number of positions for each key.
    pub(super) fn new(text: &[Key], frequencies: impl Iterator<Item = u32>) -> Self {
        let mut starts = vec![0];
        frequencies.for_each(|f| starts.push(starts[starts.len() - 1] + f));
        let mut positions = vec![Position::new(0); starts[starts.len() - 1] as usize];
        let mut free = starts.clone();
        for (position, &key) in Position::all(text.len()).zip(text).filter(|(_, key)| **key != END)
        {
            positions[free[key] as usize] = position;
            free[key] += 1;
        }
        let mut entries = Vec::new();
        for bounds in starts.windows(2) {
            let of_one_key = &mut positions[bounds[0] as usize..bounds[1] as usize];
            entries.clear();
            entries.extend(of_one_key.iter().map(|position| position.index() as u64));
            sort_from(1, &mut entries, text);
            of_one_key
                .iter_mut()
                .zip(&entries)
                .for_each(|(slot, &entry)| *slot = Position::new(entry as u32 as usize));
        }
        let second_keys = positions.iter().map(|&position| text[position + 1]).collect();
        Self { positions, second_keys, starts }
    }

    pub(super) fn places(&self, found: Range<u32>) -> &[Position] {
        &self.positions[found.start as usize..found.end as usize]
    }

    /// Finds sequences of up to [`MAX_WORDS`] keys.
    pub(super) fn find(&self, text: &[Key], keys: &[Key]) -> Range<u32> {
        let bounds = keys.first().and_then(|&key| self.starts.get(key.index()..)?.first_chunk());
        let Some(&[start, end]) = bounds.filter(|_| keys.len() <= MAX_WORDS) else { return 0..0 };
        let [_, second, rest @ ..] = keys else { return start..end };
        let found = narrow(start..end, &self.second_keys, |key| key.cmp(second));
        if rest.is_empty() {
            return found;
        }
        narrow(found, &self.positions, |&place| {
            let place = place.index();
            text[place + 2..text.len().min(place + keys.len())].cmp(rest)
        })
    }
}

/// The part of a sorted stretch of entries that compares as equal.
fn narrow<T>(within: Range<u32>, entries: &[T], order: impl Fn(&T) -> Ordering) -> Range<u32> {
    let entries = &entries[within.start as usize..within.end as usize];
    let before = entries.partition_point(|entry| order(entry).is_lt());
    // Most sequences are rare, so look for the end near the start first.
    let (rest, mut reach) = (&entries[before..], 1);
    while rest.get(reach).is_some_and(|entry| order(entry).is_eq()) {
        reach *= 4;
    }
    let equal = rest[..reach.min(rest.len())].partition_point(|entry| order(entry).is_eq());
    within.start + before as u32..within.start + (before + equal) as u32
}

/// Sorts positions that agree on their first `offset` keys. An entry has the position in its low
/// half and the key to sort by in its high half, so that sorting never has to look at the text.
fn sort_from(offset: usize, entries: &mut [u64], text: &[Key]) {
    if entries.len() < 2 || offset == MAX_WORDS {
        return;
    }
    for entry in entries.iter_mut() {
        let position = *entry as u32;
        *entry = (text[position as usize + offset].index() as u64) << 32 | u64::from(position);
    }
    entries.sort_unstable();
    for alike in entries.chunk_by_mut(|a, b| a >> 32 == b >> 32) {
        if Key::new((alike[0] >> 32) as usize) != END {
            sort_from(offset + 1, alike, text);
        }
    }
}

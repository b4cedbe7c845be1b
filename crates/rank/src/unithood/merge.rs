//! Merges neighbouring phrases (unithood paper, section 3.2).

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::judge::{Judge, Meeting, Split};
use crate::language::Patterns;
use crate::phrases::phrases;
use crate::text::{MAX_WORDS, Position, Text, Word};

/// Works from the right, asking `accepts` about each pair. A merged unit is the next pair's a_y.
pub(super) fn merge(
    sentence: &[Word],
    patterns: &Patterns,
    phrases: &[Range<usize>],
    mut accepts: impl FnMut(&Range<usize>, &Range<usize>) -> bool,
) -> Vec<Range<usize>> {
    let mut units: Vec<Range<usize>> = Vec::with_capacity(phrases.len());
    for left in phrases.iter().rev() {
        let mut joins = |right: &Range<usize>| {
            let between = &sentence[left.end..right.start];
            let link_lengths = patterns.link.lengths(between.iter().map(|word| word.classes));
            right.end - left.start <= MAX_WORDS
                && link_lengths.last().unwrap_or(0) == between.len()
                && accepts(left, right)
        };
        match units.last_mut() {
            Some(right) if joins(right) => right.start = left.start,
            _ => units.push(left.clone()),
        }
    }
    units.reverse();
    units
}

/// The phrases of a corpus after merging, and the pairs that were met on the way.
pub(crate) struct Units {
    /// Positions in the text, in order.
    pub spans: Vec<Range<u32>>,
    pairs: Vec<Met>,
}

/// The first place of a pair, with the lengths of s, a_x and a_y.
struct Met {
    place: Position,
    lengths: [u8; 3],
}

impl Units {
    pub(crate) fn new<'a>(text: &'a Text, mut judge: Judge<'a>) -> Self {
        let (mut spans, mut pairs) = (Vec::new(), Vec::new());
        let patterns = &text.language.patterns;
        let mut decisions: FxHashMap<Split, bool> = FxHashMap::default();
        for sentence in &text.sentences {
            let (words, start) = (&text.words[sentence.positions()], sentence.span.start);
            let units = merge(words, patterns, &phrases(words, patterns, |_| ()), |left, right| {
                let lengths = [right.end - left.start, left.len(), right.len()].map(|n| n as u8);
                let met = Met { place: Position::new(start as usize + left.start), lengths };
                let meeting = met.meeting(text);
                *decisions.entry(meeting.split).or_insert_with(|| {
                    pairs.push(met);
                    judge.merges(meeting)
                })
            });
            spans.extend(
                units.iter().map(|unit| start + unit.start as u32..start + unit.end as u32),
            );
        }
        Self { spans, pairs }
    }

    pub(crate) fn pair_count(&self) -> usize {
        self.pairs.len()
    }

    /// Each distinct pair once, the most frequent first.
    pub(crate) fn meetings<'a>(&self, text: &'a Text) -> Vec<Meeting<'a>> {
        let mut meetings: Vec<Meeting> = self.pairs.iter().map(|met| met.meeting(text)).collect();
        meetings.sort_by_cached_key(|meeting| {
            (Reverse(text.find(meeting.split.keys).len()), meeting.split)
        });
        meetings
    }
}

impl Met {
    fn meeting<'a>(&self, text: &'a Text) -> Meeting<'a> {
        let (place, [whole, left, right]) = (self.place.index(), self.lengths.map(usize::from));
        Meeting {
            split: Split { keys: &text.keys[place..place + whole], left, right },
            text,
            place,
        }
    }
}

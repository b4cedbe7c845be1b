//! The translation table: how often each source word is linked to each target word.

use rustc_hash::FxHashMap;

use crate::likeness::likeness;
use crate::positions::SegmentId;
use crate::side::Side;
use crate::units::{Unit, WordId};

/// The weight, in links, of what is expected of a word before it is counted.
const PRIOR: f32 = 0.6;
/// Pairs that co-occur less than this start with no count.
const MIN_DICE: f32 = 0.1;

#[derive(Clone, Copy, Default)]
pub(crate) struct Pair {
    pub likeness: f32,
    pub count: f32,
}

/// Only the pairs that are alike or have been linked, so that it grows with the vocabulary.
#[derive(Clone)]
pub(crate) struct Translations {
    /// For each source word.
    pairs: Vec<FxHashMap<WordId, Pair>>,
    source_counts: Vec<f32>,
    target_counts: Vec<f32>,
}

impl Translations {
    /// A first guess from co-occurrence in these segments.
    pub(crate) fn guess(source: &Side, target: &Side, segments: &[SegmentId]) -> Self {
        let (source, target) = (&source.units, &target.units);
        let mut table = Self {
            pairs: vec![FxHashMap::default(); source.words.len()],
            source_counts: vec![0.0; source.words.len()],
            target_counts: vec![0.0; target.words.len()],
        };
        let mut holders = vec![Vec::new(); source.words.len()];
        for &segment in segments {
            source.of(segment).iter().for_each(|unit| holders[unit.word.index()].push(segment));
        }
        let (mut together, mut met) = (vec![0_u32; target.words.len()], Vec::new());
        for (s, mut holders) in (0..).map(WordId).zip(holders) {
            holders.dedup();
            for &Unit { word: t, .. } in holders.iter().flat_map(|&segment| target.of(segment)) {
                if together[t.index()] == 0 {
                    met.push(t);
                }
                together[t.index()] += 1;
            }
            for t in met.drain(..) {
                let (a, b) = (&source.words[s.index()], &target.words[t.index()]);
                let together = std::mem::take(&mut together[t.index()]).min(a.frequency) as f32;
                let dice = 2.0 * together / (a.frequency + b.frequency) as f32;
                // Meeting once is no evidence: any two words of a segment do.
                if dice >= MIN_DICE && together > 1.0 {
                    table.add(s, t, (together - 1.0) * dice * dice);
                }
                let likeness = likeness(a, b);
                if likeness > 0.0 {
                    table.pairs[s.index()].entry(t).or_default().likeness = likeness;
                }
            }
        }
        table
    }

    pub(crate) fn without_counts(&self) -> Self {
        let alike = |pairs: &FxHashMap<WordId, Pair>| {
            let alike = pairs.iter().filter(|(_, pair)| pair.likeness > 0.0);
            alike.map(|(&t, &pair)| (t, Pair { count: 0.0, ..pair })).collect()
        };
        Self {
            pairs: self.pairs.iter().map(alike).collect(),
            source_counts: vec![0.0; self.source_counts.len()],
            target_counts: vec![0.0; self.target_counts.len()],
        }
    }

    pub(crate) fn add(&mut self, s: WordId, t: WordId, count: f32) {
        let pair = self.pairs[s.index()].entry(t).or_default();
        let totals = [&mut self.source_counts[s.index()], &mut self.target_counts[t.index()]];
        for sum in totals.into_iter().chain([&mut pair.count]) {
            // Taking a link back can round to just below 0.
            *sum = (*sum + count).max(0.0);
        }
    }

    pub(crate) fn pair(&self, s: WordId, t: WordId) -> Pair {
        self.pairs[s.index()].get(&t).copied().unwrap_or_default()
    }

    /// P(t|s) and P(s|t), given each word's share of its side.
    pub(crate) fn probabilities(&self, s: WordId, t: WordId, shares: (f32, f32)) -> (f32, f32) {
        let Pair { likeness, count } = self.pair(s, t);
        let given = |total: f32, share: f32| {
            (count + PRIOR * (share + likeness * likeness)) / (total + PRIOR)
        };
        (
            given(self.source_counts[s.index()], shares.1),
            given(self.target_counts[t.index()], shares.0),
        )
    }

    /// Dice's coefficient of the two words' links.
    pub(crate) fn strength(&self, s: WordId, t: WordId) -> f32 {
        let both = self.source_counts[s.index()] + self.target_counts[t.index()];
        2.0 * self.pair(s, t).count / (both + PRIOR)
    }
}

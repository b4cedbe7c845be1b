//! Gathers the counts for a pair from the right source, and applies the user's overrides.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Assessment, PairCounts, Rule, Thresholds, assess, decide};
use crate::contrast::GeneralCounts;
use crate::pages::{CountSource, Query, Remote};
use crate::text::{Key, Text};

/// A user's ruling on one pair, in written forms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Override {
    pub left: String,
    /// Empty if nothing stands between the phrases.
    pub link: String,
    pub right: String,
    pub merge: bool,
}

/// Two neighbouring phrases, each in its commonest form, and what became of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    /// s.
    pub whole: String,
    /// a_x.
    pub left: String,
    /// b; empty if nothing stands between the phrases.
    pub link: String,
    /// a_y.
    pub right: String,
    /// The places of s in the domain corpus.
    pub frequency: u32,
    pub source: CountSource,
    pub assessment: Assessment,
    /// What the rule says, unless the user overrode it.
    pub merged: bool,
    pub overridden: bool,
    pub proper_name: bool,
    /// The number of a sentence in which the pair was met; `None` for one that was typed in.
    pub sentence: Option<usize>,
}

impl Pair {
    /// What a remote source must answer before it can decide this pair.
    pub fn queries(&self, rule: Rule) -> Vec<Query> {
        queries([&self.whole, &self.left, &self.right].map(String::clone), rule)
    }
}

fn queries([whole, left, right]: [String; 3], rule: Rule) -> Vec<Query> {
    let both = (rule == Rule::Ou).then(|| vec![left.clone(), right.clone()]);
    [whole, left, right].into_iter().map(|phrase| vec![phrase]).chain(both).collect()
}

/// The keys of s, and how many of them belong to a_x and to a_y.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Split<'a> {
    pub keys: &'a [Key],
    pub left: usize,
    pub right: usize,
}

impl<'a> Split<'a> {
    /// Where s, a_x and a_y lie among the keys.
    fn ranges(&self) -> [Range<usize>; 3] {
        let length = self.keys.len();
        [0..length, 0..self.left, length - self.right..length]
    }

    fn parts(&self) -> [&'a [Key]; 3] {
        self.ranges().map(|range| &self.keys[range])
    }
}

/// A pair where it was met: in the corpus, or in a text of one typed sentence.
#[derive(Clone, Copy)]
pub(crate) struct Meeting<'a> {
    /// In the corpus's keys.
    pub split: Split<'a>,
    pub text: &'a Text,
    pub place: usize,
}

pub(crate) struct Judge<'a> {
    text: &'a Text,
    thresholds: &'a Thresholds,
    general: Option<&'a GeneralCounts>,
    remote: Option<&'a Remote>,
    overrides: FxHashMap<Vec<Key>, Vec<(usize, usize, bool)>>,
    pages: FxHashMap<&'a [Key], u32>,
    forms: FxHashMap<&'a [Key], Option<String>>,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(
        text: &'a Text,
        thresholds: &'a Thresholds,
        general: Option<&'a GeneralCounts>,
        remote: Option<&'a Remote>,
        rulings: &[Override],
    ) -> Self {
        let mut overrides: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for Override { left, link, right, merge } in rulings {
            for split in splits_for(text, [left, link, right]) {
                let rulings = overrides.entry(split.keys.to_vec()).or_default();
                rulings.push((split.left, split.right, *merge));
            }
        }
        let (pages, forms) = Default::default();
        // OU needs joint counts, which the table lacks.
        let general = general.filter(|_| thresholds.rule == Rule::Uh);
        Self { text, thresholds, general, remote, overrides, pages, forms }
    }

    pub(crate) fn merges(&mut self, meeting: Meeting<'a>) -> bool {
        if let Some(merge) = self.ruling(meeting.split) {
            return merge;
        }
        let floor = self.thresholds.min_pages as usize;
        let counts = match self.remote_counts(meeting) {
            Ok(counts) => counts,
            // Most pairs end here, before the dearer counts are made.
            Err(_) if self.most_pages(meeting.split.keys) < floor => return false,
            Err(_) => self.built_in_counts(meeting.split, self.thresholds.rule == Rule::Ou),
        };
        decide(counts, self.thresholds).merges()
    }

    pub(crate) fn describe(&mut self, meeting: Meeting<'a>) -> Pair {
        let Meeting { split, text, place } = meeting;
        let (counts, source) = match self.remote_counts(meeting) {
            Ok(counts) => (counts, CountSource::Remote),
            Err(CountSource::BuiltIn) if self.general.is_some() => {
                (self.built_in_counts(split, false), CountSource::General)
            }
            Err(source) => (self.built_in_counts(split, true), source),
        };
        let (assessment, ruling) = (assess(counts, self.thresholds), self.ruling(split));
        let [whole, left, right] = self.forms(meeting);
        let places = self.text.places(split.keys);
        let in_corpus = std::ptr::eq(text, self.text);
        Pair {
            whole,
            left,
            link: text
                .written(place + split.left..place + split.keys.len() - split.right)
                .to_lowercase(),
            right,
            frequency: places.len() as u32,
            source,
            assessment,
            merged: ruling.unwrap_or(assessment.clause.merges()),
            overridden: ruling.is_some(),
            proper_name: self.text.is_proper_name(places, split.keys.len()),
            sentence: in_corpus.then(|| text.words[place].sentence as usize),
        }
    }

    pub(crate) fn queries(&mut self, meeting: Meeting<'a>) -> Vec<Query> {
        queries(self.forms(meeting), self.thresholds.rule)
    }

    fn ruling(&self, split: Split) -> Option<bool> {
        let rulings = self.overrides.get(split.keys)?;
        rulings
            .iter()
            .rfind(|ruling| (ruling.0, ruling.1) == (split.left, split.right))
            .map(|ruling| ruling.2)
    }

    fn general_f(&self, keys: &[Key]) -> u32 {
        self.general.map_or(0, |general| general.f(keys))
    }

    /// A bound on the offline count that is quick to find.
    fn most_pages(&self, keys: &[Key]) -> usize {
        self.text.find(keys).len() + self.general_f(keys) as usize
    }

    fn built_in_counts(&mut self, split: Split<'a>, with_joint: bool) -> PairCounts {
        let (text, parts) = (self.text, split.parts());
        let [n_s, n_x, n_y] = parts.map(|keys| {
            let own = *self.pages.entry(keys).or_insert_with(|| text.pages(keys));
            u64::from(own) + u64::from(self.general_f(keys))
        });
        let n_xy = (with_joint && self.general.is_none())
            .then(|| text.joint_pages(parts[1], parts[2]).into());
        let pages = text.size.sentences + self.general.map_or(0, GeneralCounts::sentences);
        PairCounts { n_s, n_x, n_y, n_xy, pages: pages.into() }
    }

    fn remote_counts(&mut self, meeting: Meeting<'a>) -> Result<PairCounts, CountSource> {
        let remote = self.remote.ok_or(CountSource::BuiltIn)?;
        let forms = self.forms(meeting);
        let [s, x, y] = forms.each_ref().map(String::as_str);
        let [n_s, n_x, n_y] = match self.thresholds.rule {
            Rule::Uh => remote.counts([&[s], &[x], &[y]])?,
            Rule::Ou => {
                let [singles @ .., _] = remote.counts([&[s], &[x], &[y], &[x, y]])?;
                singles
            }
        };
        Ok(PairCounts {
            n_s,
            n_x,
            n_y,
            n_xy: remote.count(&[x, y]).ok(),
            pages: remote.fetched.pages,
        })
    }

    /// s, a_x and a_y as the corpus usually writes them, or else as they stand here.
    fn forms(&mut self, Meeting { split, text, place }: Meeting<'a>) -> [String; 3] {
        let corpus = self.text;
        split.ranges().map(|range| {
            let keys = &split.keys[range.clone()];
            let usual = self
                .forms
                .entry(keys)
                .or_insert_with(|| corpus.usual_form(corpus.places(keys), keys.len()));
            usual.clone().unwrap_or_else(|| text.written(place + range.start..place + range.end))
        })
    }
}

/// The pairs of the text that a_x, b and a_y as written can stand for. Letter case is ignored,
/// unless a pair is usually written in just this way: "HAWTS" and "HAWTs" may have different keys.
pub(crate) fn splits_for<'a>(text: &'a Text, written: [&String; 3]) -> Vec<Split<'a>> {
    let [left, link, right] = written;
    let length = |phrase: &str| text.sequences_for(phrase).first().map(Vec::len);
    let split = |keys: Vec<Key>| {
        let keys = &text.keys[text.places(&keys).first()?.span(keys.len())];
        let split = Split { keys, left: length(left)?, right: length(right)? };
        (split.left + split.right <= keys.len()).then_some(split)
    };
    let is_exact = |split: &Split| {
        let usual = |keys: &[Key]| text.usual_form(text.places(keys), keys.len());
        usual(&split.keys[..split.left]).as_ref() == Some(left)
            && usual(&split.keys[split.keys.len() - split.right..]).as_ref() == Some(right)
    };
    let sequences = text.sequences_for(&format!("{left} {link} {right}"));
    let mut splits: Vec<_> = sequences.into_iter().filter_map(split).collect();
    if splits.len() > 1 && splits.iter().any(is_exact) {
        splits.retain(is_exact);
    }
    splits
}

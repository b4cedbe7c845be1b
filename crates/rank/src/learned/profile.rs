//! What the evidences draw on: the corpus as a whole, and one candidate in it.

use rustc_hash::FxHashMap;
use termsift_parse::Tag;

use super::occurrence::Occurrence;
use super::sentences::{Dependents, SentenceProfile, dependents, sentence_profiles};
use super::structure::{full_keys, head_and_modifier, only_modifier, pattern};
use super::summaries::{mean, median};
use super::words::WordProfile;
use crate::candidates::Candidates;
use crate::counts::{Both, Counts};
use crate::evidence::Evidence as Ot;
use crate::ids::CandidateId;
use crate::text::{Count, Key, Text};
use crate::variants::Variants;

/// The log-odds of each of OT's evidences, and then log DW.
pub(crate) type PublishedScores = [f32; DW + 1];
pub(super) const DW: usize = Ot::ALL.len();

/// Enough to estimate a share. The places are taken evenly.
const MOST_PLACES: usize = 60;

/// All that OT+ draws on.
pub(crate) struct Inputs<'a> {
    pub candidates: &'a Candidates,
    pub counts: &'a Counts,
    pub variants: &'a Variants,
    /// For each candidate.
    pub published: Vec<PublishedScores>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct PatternTally {
    pub candidates: u32,
    pub recurring: u32,
}

/// What is worked out once for the corpus.
pub(super) struct CorpusProfile<'a> {
    pub text: &'a Text,
    pub candidates: &'a Candidates,
    pub counts: &'a Counts,
    pub variants: &'a Variants,
    pub words: &'a [WordProfile],
    pub sentences: Vec<SentenceProfile>,
    pub dependents: Vec<Dependents>,
    /// For each key, the candidates of two full words in which it is the modifier, and the head.
    pub partners: Vec<[u32; 2]>,
    /// The complex candidates of each pattern, and of all.
    patterns: FxHashMap<u64, PatternTally>,
    pub all_patterns: PatternTally,
    published: &'a [PublishedScores],
    medians: PublishedScores,
}

impl<'a> CorpusProfile<'a> {
    pub(super) fn new(inputs: &'a Inputs, words: &'a [WordProfile]) -> Self {
        let &Inputs { candidates, counts, variants, ref published } = inputs;
        let text = &candidates.text;
        let (mut partners, mut patterns) = (vec![[0; 2]; words.len()], FxHashMap::default());
        let mut all_patterns = PatternTally::default();
        for a in candidates.ids() {
            if let Some(modifier) = only_modifier(candidates, a) {
                partners[modifier][0] += 1;
                partners[candidates.head(a)][1] += 1;
            }
            if candidates.length(a) > 1 {
                let tally: &mut PatternTally = patterns.entry(pattern(candidates, a)).or_default();
                for tally in [tally, &mut all_patterns] {
                    tally.candidates += 1;
                    tally.recurring += u32::from(candidates.places(a).len() > 1);
                }
            }
        }
        Self {
            text,
            candidates,
            counts,
            variants,
            words,
            sentences: sentence_profiles(text, words),
            dependents: dependents(text),
            partners,
            patterns,
            all_patterns,
            published,
            medians: std::array::from_fn(|at| {
                median(published.iter().map(|row| row[at]).collect())
            }),
        }
    }

    pub(super) fn candidate(&self, id: CandidateId) -> CandidateProfile<'_> {
        let (keys, ends) = (self.candidates.keys(id), head_and_modifier(self.candidates, id));
        let mut places = self.candidates.places(id).to_vec();
        places.sort_unstable();
        let sample = places.iter().step_by(places.len().div_ceil(MOST_PLACES).max(1));
        CandidateProfile {
            corpus: self,
            id,
            keys,
            f: places.len() as f32,
            head_key: keys[ends.0],
            modifier_key: keys[ends.1],
            head: &self.words[keys[ends.0]],
            modifier: &self.words[keys[ends.1]],
            full_words: full_keys(self.candidates, id).map(|key| &self.words[key]).collect(),
            pattern: (keys.len() > 1).then(|| self.patterns[&pattern(self.candidates, id)]),
            occurrences: sample
                .map(|&at| {
                    Occurrence::new(
                        self.text,
                        (&self.sentences, &self.dependents),
                        at,
                        keys.len(),
                        ends,
                    )
                })
                .collect(),
        }
    }
}

/// One candidate.
pub(super) struct CandidateProfile<'a> {
    pub corpus: &'a CorpusProfile<'a>,
    pub id: CandidateId,
    pub keys: &'a [Key],
    pub f: f32,
    pub head_key: Key,
    /// The word at the end that is farthest from the head.
    pub modifier_key: Key,
    pub head: &'a WordProfile,
    pub modifier: &'a WordProfile,
    /// All but its linking words.
    pub full_words: Vec<&'a WordProfile>,
    /// `None` for a single word.
    pub pattern: Option<PatternTally>,
    pub occurrences: Vec<Occurrence<'a>>,
}

impl CandidateProfile<'_> {
    pub(super) fn counts(&self) -> Both<Count> {
        self.corpus.counts.of(self.id)
    }

    /// A published score less its median, since its level depends on the corpora's sizes.
    pub(super) fn published(&self, at: usize) -> f32 {
        self.corpus.published[self.id][at] - self.corpus.medians[at]
    }

    /// A value for each of its full words.
    pub(super) fn each(&self, value: impl Fn(&WordProfile) -> f32) -> impl Iterator<Item = f32> {
        self.full_words.iter().map(move |word| value(word))
    }

    /// The share of its occurrences of which something holds.
    pub(super) fn share(&self, is_so: impl Fn(&Occurrence) -> bool) -> f32 {
        let holding = self.occurrences.iter().filter(|occurrence| is_so(occurrence));
        holding.count() as f32 / self.occurrences.len() as f32
    }

    pub(super) fn mean(&self, value: impl Fn(&Occurrence) -> f32) -> f32 {
        mean(self.occurrences.iter().map(value))
    }

    pub(super) fn share_with(&self, tag: Tag) -> f32 {
        self.share(|occurrence| occurrence.words.iter().any(|word| word.tag == tag))
    }
}

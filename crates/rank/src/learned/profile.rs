//! What the evidences draw on: the corpus as a whole, and one candidate in it.

use termsift_parse::Tag;

use super::occurrence::Occurrence;
use super::summaries::{flag, mean};
use super::words::WordProfile;
use crate::candidates::Candidates;
use crate::counts::{Both, Counts};
use crate::document::Size;
use crate::evidence::Evidence as Ot;
use crate::ids::CandidateId;
use crate::math::log;
use crate::text::{Count, Key, Text};
use crate::variants::Variants;

/// The log-odds of each of OT's evidences, and then log DW.
pub(crate) type PublishedScores = [f32; DW + 1];
pub(super) const DW: usize = Ot::ALL.len();

/// All that OT+ draws on.
pub(crate) struct Inputs<'a> {
    pub candidates: &'a Candidates,
    pub counts: &'a Counts,
    pub variants: &'a Variants,
    /// For each candidate.
    pub published: Vec<PublishedScores>,
}

/// What is worked out once for the corpus.
pub(super) struct CorpusProfile<'a> {
    pub text: &'a Text,
    pub candidates: &'a Candidates,
    pub counts: &'a Counts,
    pub variants: &'a Variants,
    words: &'a [WordProfile],
    published: &'a [PublishedScores],
    medians: PublishedScores,
    /// For each key, the two-word candidates that it starts and that it ends.
    pub partners: Vec<[u32; 2]>,
}

impl<'a> CorpusProfile<'a> {
    pub(super) fn new(inputs: &'a Inputs, words: &'a [WordProfile]) -> Self {
        let &Inputs { candidates, counts, variants, ref published } = inputs;
        let medians =
            std::array::from_fn(|at| median(published.iter().map(|row| row[at]).collect()));
        let mut partners = vec![[0; 2]; words.len()];
        for a in candidates.ids() {
            if let &[first, last] = candidates.keys(a) {
                partners[first][0] += 1;
                partners[last][1] += 1;
            }
        }
        let text = &candidates.text;
        Self { text, candidates, counts, variants, words, published, medians, partners }
    }

    pub(super) fn candidate(&self, id: CandidateId) -> CandidateProfile<'_> {
        let keys = self.candidates.keys(id);
        let head =
            keys.iter().rposition(|&key| key == self.candidates.head(id)).unwrap_or_default();
        let occurrences =
            Occurrence::sample(self.text, self.candidates.places(id), keys.len(), head);
        CandidateProfile { corpus: self, id, keys, occurrences }
    }
}

fn median(mut values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}

/// One candidate.
pub(super) struct CandidateProfile<'a> {
    pub corpus: &'a CorpusProfile<'a>,
    pub id: CandidateId,
    pub keys: &'a [Key],
    pub occurrences: Vec<Occurrence<'a>>,
}

impl CandidateProfile<'_> {
    pub(super) fn counts(&self) -> Both<Count> {
        self.corpus.counts.of(self.id)
    }

    pub(super) fn sizes(&self) -> Both<Size> {
        self.corpus.counts.sizes
    }

    pub(super) fn head_key(&self) -> Key {
        self.corpus.candidates.head(self.id)
    }

    pub(super) fn f(&self) -> f64 {
        self.corpus.counts.f(self.id).domain.into()
    }

    /// A published score less its median, since its level depends on the corpora's sizes.
    pub(super) fn contrast(&self, at: usize) -> f64 {
        (self.corpus.published[self.id][at] - self.corpus.medians[at]).into()
    }

    pub(super) fn word(&self, key: Key) -> &WordProfile {
        &self.corpus.words[key]
    }

    pub(super) fn head(&self) -> &WordProfile {
        self.word(self.head_key())
    }

    pub(super) fn first(&self) -> &WordProfile {
        self.word(self.keys[0])
    }

    /// Over its words but the linking ones.
    pub(super) fn each(&self, value: fn(&WordProfile) -> f64) -> impl Iterator<Item = f64> {
        let candidates = self.corpus.candidates;
        candidates
            .modifiers(self.id)
            .chain([candidates.head(self.id)])
            .map(move |key| value(self.word(key)))
    }

    pub(super) fn context(&self, value: fn(&WordProfile) -> f64) -> impl Iterator<Item = f64> {
        self.corpus.candidates.context(self.id).iter().map(move |word| value(self.word(word.key)))
    }

    pub(super) fn share(&self, is_so: impl Fn(&Occurrence) -> bool) -> f64 {
        mean(self.occurrences.iter().map(|place| flag(is_so(place))))
    }

    pub(super) fn tagged(&self, tag: Tag) -> f64 {
        self.share(|place| place.words.iter().any(|word| word.tag == tag))
    }

    /// log of its frequency over that of some of its words.
    pub(super) fn cohesion(&self, keys: &[Key]) -> f64 {
        if keys.is_empty() {
            f64::NAN
        } else {
            log(self.f() / self.corpus.text.places(keys).len() as f64)
        }
    }

    /// The share of its places that have its commonest neighbour on one side.
    pub(super) fn variety(&self, side: usize) -> f64 {
        let mut keys: Vec<Key> =
            self.occurrences.iter().map(|place| place.neighbour_keys()[side]).collect();
        keys.sort_unstable();
        let longest = keys.chunk_by(|a, b| a == b).map(<[Key]>::len).max().unwrap_or(1);
        if keys.len() > 1 { longest as f64 / keys.len() as f64 } else { f64::NAN }
    }

    pub(super) fn holders(&self) -> &[CandidateId] {
        self.corpus.candidates.holders(self.id)
    }

    pub(super) fn term(&self) -> &str {
        self.corpus.candidates.term(self.id)
    }

    pub(super) fn spelling(&self, key: Key) -> &str {
        self.corpus.text.vocabulary.word(key)
    }

    pub(super) fn head_ends(&self, endings: &[&str]) -> f64 {
        flag(endings.iter().any(|ending| self.spelling(self.head_key()).ends_with(ending)))
    }

    pub(super) fn first_ends(&self, endings: &[&str]) -> f64 {
        flag(endings.iter().any(|ending| self.spelling(self.keys[0]).ends_with(ending)))
    }
}

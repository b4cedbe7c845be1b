//! A term's parts, holders and variants, and the words with its stem, tend to be terms too.
//! These evidences are what the first sum made of them.

use crate::candidates::Candidates;
use crate::ids::CandidateId;
use crate::learned::summaries::{least, mean, most};
use crate::learned::words::WordProfile;
use crate::text::Key;
use crate::variants::Variants;

/// A sum of scores and their number, from which one candidate's own can be left out.
#[derive(Clone, Copy, Default)]
struct Tally(f64, f64);

impl Tally {
    fn add(&mut self, score: f64) {
        *self = Self(self.0 + score, self.1 + 1.0);
    }

    fn mean_without(self, own: Option<f64>) -> f64 {
        let Self(sum, count) = own.map_or(self, |own| Self(self.0 - own, self.1 - 1.0));
        if count > 0.0 { sum / count } else { f64::NAN }
    }
}

pub(crate) struct Families<'a> {
    candidates: &'a Candidates,
    variants: &'a Variants,
    words: &'a [WordProfile],
    /// The first sum of each candidate.
    scores: &'a [f64],
    /// For each key: the two-word candidates that it starts, and that it ends.
    pairs: Vec<[Tally; 2]>,
    /// For each stem: its one-word candidates, and the best of their scores.
    stems: Vec<(Tally, f64)>,
    /// For each sentence, the scores of its words.
    sentences: Vec<Tally>,
    /// For each key.
    word_scores: Vec<f64>,
}

impl<'a> Families<'a> {
    pub(crate) fn new(
        candidates: &'a Candidates,
        variants: &'a Variants,
        words: &'a [WordProfile],
        scores: &'a [f64],
    ) -> Self {
        let (mut pairs, mut stems) = (
            vec![[Tally::default(); 2]; words.len()],
            vec![(Tally::default(), f64::NAN); words.len()],
        );
        let (mut sentences, mut word_scores) =
            (vec![Tally::default(); candidates.text.sentences.len()], vec![f64::NAN; words.len()]);
        for (a, &score) in candidates.ids().zip(scores) {
            match *candidates.keys(a) {
                [word] => {
                    let (tally, best) = &mut stems[words[word].stem as usize];
                    tally.add(score);
                    (*best, word_scores[word]) = (best.max(score), score);
                    let places = candidates.places(a).iter();
                    places.for_each(|&place| {
                        sentences[candidates.text.words[place].sentence as usize].add(score)
                    });
                }
                [first, last] => {
                    pairs[first][0].add(score);
                    pairs[last][1].add(score);
                }
                _ => {}
            }
        }
        Self { candidates, variants, words, scores, pairs, stems, sentences, word_scores }
    }

    pub(crate) fn values(&self, a: CandidateId) -> impl Iterator<Item = f32> {
        EVIDENCES.iter().map(move |evidence| (evidence.value)(self, a) as f32)
    }

    fn keys(&self, a: CandidateId) -> &[Key] {
        self.candidates.keys(a)
    }

    fn own_if(&self, a: CandidateId, words: usize) -> Option<f64> {
        (self.keys(a).len() == words).then(|| self.scores[a])
    }

    /// The score of a part that is a candidate, and not the whole.
    fn part(&self, a: CandidateId, keys: &[Key]) -> f64 {
        let is_part = (1..self.keys(a).len()).contains(&keys.len());
        is_part.then(|| self.candidates.number(keys)).flatten().map_or(f64::NAN, |b| self.scores[b])
    }

    fn words_of(&self, a: CandidateId) -> impl Iterator<Item = f64> {
        let keys = self.keys(a);
        keys.iter().filter(|_| keys.len() > 1).map(|&key| self.word_scores[key])
    }

    fn holders(&self, a: CandidateId) -> impl Iterator<Item = f64> {
        self.candidates.holders(a).iter().map(|&b| self.scores[b])
    }

    fn stem(&self, key: Key) -> (Tally, f64) {
        self.stems[self.words[key].stem as usize]
    }

    fn surroundings(&self, a: CandidateId) -> f64 {
        let mut places = self.candidates.places(a).to_vec();
        places.sort_unstable();
        mean(places.iter().map(|&place| {
            self.sentences[self.candidates.text.words[place].sentence as usize]
                .mean_without(self.own_if(a, 1))
        }))
    }
}

struct FamilyEvidence {
    name: &'static str,
    value: fn(&Families, CandidateId) -> f64,
}

const fn evidence(name: &'static str, value: fn(&Families, CandidateId) -> f64) -> FamilyEvidence {
    FamilyEvidence { name, value }
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    EVIDENCES.iter().map(|evidence| evidence.name)
}

const EVIDENCES: &[FamilyEvidence] = &[
    evidence("its head alone", |f, a| f.part(a, &[f.candidates.head(a)])),
    evidence("its first word alone", |f, a| f.part(a, &f.keys(a)[..1])),
    evidence("without its first word", |f, a| f.part(a, &f.keys(a)[1..])),
    evidence("without its last word", |f, a| f.part(a, &f.keys(a)[..f.keys(a).len() - 1])),
    evidence("its best word", |f, a| most(f.words_of(a))),
    evidence("its worst word", |f, a| least(f.words_of(a))),
    evidence("its best holder", |f, a| most(f.holders(a))),
    evidence("its lead on its best holder", |f, a| f.scores[a] - most(f.holders(a))),
    evidence("pairs with its head", |f, a| {
        f.pairs[f.candidates.head(a)][1]
            .mean_without(f.own_if(a, 2).filter(|_| f.keys(a)[1] == f.candidates.head(a)))
    }),
    evidence("pairs with its first word", |f, a| {
        f.pairs[f.keys(a)[0]][0].mean_without(f.own_if(a, 2))
    }),
    evidence("words with its stem", |f, a| {
        f.stem(f.candidates.head(a)).0.mean_without(f.own_if(a, 1))
    }),
    evidence("best with its head's stem", |f, a| f.stem(f.candidates.head(a)).1),
    evidence("best with its first's stem", |f, a| f.stem(f.keys(a)[0]).1),
    evidence("its best variant", |f, a| {
        most(f.variants.group(a).iter().filter(|&&b| b != a).map(|&b| f.scores[b]))
    }),
    evidence("words in its sentences", |f, a| f.surroundings(a)),
];

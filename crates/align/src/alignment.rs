//! Two aligned sides, and the equivalents that they give a term.

use termsift_parse::Tag;

use crate::chance::{Values, chance};
use crate::evidence::Evidence;
use crate::likeness;
use crate::links::WordAlignment;
use crate::phrases::propose;
use crate::positions::{Phrase, Place, SegmentId};
use crate::side::Side;
use crate::units::{WordId, within};

/// So many occurrences of a term, evenly spread, are enough to find its translations.
const SAMPLE: usize = 60;
/// The phrases whose evidence is weighed.
const SHORTLIST: usize = 5;
/// A segment with less support is probably no translation.
const MIN_SUPPORT: f32 = 0.2;
/// Fewer units than this, on both sides, may lack support by chance.
const MIN_UNITS_TO_JUDGE: usize = 10;

pub struct Alignment {
    source: Side,
    target: Side,
    words: WordAlignment,
    /// For each segment.
    is_translation: Vec<Option<bool>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Equivalent {
    /// One of its occurrences on the target side, opposite the term.
    pub phrase: Phrase,
    /// The segments that hold both.
    pub together: usize,
    /// Its occurrences on the target side.
    pub frequency: usize,
    /// A value for each of [`Evidence::ALL`].
    pub values: [f32; Evidence::ALL.len()],
    pub chance: f64,
}

/// A phrase, and how well the term's occurrences were linked to it.
struct Proposal {
    phrase: Phrase,
    total: f32,
    best: f32,
    times: u32,
}

impl Alignment {
    /// The nth segment of one side translates the nth of the other.
    pub fn new(source: Side, target: Side) -> Self {
        let words = WordAlignment::new(&source, &target);
        let judge = |(segment, &support): (SegmentId, &f32)| {
            let units = source.units.of(segment).len() + target.units.of(segment).len();
            (units >= MIN_UNITS_TO_JUDGE).then_some(support >= MIN_SUPPORT)
        };
        let is_translation = (0..).map(SegmentId).zip(&words.support).map(judge).collect();
        Self { source, target, words, is_translation }
    }

    pub fn source(&self) -> &Side {
        &self.source
    }

    pub fn target(&self) -> &Side {
        &self.target
    }

    pub fn segments(&self) -> impl Iterator<Item = SegmentId> + Clone + use<> {
        (0..self.words.links.len() as u32).map(SegmentId)
    }

    /// Whether its two sides seem to say the same, or `None` if it is too short to tell.
    pub fn is_translation(&self, segment: SegmentId) -> Option<bool> {
        *self.is_translation.get(segment.index())?
    }

    /// Takes these segments to be no translations.
    pub fn leave_out(&mut self, segments: impl Iterator<Item = SegmentId>) {
        segments.for_each(|segment| self.is_translation[segment.index()] = Some(false));
    }

    /// The likely translations of the term at these places of the source, best first.
    /// `termhood` says whether a phrase of the target is a candidate, and with what chance.
    pub fn equivalents(
        &self,
        places: &[Place],
        termhood: &dyn Fn(Phrase) -> Option<f64>,
    ) -> Vec<Equivalent> {
        let mut term: Vec<Phrase> = places
            .iter()
            .filter_map(|place| self.source.phrase_at(place))
            .filter(|&phrase| self.is_usable(self.source.segment(phrase)))
            .collect();
        term.sort_unstable_by_key(|phrase| phrase.start);
        let proposals = self.proposals(&term);
        let lead = proposals.first().map_or(1.0, |first| first.total);
        let weigh = |proposal| self.weigh(&term, proposal, lead, termhood);
        let mut equivalents: Vec<_> = proposals.iter().map(weigh).collect();
        equivalents.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        equivalents
    }

    fn is_usable(&self, segment: SegmentId) -> bool {
        segment.index() < self.words.links.len() && self.is_translation(segment) != Some(false)
    }

    fn proposals(&self, term: &[Phrase]) -> Vec<Proposal> {
        let mut all: Vec<Proposal> = Vec::new();
        for &occurrence in term.iter().step_by(term.len().div_ceil(SAMPLE).max(1)) {
            let segment = self.source.segment(occurrence);
            let units = within(self.source.units.of(segment), occurrence);
            let links = &self.words.links[segment.index()];
            for (phrase, fit) in propose(units, links, &self.target, self.target.units.of(segment))
            {
                let keys = self.target.keys(phrase);
                // Squares, so that a part that always comes second does not outdo its wholes.
                let total = fit * fit;
                match all.iter_mut().find(|known| self.target.keys(known.phrase) == keys) {
                    Some(known) => {
                        (known.total, known.times) = (known.total + total, known.times + 1);
                        if fit > known.best {
                            (known.phrase, known.best) = (phrase, fit);
                        }
                    }
                    None => all.push(Proposal { phrase, total, best: fit, times: 1 }),
                }
            }
        }
        all.retain(|proposal| proposal.total > 0.0);
        all.sort_by(|a, b| b.total.total_cmp(&a.total));
        all.truncate(SHORTLIST);
        all
    }

    fn weigh(
        &self,
        term: &[Phrase],
        proposal: &Proposal,
        lead: f32,
        termhood: &dyn Fn(Phrase) -> Option<f64>,
    ) -> Equivalent {
        let (source, target, phrase) = (&self.source, &self.target, proposal.phrase);
        let (mut together, mut joint) = (0, 0);
        for here in term.chunk_by(|&a, &b| source.segment(a) == source.segment(b)) {
            let opposite = target.occurrences_in(source.segment(here[0]), phrase).count();
            together += usize::from(opposite > 0);
            joint += opposite.min(here.len());
        }
        let frequency = target.frequency(phrase);
        let opposite = term.iter().find(|&&at| source.segment(at) == target.segment(phrase));
        let opposite = *opposite.unwrap_or(&term[0]);
        let (ours, theirs) = (words(source, opposite), words(target, phrase));
        let strength = |s, t| self.words.translations.strength(s, t);
        let alike = |measure: fn(&_, &_) -> f32| {
            let pair = |s: WordId, t: WordId| {
                measure(&source.units.words[s.index()], &target.units.words[t.index()])
            };
            let back = best_matches(&theirs, &ours, |t, s| pair(s, t));
            best_matches(&ours, &theirs, pair).chain(back).fold(1.0, f32::min)
        };
        let termhood = termhood(phrase);
        let values: Values = Evidence::ALL.map(|evidence| match evidence {
            Evidence::Links => (proposal.total / proposal.times as f32).sqrt(),
            Evidence::Lead => (proposal.total / lead).sqrt(),
            Evidence::Dice => (2.0 * joint as f32 / (term.len() + frequency) as f32).min(1.0),
            Evidence::SourceWords => {
                best_matches(&ours, &theirs, strength).fold(1.0, f32::min).sqrt()
            }
            Evidence::Spelling => alike(likeness::in_spelling),
            Evidence::Meaning => alike(likeness::in_meaning),
            Evidence::Candidate => termhood.is_some().into(),
            Evidence::Termhood => termhood.unwrap_or_default() as f32,
            Evidence::WordClass => {
                (word_class(source, opposite) == word_class(target, phrase)).into()
            }
            Evidence::Length => {
                let letters = |side: &Side, phrase| side.letters(phrase).max(1) as f32;
                libm::logf(letters(target, phrase) / letters(source, opposite)).abs()
            }
        });
        Equivalent { phrase, together, frequency, values, chance: chance(&values) }
    }
}

fn words(side: &Side, phrase: Phrase) -> Vec<WordId> {
    let units = side.units.of(side.segment(phrase));
    units[within(units, phrase)].iter().map(|unit| unit.word).collect()
}

/// For each of `these`, how well the best of `those` matches it.
fn best_matches(
    these: &[WordId],
    those: &[WordId],
    matches: impl Fn(WordId, WordId) -> f32,
) -> impl Iterator<Item = f32> {
    these.iter().map(move |&a| those.iter().map(|&b| matches(a, b)).fold(0.0, f32::max))
}

/// A phrase that starts with a verb is verbal, and any other that holds a noun is nominal.
fn word_class(side: &Side, phrase: Phrase) -> Tag {
    let tokens = &side.tokens[phrase.positions()];
    let has_noun = tokens.iter().any(|token| matches!(token.tag, Tag::Noun | Tag::Propn | Tag::X));
    match (tokens[0].tag, tokens.get(1).map(|token| token.tag)) {
        (Tag::Verb, None | Some(Tag::Det | Tag::Adp)) => Tag::Verb,
        _ if has_noun => Tag::Noun,
        _ => tokens[tokens.len() - 1].tag,
    }
}

//! Which sentences of a document and its translation belong together.
//!
//! Gale and Church's dynamic programme on lengths, helped by shared words and by where lines start.

use std::ops::Range;

use rustc_hash::FxHashMap;
use termsift_parse::{Parsed, Tag};

use crate::spelling::unaccented;

/// How many sentences of each side a pair takes, and −ln of how often that happens.
const SHAPES: [(usize, usize, f32); 8] = [
    (1, 1, 0.1),
    (2, 1, 3.0),
    (1, 2, 3.0),
    (1, 0, 5.0),
    (0, 1, 5.0),
    (2, 2, 5.5),
    (3, 1, 5.5),
    (1, 3, 5.5),
];
/// The variance of a translation's length, for each letter.
const VARIANCE: f32 = 6.8;
/// The cost of a pair that starts a line on one side only, and of each line break inside one.
const LINE: f32 = 2.5;
/// Words that start with the same letters count as shared (Simard's cognates).
const COGNATE_LETTERS: usize = 4;
/// How far, in sentences, the search may leave the diagonal: at least, and at most.
const BAND: Range<usize> = 100..1_000;

/// The bytes of some sentences, and of their translation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SentencePair {
    pub source: Range<usize>,
    pub target: Range<usize>,
}

struct Sentence {
    bytes: Range<usize>,
    letters: f32,
    starts_line: bool,
    /// The beginnings of its words, numbered, sorted and each once.
    cognates: Vec<u32>,
}

/// In reading order. A sentence without a counterpart is in no pair.
pub fn pair_sentences(source: (&str, &Parsed), target: (&str, &Parsed)) -> Vec<SentencePair> {
    let mut numbers = FxHashMap::default();
    let sides = [source, target].map(|(text, parsed)| sentences(text, parsed, &mut numbers));
    if sides.iter().any(Vec::is_empty) {
        return Vec::new();
    }
    Search::new(sides, numbers.len()).pairs()
}

fn sentences(text: &str, parsed: &Parsed, numbers: &mut FxHashMap<String, u32>) -> Vec<Sentence> {
    let sentence = |tokens: &[termsift_parse::Token]| {
        let bytes = tokens.first()?.start as usize..tokens.last()?.end as usize;
        let words = tokens.iter().filter(|token| token.tag != Tag::Punct);
        let number = |token| {
            let beginning: String = unaccented(parsed.form(token)).take(COGNATE_LETTERS).collect();
            let is_telling = beginning.chars().count() == COGNATE_LETTERS
                || beginning.contains(|letter: char| letter.is_numeric());
            let next = numbers.len() as u32;
            is_telling.then(|| *numbers.entry(beginning).or_insert(next))
        };
        let mut cognates: Vec<u32> = words.filter_map(number).collect();
        cognates.sort_unstable();
        cognates.dedup();
        let before = text.get(..bytes.start)?.trim_end_matches([' ', '\t']);
        Some(Sentence {
            letters: text.get(bytes.clone())?.chars().count() as f32,
            starts_line: before.is_empty() || before.ends_with('\n'),
            bytes,
            cognates,
        })
    };
    parsed.sentences().filter_map(sentence).collect()
}

struct Search {
    source: Vec<Sentence>,
    target: Vec<Sentence>,
    /// The target's letters for each of the source's.
    ratio: f32,
    /// For each cognate, what sharing it says.
    rarity: Vec<f32>,
}

impl Search {
    fn new(mut sides: [Vec<Sentence>; 2], cognates: usize) -> Self {
        let mut holders = vec![[0_u32; 2]; cognates];
        for (side, sentences) in sides.iter().enumerate() {
            let all = sentences.iter().flat_map(|sentence| &sentence.cognates);
            all.for_each(|&cognate| holders[cognate as usize][side] += 1);
        }
        let count = sides[0].len().max(sides[1].len()) as f32;
        let rarity = |[a, b]: [u32; 2]| {
            // A beginning that is far commoner on one side belongs to unrelated words.
            let (fewer, more) = (a.min(b) as f32, a.max(b) as f32);
            0.5 * fewer / more * libm::logf((count + 1.0) / more)
        };
        let rarity: Vec<f32> = holders.into_iter().map(rarity).collect();
        for sentence in sides.iter_mut().flatten() {
            sentence.cognates.retain(|&cognate| rarity[cognate as usize] > 0.0);
        }
        let [source, target] = sides;
        // Beyond this, one side has passages that the other lacks.
        let ratio = (letters(&target) / letters(&source)).clamp(0.75, 1.33);
        Self { source, target, ratio, rarity }
    }

    fn cost(&self, source: &[Sentence], target: &[Sentence]) -> f32 {
        let (Some(first), Some(opposite)) = (source.first(), target.first()) else { return 0.0 };
        let (expected, found) = (letters(source) * self.ratio, letters(target));
        let deviation = (found - expected).abs() / (VARIANCE * (found + expected) / 2.0).sqrt();
        // A normal curve with longer tails, since translators do add and drop words.
        let length =
            if deviation < 2.0 { deviation * deviation / 2.0 } else { 2.0 * deviation - 2.0 };
        let breaks = source[1..].iter().chain(&target[1..]).filter(|later| later.starts_line);
        let lines = breaks.count() + usize::from(first.starts_line != opposite.starts_line);
        let is_shared = |cognate: &&u32| {
            target.iter().any(|sentence| sentence.cognates.binary_search(cognate).is_ok())
        };
        let mut shared = 0.0;
        for (at, sentence) in source.iter().enumerate() {
            let is_new = |cognate: &&u32| {
                source[..at].iter().all(|earlier| earlier.cognates.binary_search(cognate).is_err())
            };
            let cognates = sentence.cognates.iter().filter(is_shared).filter(is_new);
            shared += cognates.map(|&cognate| self.rarity[cognate as usize]).sum::<f32>();
        }
        length + LINE * lines as f32 - shared
    }

    /// The counts of target sentences that may go with the first `i` of the source.
    fn band(&self, i: usize) -> Range<usize> {
        let (n, m) = (self.source.len(), self.target.len());
        let width = (2 * n.abs_diff(m)).clamp(BAND.start, BAND.end).max(m.div_ceil(n));
        let middle = (i as u64 * m as u64 / n as u64) as usize;
        middle.saturating_sub(width)..(middle + width).min(m) + 1
    }

    fn pairs(&self) -> Vec<SentencePair> {
        // For each point of the band, the least cost of reaching it, and the last shape on the way.
        let (mut costs, mut shapes) = (Vec::<Vec<f32>>::new(), Vec::<Vec<u8>>::new());
        let bands: Vec<_> = (0..=self.source.len()).map(|i| self.band(i)).collect();
        for (i, band) in bands.iter().enumerate() {
            costs.push(Vec::new());
            shapes.push(Vec::new());
            for j in band.clone() {
                let step = |(shape, &(a, b, rareness)): (usize, &(usize, usize, f32))| {
                    let (from_i, from_j) = (i.checked_sub(a)?, j.checked_sub(b)?);
                    let before = costs[from_i].get(from_j.checked_sub(bands[from_i].start)?)?;
                    let cost = self.cost(&self.source[from_i..i], &self.target[from_j..j]);
                    Some((before + rareness + cost, shape as u8))
                };
                let steps = SHAPES.iter().enumerate().filter_map(step);
                let (cost, shape) = steps.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
                costs[i].push(cost);
                shapes[i].push(shape);
            }
            // No shape reaches further back.
            if let Some(old) = i.checked_sub(3) {
                costs[old] = Vec::new();
            }
        }
        let (mut i, mut j, mut pairs) = (self.source.len(), self.target.len(), Vec::new());
        while i > 0 && j > 0 {
            let (a, b, _) = SHAPES[usize::from(shapes[i][j - bands[i].start])];
            if a > 0 && b > 0 {
                let (source, target) = (&self.source[i - a..i], &self.target[j - b..j]);
                pairs.push(SentencePair { source: bytes(source), target: bytes(target) });
            }
            (i, j) = (i - a, j - b);
        }
        pairs.reverse();
        pairs
    }
}

fn letters(sentences: &[Sentence]) -> f32 {
    sentences.iter().map(|sentence| sentence.letters).sum()
}

fn bytes(sentences: &[Sentence]) -> Range<usize> {
    sentences[0].bytes.start..sentences[sentences.len() - 1].bytes.end
}

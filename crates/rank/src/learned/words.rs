//! What OT+ knows of each single word of the corpus.

use rustc_hash::{FxHashMap, FxHashSet};
use termsift_parse::Tag;

use super::meaning::{AXES, Meaning, add, dot, unit};
use super::word_list::WordList;
use crate::counts::Counts;
use crate::language::Spelling;
use crate::math::{expm1, log};
use crate::text::{Count, Key, Position, Shape};

/// Stands for a word too rare for the list.
const UNLISTED_ZIPF: f64 = 2.0;
/// How many of the corpus's most typical words define its topic.
const TOPIC_WORDS: usize = 120;
const FEWEST_TO_CLUMP: u32 = 4;
/// Tokens in a stretch of the domain.
const STRETCH: u32 = 400;
const NEAREST: usize = 5;
const STEM_LETTERS: usize = 6;
/// Longer ones first.
const ENDINGS: [&str; 22] = [
    "ations", "ation", "ment", "ness", "ions", "ing", "ion", "ity", "ive", "ous", "ory", "ial",
    "ed", "er", "or", "al", "ly", "ic", "es", "e", "y", "s",
];

#[derive(Clone, Default)]
pub(super) struct WordProfile {
    /// log of its uses in a million words of the domain.
    pub rate: f64,
    pub zipf: f64,
    /// log of its rate here over its rate in the contrast.
    pub against_contrast: f64,
    /// The same against the word list.
    pub against_list: f64,
    /// The same for all words with its stem.
    pub stem_against_list: f64,
    /// The cosine between it and the corpus's topic; `None` for an unlisted word.
    pub topic: Option<f64>,
    /// Its mean cosine with the nearest typical words.
    pub nearness: Option<f64>,
    /// The shares of its uses as a proper noun, and as any noun.
    pub as_name: f64,
    pub as_noun: f64,
    /// How far it gathers in few documents of the contrast, as words with a subject of their own do.
    pub clumping_elsewhere: f64,
    /// The same for stretches of the domain.
    pub clumping_here: f64,
    pub is_listed: bool,
    pub stem: u32,
    pub meaning: Option<Box<Meaning>>,
}

pub(super) fn topic(word: &WordProfile) -> f64 {
    word.topic.unwrap_or(f64::NAN)
}

pub(super) fn nearness(word: &WordProfile) -> f64 {
    word.nearness.unwrap_or(f64::NAN)
}

fn stem(word: &str) -> &str {
    let shorter = ENDINGS
        .iter()
        .find_map(|ending| word.strip_suffix(ending).filter(|stem| stem.len() >= 3))
        .unwrap_or(word);
    let is_compound = word.contains('-');
    if is_compound { shorter } else { &shorter[..shorter.floor_char_boundary(STEM_LETTERS)] }
}

/// A compound that the list lacks is taken as ten times rarer than its rarest part.
fn zipf(list: &WordList, spelling: &Spelling, word: &str) -> f64 {
    let part = |part: &str| list.zipf(part).unwrap_or(UNLISTED_ZIPF);
    let of_parts = || word.split('-').map(part).fold(f64::MAX, f64::min) - 1.0;
    // A British or hyphenated spelling is no rarer a word than its twin.
    let listed = [list.zipf(word), list.zipf(&spelling.common_form([word].into_iter()))]
        .into_iter()
        .flatten()
        .reduce(f64::max);
    listed.unwrap_or_else(|| of_parts().max(UNLISTED_ZIPF))
}

/// Residual IDF: log of the parts that Poisson expects to hold a word, over those that do.
fn clumping(Count { f, df }: Count, parts: u32) -> f64 {
    let expected = -f64::from(parts) * expm1(-f64::from(f) / f64::from(parts));
    if f >= FEWEST_TO_CLUMP && parts > 1 { log(expected / f64::from(df)) } else { f64::NAN }
}

fn stretches_with(places: &[Position]) -> Count {
    let stretches: FxHashSet<u32> =
        places.iter().map(|place| place.index() as u32 / STRETCH).collect();
    Count { f: places.len() as u32, df: stretches.len() as u32 }
}

pub(super) fn word_profiles(counts: &Counts, list: &WordList) -> Vec<WordProfile> {
    let text = &counts.candidates.text;
    let sizes = counts.sizes.map(|size| f64::from(size.words.max(1)));
    let mut stems: FxHashMap<&str, u32> = FxHashMap::default();
    let describe = |(word, key): (_, Key)| {
        let (f, places) = (counts.word_f(key), text.places(&[key]));
        let share = |tags: &[Tag]| {
            places.iter().filter(|&&at| tags.contains(&text.words[at].tag)).count() as f64
                / places.len().max(1) as f64
        };
        let (rate, zipf, next) = (
            log(1e6 * f64::from(f.domain.max(1)) / sizes.domain),
            zipf(list, &text.language.spelling, word),
            stems.len() as u32,
        );
        // A small contrast lacks most words, so the list's expectation fills in for it.
        let expected =
            (f64::from(f.contrast) + 0.5) / (sizes.contrast + 0.5e9 / libm::exp10(zipf).max(200.0));
        WordProfile {
            rate,
            zipf,
            against_contrast: rate - log(1e6 * expected),
            against_list: rate + 3.0 - zipf,
            as_name: share(&[Tag::Propn]),
            as_noun: share(&[Tag::Noun, Tag::Propn]),
            clumping_elsewhere: clumping(
                counts.of_word(key).contrast,
                counts.sizes.contrast.documents,
            ),
            clumping_here: clumping(stretches_with(places), text.keys.len() as u32 / STRETCH + 1),
            is_listed: list.meaning(word).is_some(),
            stem: *stems.entry(stem(word)).or_insert(next),
            meaning: list.meaning(word).map(Box::new),
            ..WordProfile::default()
        }
    };
    let mut words: Vec<WordProfile> =
        text.vocabulary.words().zip(text.vocabulary.keys()).map(describe).collect();

    let mut rates = vec![(0.0, 0.0); stems.len()];
    for word in &words {
        rates[word.stem as usize].0 += libm::exp10(word.rate);
        rates[word.stem as usize].1 += libm::exp10(word.zipf - 3.0);
    }
    words.iter_mut().for_each(|word| {
        word.stem_against_list = log(rates[word.stem as usize].0 / rates[word.stem as usize].1)
    });

    let is_plain = |key: usize| {
        text.places(&[Key::new(key)])
            .first()
            .is_some_and(|&at| text.words[at].shape == Shape::Plain)
    };
    let typicality = |key: usize| {
        log(text.word_counts[key].f.into())
            * (words[key].against_list - 0.5).max(0.0)
            * (1.0 - words[key].as_name)
    };
    let listed = (0..words.len()).filter(|&key| {
        words[key].meaning.is_some()
            && is_plain(key)
            && text.vocabulary.word(Key::new(key)).len() > 2
    });
    let mut typical: Vec<(usize, f64)> =
        listed.map(|key| (key, typicality(key))).filter(|&(_, weight)| weight > 0.0).collect();
    typical.sort_by(|a, b| b.1.total_cmp(&a.1));
    typical.truncate(TOPIC_WORDS);
    place_in_topic(&mut words, &typical);
    words
}

fn place_in_topic(words: &mut [WordProfile], typical: &[(usize, f64)]) {
    let anchors: Vec<(u32, Meaning, f32)> = typical
        .iter()
        .filter_map(|&(key, weight)| {
            Some((words[key].stem, **words[key].meaning.as_ref()?, weight as f32))
        })
        .collect();
    let mut sum = [0.0; AXES];
    anchors.iter().for_each(|(_, meaning, weight)| add(&mut sum, meaning, weight * weight));
    let Some(centre) = unit(sum) else { return };
    let mut cosines = Vec::new();
    for word in words {
        let Some(meaning) = &word.meaning else { continue };
        word.topic = Some(dot(meaning, &centre).into());
        cosines.clear();
        cosines.extend(
            anchors
                .iter()
                .filter(|(stem, ..)| *stem != word.stem)
                .map(|(_, anchor, _)| dot(meaning, anchor)),
        );
        cosines.sort_unstable_by(|a, b| b.total_cmp(a));
        word.nearness = Some(f64::from(cosines.iter().take(NEAREST).sum::<f32>()) / NEAREST as f64);
    }
}

//! What OT+ knows of each single word of the corpus.

use libm::{exp10f, expm1f, log10f};
use rustc_hash::FxHashMap;
use termsift_parse::Tag;

use super::meaning::Meaning;
use super::structure::head_and_modifier;
use super::summaries::{UNKNOWN, least, mean, most};
use super::word_list::WordList;
use crate::candidates::Candidates;
use crate::counts::Counts;
use crate::ids::CandidateId;
use crate::text::{Count, Key, Position, Text, Word};

/// Stands for a word too rare for the list.
const UNLISTED_ZIPF: f32 = 2.0;
const FEWEST_TO_CLUMP: u32 = 4;
/// Tokens in a stretch of the domain.
const STRETCH: usize = 400;

#[derive(Clone, Default)]
pub(super) struct WordProfile {
    /// log of its uses in a million words of the domain.
    pub rate: f32,
    pub zipf: f32,
    /// log of its rate here over its rate in the contrast.
    pub against_contrast: f32,
    /// The same against the word list.
    pub against_list: f32,
    /// The same for all words with its stem.
    pub stem_against_list: f32,
    /// The same for a compound's last part and for its most specific one, wherever they occur.
    pub last_part_against_list: f32,
    pub best_part_against_list: f32,
    /// The cosine between it and the corpus's topic.
    pub topic: f32,
    /// Its mean cosine with the nearest typical words.
    pub nearness: f32,
    /// The shares of its uses as a proper noun, and as any noun.
    pub as_name: f32,
    pub as_noun: f32,
    /// The share of its uses inside a sentence that have a capital.
    pub capitalised: f32,
    /// How far it gathers in few documents of the contrast, as words with a subject of their own do.
    pub clumping_elsewhere: f32,
    /// The same for stretches of the domain.
    pub clumping_here: f32,
    pub is_listed: bool,
    pub letters: u8,
    pub parts: u8,
    /// The same number for all words with one stem.
    pub stem: u32,
    pub meaning: Option<Box<Meaning>>,
}

/// A profile for each key, without its place in the topic, which depends on the others.
pub(super) fn unplaced_profiles(counts: &Counts, list: &WordList) -> Vec<WordProfile> {
    let text = &counts.candidates.text;
    let parts: Vec<Vec<&str>> = text.vocabulary.keys().map(|key| parts(text, key)).collect();
    let mut stems = FxHashMap::default();
    let profile = |key| {
        let next = stems.len() as u32;
        let stem = *stems.entry(list.stem(text.vocabulary.word(key))).or_insert(next);
        WordProfile { stem, ..profile(counts, list, key, &parts[key]) }
    };
    let mut words: Vec<WordProfile> = text.vocabulary.keys().map(profile).collect();
    compare_stems(&mut words);
    compare_parts(&mut words, &parts, list);
    words
}

/// Those of its head and of its modifier, if it has one.
pub(super) fn role_meanings<'a>(
    candidates: &Candidates,
    words: &'a [WordProfile],
    a: CandidateId,
) -> [Option<&'a Meaning>; 2] {
    let (head, modifier) = head_and_modifier(candidates, a);
    let meaning = |at: usize| words[candidates.keys(a)[at]].meaning.as_deref();
    [meaning(head), meaning(modifier).filter(|_| modifier != head)]
}

fn profile(counts: &Counts, list: &WordList, key: Key, parts: &[&str]) -> WordProfile {
    let text = &counts.candidates.text;
    let (word, places) = (text.vocabulary.word(key), text.places(&[key]));
    let (f, sizes) = (counts.word_f(key), counts.sizes.map(|size| size.words.max(1) as f32));
    let share = |is_so: fn(&Word) -> bool| {
        places.iter().filter(|&&at| is_so(&text.words[at])).count() as f32 / places.len() as f32
    };
    let rate = log10f(1e6 * f.domain.max(1) as f32 / sizes.domain);
    let listed = listed_zipf(text, list, word);
    // A compound that the list lacks is taken as ten times rarer than its rarest part.
    let of_parts = || least(word.split('-').map(|part| list.zipf(part).unwrap_or(0.0))) - 1.0;
    let zipf = listed.unwrap_or_else(|| of_parts().max(UNLISTED_ZIPF));
    // A small contrast lacks most words, so the list's expectation fills in for it.
    let expected = (f.contrast as f32 + 0.5) / (sizes.contrast + 0.5e9 / exp10f(zipf).max(200.0));
    let whole_and_parts =
        [word].into_iter().chain(parts.iter().copied().filter(|&part| part != word));
    let meaning =
        Meaning::mean(whole_and_parts.filter_map(|part| list.meaning(part))).map(Box::new);
    WordProfile {
        rate,
        zipf,
        against_contrast: rate - log10f(1e6 * expected),
        against_list: rate + 3.0 - zipf,
        as_name: share(|word| word.tag == Tag::Propn),
        as_noun: share(Word::is_noun),
        capitalised: mean(places.iter().map(|&place| capitalised(text, place))),
        clumping_elsewhere: clumping(counts.of_word(key).contrast, counts.sizes.contrast.documents),
        clumping_here: clumping_here(text, places),
        is_listed: listed.is_some() || meaning.is_some(),
        letters: word.chars().count().try_into().unwrap_or(u8::MAX),
        parts: parts.len().try_into().unwrap_or(u8::MAX),
        meaning,
        ..WordProfile::default()
    }
}

/// A regional or hyphenated spelling is no rarer a word than its twin.
fn listed_zipf(text: &Text, list: &WordList, word: &str) -> Option<f32> {
    let twin = text.language.spelling.common_form([word].into_iter());
    [word, &twin].into_iter().filter_map(|word| list.zipf(word)).reduce(f32::max)
}

/// Unknown where a capital says nothing: at a sentence's start, or on a noun if all have one.
pub(super) fn capitalised(text: &Text, place: Position) -> f32 {
    let word = &text.words[place];
    let is_first = text.sentence_at(place).positions().start == place.index();
    if is_first || word.is_noun() && text.language.inflection.nouns_have_capitals {
        return UNKNOWN;
    }
    text.spellings[word.form as usize].starts_with(char::is_uppercase).into()
}

/// Residual IDF: log of the parts that Poisson expects to hold a word, over those that do.
fn clumping(Count { f, df }: Count, parts: u32) -> f32 {
    let expected = -(parts as f32) * expm1f(-(f as f32) / parts as f32);
    if f >= FEWEST_TO_CLUMP && parts > 1 { log10f(expected / df as f32) } else { UNKNOWN }
}

fn clumping_here(text: &Text, places: &[Position]) -> f32 {
    let mut stretches: Vec<usize> = places.iter().map(|place| place.index() / STRETCH).collect();
    stretches.sort_unstable();
    stretches.dedup();
    let count = Count { f: places.len() as u32, df: stretches.len() as u32 };
    clumping(count, (text.keys.len() / STRETCH + 1) as u32)
}

fn compare_stems(words: &mut [WordProfile]) {
    let mut rates = vec![(0.0, 0.0); words.len()];
    for word in &*words {
        let (here, listed) = &mut rates[word.stem as usize];
        *here += exp10f(word.rate);
        *listed += exp10f(word.zipf - 3.0);
    }
    for word in words {
        let (here, listed) = rates[word.stem as usize];
        word.stem_against_list = log10f(here / listed);
    }
}

/// Those of a closed compound, or else the pieces between hyphens. A plain word is its one part.
fn parts(text: &Text, key: Key) -> Vec<&str> {
    let closed: Vec<&str> = text.compound_parts(key).collect();
    if closed.is_empty() { text.vocabulary.word(key).split('-').collect() } else { closed }
}

fn compare_parts(words: &mut [WordProfile], parts: &[Vec<&str>], list: &WordList) {
    let mut rates: FxHashMap<&str, f32> = FxHashMap::default();
    for (word, parts) in words.iter().zip(parts) {
        parts.iter().for_each(|part| *rates.entry(part).or_default() += exp10f(word.rate));
    }
    let against_list =
        |part: &&str| log10f(rates[part]) + 3.0 - list.zipf(part).unwrap_or(UNLISTED_ZIPF);
    for (word, parts) in words.iter_mut().zip(parts) {
        word.last_part_against_list = parts.last().map_or(UNKNOWN, against_list);
        word.best_part_against_list = most(parts.iter().map(against_list));
    }
}

//! What the corpus is about, and how near each word's meaning is to that.

use libm::log10f;

use super::meaning::Meaning;
use super::summaries::UNKNOWN;
use super::word_list::WordList;
use super::words::{WordProfile, unplaced_profiles};
use crate::counts::Counts;
use crate::text::{Key, Shape, Text};

/// How many of the corpus's most typical words define its topic.
const TOPIC_WORDS: usize = 120;
const NEAREST: usize = 5;

struct TypicalWord {
    stem: u32,
    meaning: Meaning,
    weight: f32,
}

/// The plain words that are both frequent and specific, the most typical first.
fn typical_words(words: &[WordProfile], text: &Text) -> Vec<TypicalWord> {
    let typical = |(key, word): (Key, &WordProfile)| {
        let specificity = (word.against_list - 0.5).max(0.0) * (1.0 - word.as_name);
        let weight = log10f(text.word_counts[key].f as f32) * specificity;
        let is_plain = text.words[*text.places(&[key]).first()?].shape == Shape::Plain;
        let meaning =
            word.meaning.as_deref().filter(|_| is_plain && word.letters > 2 && weight > 0.0);
        Some(TypicalWord { stem: word.stem, meaning: meaning?.clone(), weight })
    };
    let mut typical: Vec<_> = text.vocabulary.keys().zip(words).filter_map(typical).collect();
    typical.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    typical.truncate(TOPIC_WORDS);
    typical
}

/// For each key.
pub(super) fn word_profiles(counts: &Counts, list: &WordList) -> Vec<WordProfile> {
    let mut words = unplaced_profiles(counts, list);
    place_in_topic(&mut words, &counts.candidates.text);
    words
}

fn place_in_topic(words: &mut [WordProfile], text: &Text) {
    let typical = typical_words(words, text);
    let centre = Meaning::blend(
        typical.iter().map(|word| (word.meaning.clone(), word.weight * word.weight)),
    );
    let mut cosines = Vec::new();
    for word in words {
        (word.topic, word.nearness) = (UNKNOWN, UNKNOWN);
        let (Some(meaning), Some(centre)) = (&word.meaning, &centre) else { continue };
        word.topic = meaning.likeness(centre);
        let others = typical.iter().filter(|other| other.stem != word.stem);
        cosines.clear();
        cosines.extend(others.map(|other| meaning.likeness(&other.meaning)));
        if cosines.len() > NEAREST {
            cosines.select_nth_unstable_by(NEAREST, |a, b| b.total_cmp(a));
        }
        word.nearness = cosines.iter().take(NEAREST).sum::<f32>() / NEAREST as f32;
    }
}

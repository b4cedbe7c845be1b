//! Learns each word's usual tags by tagging general text, which has far more words than the
//! treebank.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::corpus::Corpus;
use super::lexicon::{Entries, to_bytes};
use super::recipe::Recipe;
use super::{example, tagging};

use crate::bytes::{FormatError, Reader};
use crate::lexicon::{Lexicon, fold};
use crate::model::tags::{self, CLASSES, Guess};
use crate::model::word::Word;
use crate::rules::Rules;
use crate::segment::segment;
use crate::spelling::plain;

pub(super) fn add(
    entries: &mut Entries,
    corpus: &Corpus,
    rules: &Rules,
    recipe: &Recipe,
) -> Result<(), FormatError> {
    let lexicon = Lexicon::read(&mut Reader(&to_bytes(rules, entries)))?;
    let tagger = tagging::rough(&example::examples(corpus, &lexicon, recipe))?;
    let mut seen: FxHashMap<&str, (Word, [u32; CLASSES])> = FxHashMap::default();
    for text in &corpus.documents {
        let segments = segment(text, &lexicon);
        for sentence in segments.sentences() {
            let forms: Vec<&str> =
                segments.spans[sentence].iter().map(|span| &text[span.clone()]).collect();
            let word =
                |&form| seen.entry(form).or_insert_with(|| (stranger(form, &lexicon), [0; _])).0;
            let words: Vec<Word> = forms.iter().map(word).collect();
            let mut guesses = vec![Guess::NONE; words.len()];
            tags::draft(&words, &mut guesses, &mut &tagger);
            for (form, guess) in forms.into_iter().zip(guesses) {
                seen.entry(form).and_modify(|(_, counts)| counts[guess.tag as usize] += 1);
            }
        }
    }
    let mut totals: FxHashMap<String, [u32; CLASSES]> = FxHashMap::default();
    for (form, (_, counts)) in seen {
        let total = totals.entry(fold(&plain(form))).or_default();
        *total = std::array::from_fn(|tag| total[tag] + counts[tag]);
    }
    for (word, entry) in entries {
        entry.tags = totals.get(&**word).map_or([0; 2], class);
    }
    Ok(())
}

/// A rare word is tagged as if the treebank lacked it. Else its class would give away the
/// treebank's tags, and training would trust classes too much.
fn stranger(form: &str, lexicon: &Lexicon) -> Word {
    let word = Word::new(&plain(form), lexicon);
    if example::is_rare(&word) { example::untrained(word) } else { word }
}

fn class(counts: &[u32; CLASSES]) -> [u8; 2] {
    let mut order: [usize; CLASSES] = std::array::from_fn(|tag| tag);
    order.sort_by_key(|&tag| Reverse(counts[tag]));
    let [first, second, ..] = order;
    let total: u32 = counts.iter().sum();
    let dominance = match 100 * counts[first] / total {
        _ if total < 4 => 0,
        0..75 => 1,
        75..96 => 2,
        _ => 3,
    };
    let has_second = 25 * counts[second] > total;
    [1 + 4 * first as u8 + dominance, if has_second { 1 + second as u8 } else { 0 }]
}

//! Sentences as the classifiers see them.

use super::augment;
use super::corpus::Corpus;
use super::random::Random;
use super::recipe::Recipe;
use crate::Tag;
use crate::conllu::ConlluRow;
use crate::lexicon::{Lexicon, LexiconEntry};
use crate::model::tags::Guess;
use crate::model::word::Word;
use crate::spelling::plain;

/// The treebank is cut into this many parts, each tagged by a tagger trained on the others.
pub(super) const FOLDS: usize = 4;

/// The per cent of the labelled text that each epoch sees, so that the treebanks count for more.
const LABELLED_SHARE: usize = 30;

pub(super) struct Example {
    pub rows: Vec<ConlluRow>,
    pub words: Vec<Word>,
    /// Tags with the mistakes that a tagger makes on text it has not seen.
    pub guesses: Vec<Guess>,
    pub fold: usize,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Treebank,
    OtherTreebank,
    Parser,
}

pub(super) fn examples(corpus: &Corpus, lexicon: &Lexicon, recipe: &Recipe) -> Vec<Example> {
    let mut random = Random(2);
    let mut examples = Vec::new();
    let sources = [
        (Source::Treebank, &corpus.treebank),
        (Source::OtherTreebank, &corpus.other_treebank),
        (Source::Parser, &corpus.labelled),
    ];
    let sentences = sources.iter().flat_map(|(source, all)| all.iter().map(|rows| (*source, rows)));
    for (index, (source, sentence)) in sentences.enumerate() {
        // Neighbouring sentences share rare words, so they share a fold.
        let fold = index / 100 % FOLDS;
        for rows in augment::versions(sentence, recipe, &mut random) {
            let words = rows.iter().map(|row| Word::new(&plain(&row.form), lexicon)).collect();
            examples.push(Example {
                guesses: vec![Guess::NONE; rows.len()],
                rows,
                words,
                fold,
                source,
            });
        }
    }
    examples
}

impl Example {
    /// The words, with some made strange, since technical text is full of words that the treebank
    /// or the lexicon lacks.
    pub(super) fn words_with_gaps(&self, random: &mut Random) -> Vec<Word> {
        let blur = |(word, row): (&Word, &ConlluRow)| {
            let is_open =
                matches!(row.tag, Tag::Noun | Tag::Propn | Tag::Verb | Tag::Adj | Tag::Adv);
            if !is_open || !is_rare(word) || !random.percent(30) {
                return *word;
            }
            let is_lost = word.entry.frequency < 8 && random.percent(40);
            let entry = if is_lost { LexiconEntry::default() } else { word.entry };
            Word { entry, ..untrained(*word) }
        };
        self.words.iter().zip(&self.rows).map(blur).collect()
    }
}

/// Seen fewer than about two thousand times in general text.
pub(super) fn is_rare(word: &Word) -> bool {
    word.entry.frequency <= 11
}

pub(super) fn untrained(word: Word) -> Word {
    Word { id: Word::RARE, last_part: Word::RARE, ..word }
}

/// The examples again and again, each time in a new order, with the number of the epoch.
pub(super) fn epochs(mut examples: Vec<&Example>, count: usize) -> Vec<(usize, &Example)> {
    let mut random = Random(3);
    let mut schedule = Vec::new();
    for epoch in 0..count {
        random.shuffle(&mut examples);
        let drawn = examples
            .iter()
            .filter(|example| example.source != Source::Parser || random.percent(LABELLED_SHARE));
        schedule.extend(drawn.map(|&example| (epoch, example)));
    }
    schedule
}

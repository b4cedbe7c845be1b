//! Trains the two sweeps of the tagger.

use super::example::{Example, FOLDS, Source, epochs};
use super::perceptron::{Perceptron, Settings};
use super::random::Random;
use crate::bytes::{FormatError, Reader};
use crate::model::tags::{self, CLASSES, Guess, Scorer, Weights};
use crate::model::word::Word;

const EPOCHS: usize = 12;
/// The mean of several trainings leaves fewer close calls to the order of the examples.
const TRAININGS: usize = 4;
const BRIEF_EPOCHS: usize = 5;

/// Writes both tables, and leaves each example with tags guessed as on unseen text.
pub(super) fn train(examples: &mut [Example], out: &mut Vec<u8>) -> Result<(), FormatError> {
    for sweep in [Sweep::Draft, Sweep::Revision] {
        out.extend(sweep.learn(examples.iter().collect(), TRAININGS * EPOCHS));
        let others = |fold| examples.iter().filter(|example| example.fold != fold).collect();
        let tables = (0..FOLDS)
            .map(|fold| Weights::read(&mut Reader(&sweep.learn(others(fold), BRIEF_EPOCHS))));
        let tables = tables.collect::<Result<Vec<_>, _>>()?;
        for Example { words, guesses, fold, .. } in examples.iter_mut() {
            sweep.run(words, guesses, &mut &tables[*fold]);
        }
    }
    Ok(())
}

/// A tagger of one sweep, trained briefly.
pub(super) fn rough(examples: &[Example]) -> Result<Weights, FormatError> {
    Weights::read(&mut Reader(&Sweep::Draft.learn(examples.iter().collect(), BRIEF_EPOCHS)))
}

#[derive(Clone, Copy)]
enum Sweep {
    Draft,
    Revision,
}

impl Sweep {
    fn settings(self) -> Settings {
        match self {
            Self::Draft => Settings { bits: 16, margin: 30, unit: 10, floor: 1 },
            Self::Revision => Settings { bits: 17, margin: 60, unit: 12, floor: 1 },
        }
    }

    fn run(self, words: &[Word], guesses: &mut [Guess], scorer: &mut impl Scorer) {
        match self {
            Self::Draft => tags::draft(words, guesses, scorer),
            Self::Revision => tags::revise(words, guesses, scorer),
        }
    }

    fn learn(self, examples: Vec<&Example>, epoch_count: usize) -> Vec<u8> {
        let mut perceptron = Perceptron::new(self.settings());
        let mut random = Random(4);
        let schedule = epochs(examples, epoch_count);
        for training in schedule.chunk_by(|(a, _), (b, _)| a / EPOCHS == b / EPOCHS) {
            perceptron.restart();
            for &(_, example) in training {
                let words = example.words_with_gaps(&mut random);
                let learner = &mut Learner { perceptron: &mut perceptron, example };
                self.run(&words, &mut example.guesses.clone(), learner);
            }
        }
        perceptron.to_bytes()
    }
}

struct Learner<'a> {
    perceptron: &'a mut Perceptron<CLASSES>,
    example: &'a Example,
}

impl Scorer for Learner<'_> {
    fn score<const F: usize>(&mut self, at: usize, features: &[u32; F]) -> [i16; CLASSES] {
        let Example { words, rows, source, .. } = self.example;
        let (allowed, right) = (words[at].tags.into(), 1 << rows[at].tag as u64);
        self.perceptron.learn_from(*source != Source::Treebank, features, allowed, right)
    }
}

//! Trains the two sweeps of the tagger.

use super::example::{Example, FOLDS, epochs};
use super::perceptron::{Perceptron, Settings, write};
use super::random::Random;
use crate::Tag;
use crate::model::table::Table;
use crate::model::tags::{self, CLASSES};

/// Writes both tables, and leaves each example with tags guessed as on unseen text.
pub(super) fn train(examples: &mut [Example], out: &mut Vec<u8>) {
    for sweep in [Sweep::Draft, Sweep::Revision] {
        write(&sweep.learn(examples.iter().collect(), 10), out);
        let others = |fold| examples.iter().filter(|example| example.fold != fold).collect();
        let tables: Vec<_> = (0..FOLDS).map(|fold| sweep.learn(others(fold), 3)).collect();
        for Example { words, guesses, fold, .. } in examples.iter_mut() {
            let (table, allowed) = (&tables[*fold], |at: usize| u64::from(words[at].tags));
            match sweep {
                Sweep::Draft => tags::draft(words, guesses, |at, features| {
                    Tag::ALL[table.choose(features, allowed(at))]
                }),
                Sweep::Revision => tags::revise(words, guesses, |at, features| {
                    Tag::ALL[table.choose(features, allowed(at))]
                }),
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Sweep {
    Draft,
    Revision,
}

impl Sweep {
    fn settings(self) -> Settings {
        match self {
            Self::Draft => Settings {
                bits: 16,
                margin: 40,
                unit: 20,
                floor: 2,
            },
            Self::Revision => Settings {
                bits: 18,
                margin: 40,
                unit: 15,
                floor: 2,
            },
        }
    }

    fn learn(self, examples: Vec<&Example>, epoch_count: usize) -> Table<CLASSES> {
        let mut perceptron = Perceptron::new(self.settings());
        let mut random = Random(4);
        for (_, example) in epochs(examples, epoch_count) {
            let words = example.words_with_gaps(&mut random);
            let mut chosen = example.guesses.clone();
            let allowed = |at: usize| u64::from(words[at].tags);
            let right = |at: usize| 1 << example.rows[at].tag as u64;
            match self {
                Self::Draft => tags::draft(&words, &mut chosen, |at, features| {
                    Tag::ALL[perceptron.learn(features, allowed(at), right(at))]
                }),
                Self::Revision => tags::revise(&words, &mut chosen, |at, features| {
                    Tag::ALL[perceptron.learn(features, allowed(at), right(at))]
                }),
            }
        }
        perceptron.finish()
    }
}

//! One corpus, ready to be taught on.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use termsift_rank::unithood::{Pair, Thresholds};
use termsift_rank::{Analysis, CandidateId, Settings, Smoothing};

use crate::examples;

/// Beyond these, nearly all pairs are met once.
const MOST_PAIRS: usize = 20_000;

/// Something that a lesson quotes of the corpus.
#[derive(Clone)]
pub(crate) enum Fact {
    Text(String),
    /// Which of several wordings, or of a prediction's options, is true here.
    Case(usize),
}

pub(crate) type FactGroup = Vec<(&'static str, Fact)>;

pub struct Course<'a> {
    /// With the user's settings, as the figures show it.
    pub(crate) shown: &'a Analysis,
    /// How many candidates the plots cover.
    pub(crate) plotted: usize,
    /// Sound terms, the soundest first.
    pub(crate) terms: Vec<CandidateId>,
    /// The candidate whose scores are on show, which no exercise may use.
    pub(crate) selected: Option<CandidateId>,
    pub(crate) facts: RefCell<HashMap<String, FactGroup>>,
    raw: OnceCell<Analysis>,
    pairs: OnceCell<Vec<Pair>>,
}

impl<'a> Course<'a> {
    pub fn new(analysis: &'a Analysis, plotted: usize) -> Self {
        Self {
            shown: analysis,
            plotted,
            terms: examples::terms(analysis),
            selected: None,
            facts: RefCell::default(),
            raw: OnceCell::new(),
            pairs: OnceCell::new(),
        }
    }

    pub fn selecting(self, selected: Option<CandidateId>) -> Self {
        Self { selected, ..self }
    }

    /// The key of the candidate that the lessons work through.
    pub fn example_key(&self) -> Option<String> {
        self.terms.first().map(|&a| self.shown.key(a))
    }

    /// The same candidates, scored by the formulas as the lessons give them, but for `change`.
    pub(crate) fn scored(&self, change: impl FnOnce(&mut Settings)) -> Analysis {
        let mut settings = Settings::default();
        change(&mut settings);
        self.shown.rescored(&settings)
    }

    /// What problems are set on: raw counts, which a calculator can handle.
    pub(crate) fn raw(&self) -> &Analysis {
        self.raw.get_or_init(|| self.scored(|settings| settings.smoothing = Smoothing::Raw))
    }

    /// The most frequent first, each judged by the rule as the lessons give it.
    pub(crate) fn pairs(&self) -> &[Pair] {
        self.pairs.get_or_init(|| {
            let mut pairs = self.shown.pairs(MOST_PAIRS);
            for Pair { assessment, .. } in &mut pairs {
                *assessment =
                    termsift_rank::unithood::assess(assessment.counts, &Thresholds::default());
            }
            pairs
        })
    }
}

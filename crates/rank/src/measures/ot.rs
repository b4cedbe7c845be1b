//! OT, the Odds of Termhood: the termhood paper's equation 14, OT = Σ log O_i.

use std::f64::consts::LN_10;

use serde::{Deserialize, Serialize};

use super::Definition;
use crate::counts::Both;
use crate::evidence::{Evidence, Observation, Probability};
use crate::facts::Facts;
use crate::ids::CandidateId;
use crate::math::{at_least_half, log1p, sum};
use crate::settings::{Smoothing, Weighting};

pub(super) const DEFINITION: Definition = Definition {
    label: "OT",
    description: "Odds of Termhood: the summed log-odds of seven evidences",
    scores: |facts| {
        let scorer = Scorer::new(facts);
        facts.each(|a| scorer.parts(a).score)
    },
    scores_alike: |a, b| {
        (a.settings.evidences, a.settings.smoothing) == (b.settings.evidences, b.settings.smoothing)
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ot {
    pub observed: Both<Observation>,
    pub odds: [Odds; Evidence::ALL.len()],
    /// The sum of the contributions.
    pub score: f64,
}

/// One evidence's part in OT.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub evidence: Evidence,
    /// The base-10 logarithm of the quantity in each corpus.
    pub log_quantity: Both<f64>,
    /// log O_i: the first of those less the second.
    pub log_odds: f64,
    pub weighting: Weighting,
    /// The weight times the log-odds, or 0 if the evidence is switched off.
    pub contribution: f64,
}

impl Odds {
    /// The quantity in each corpus.
    pub fn quantity(&self) -> Both<f64> {
        self.log_quantity.map(libm::exp10)
    }
}

pub(crate) struct Scorer<'a> {
    facts: &'a Facts,
    /// Σ log(1 − P(b)) over all candidates.
    log_all_absent: Both<f64>,
}

impl<'a> Scorer<'a> {
    pub(crate) fn new(facts: &'a Facts) -> Self {
        let log_all_absent = facts.candidates.ids().fold(Both::default(), |total, a| {
            let chances = probabilities(facts, facts.counts.f(a));
            total.zip(chances).map(|(total, chance): (f64, _)| total + log_absent(chance))
        });
        Self { facts, log_all_absent }
    }

    pub(crate) fn parts(&self, a: CandidateId) -> Ot {
        let observed = self.observe(a);
        let odds = Evidence::ALL.map(|evidence| {
            let log_quantity = observed.as_ref().map(|seen| evidence.log_quantity(seen));
            let log_odds = log_quantity.domain - log_quantity.contrast;
            let weighting = self.facts.settings.evidences[evidence as usize];
            let contribution = if weighting.on { weighting.weight * log_odds } else { 0.0 };
            Odds { evidence, log_quantity, log_odds, weighting, contribution }
        });
        Ot { observed, odds, score: sum(odds.iter().map(|odds| odds.contribution)) }
    }

    fn observe(&self, a: CandidateId) -> Both<Observation> {
        let Facts { candidates, counts, .. } = self.facts;
        let own = probabilities(self.facts, counts.f(a));
        let head = probabilities(self.facts, counts.word_f(candidates.head(a)));
        let sides = counts.of(a).zip(counts.sizes).zip(own.zip(head)).zip(self.log_all_absent);
        sides.map(|(((count, size), (candidate, head)), log_all_absent)| Observation {
            count,
            words: size.words,
            documents: size.documents,
            candidate,
            head: (candidates.length(a) > 1).then_some(head),
            log_others_absent: log_all_absent - log_absent(candidate),
        })
    }
}

fn probabilities(Facts { counts, settings, .. }: &Facts, f: Both<u32>) -> Both<Probability> {
    f.zip(counts.fits.as_ref()).zip(counts.sizes).map(|((f, fit), size)| {
        let smoothed = match settings.smoothing {
            Smoothing::ZipfMandelbrot => fit.smooth(f),
            Smoothing::Raw => at_least_half(f),
        };
        Probability { f, smoothed, p: (smoothed / f64::from(size.words)).min(0.5) }
    })
}

fn log_absent(chance: Probability) -> f64 {
    log1p(-chance.p) / LN_10
}

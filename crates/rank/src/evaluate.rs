//! Scores rankings against a gold list.
//!
//! Each candidate, in rank order, gives every one of its forms as an answer. Case and spacing are
//! ignored, and an answer counts only the first time.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::analysis::Analysis;
use crate::evidence::Evidence;
use crate::ids::CandidateId;
use crate::lists::Lists;
use crate::math::sum;
use crate::measures::{Measure, log_odds};
use crate::statistics::Column;
use crate::text::plain;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quality {
    /// F1 of the first n answers, n being the size of the gold list.
    pub f1: f64,
    /// Average precision over the whole gold list; a term never found adds 0.
    pub ap: f64,
    /// Precision of the first 100 answers.
    pub p100: f64,
    /// The share of the gold list that is found at any rank.
    pub recall: f64,
}

/// The state after the first `k` answers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CurvePoint {
    pub k: usize,
    pub precision: f64,
    pub recall: f64,
}

/// OT with one evidence switched off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeftOut {
    pub evidence: Evidence,
    pub quality: Quality,
    /// OT's ap as it is set, less its ap without this evidence.
    pub ap_added: f64,
    /// The same for f1.
    pub f1_added: f64,
}

/// A gold term that is not among the first n answers, n being the size of the gold list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missed {
    pub term: String,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// It is a form of this candidate, which has this rank.
    RankedLow {
        rank: u32,
        candidate: CandidateId,
    },
    NotACandidate,
    NotInText,
}

/// An analysis matched with a gold list, ready to judge any measure.
pub struct Evaluation {
    analysis: Analysis,
    /// The plain gold terms, sorted. An answer with a number below their count is that term.
    gold: Vec<String>,
    /// For each candidate, the numbers of its plain forms.
    answers: Lists<u32>,
    distinct_answers: usize,
}

impl Evaluation {
    pub fn new(analysis: &Analysis, gold: &[impl AsRef<str>]) -> Self {
        let terms = gold.iter().map(|term| plain(term.as_ref())).filter(|term| !term.is_empty());
        let gold = Vec::from_iter(terms.collect::<BTreeSet<String>>());
        let mut numbers: FxHashMap<String, u32> = gold.iter().cloned().zip(0..).collect();
        let mut answers = Lists::new();
        for a in analysis.ids() {
            answers.push(analysis.forms(a).iter().map(|form| {
                let next = numbers.len() as u32;
                *numbers.entry(plain(&form.text)).or_insert(next)
            }));
        }
        Self { analysis: analysis.clone(), gold, answers, distinct_answers: numbers.len() }
    }

    /// The number of distinct gold terms.
    pub fn gold_size(&self) -> usize {
        self.gold.len()
    }

    /// Whether one of the candidate's forms is a gold term.
    pub fn is_gold(&self, a: CandidateId) -> bool {
        self.answers[a].iter().any(|&answer| self.is_hit(answer))
    }

    /// How many of the candidate's distinct forms are gold terms, and how many it has.
    pub fn hits(&self, a: CandidateId) -> (u32, u32) {
        let forms: BTreeSet<u32> = self.answers[a].iter().copied().collect();
        (forms.iter().filter(|&&answer| self.is_hit(answer)).count() as u32, forms.len() as u32)
    }

    pub fn quality(&self, measure: Measure) -> Quality {
        self.quality_of(&self.analysis.column(measure).order)
    }

    /// The quality of any list of candidates, such as a ranking after a display filter.
    pub fn quality_of(&self, order: &[CandidateId]) -> Quality {
        let hits = self.answers_in(order).zip(1..).filter(|((_, answer), _)| self.is_hit(*answer));
        let ranks: Vec<usize> = hits.map(|(_, rank)| rank).collect();
        let found_by = |k: usize| ranks.partition_point(|&rank| rank <= k) as f64;
        let precisions = ranks.iter().zip(1..).map(|(&rank, found)| f64::from(found) / rank as f64);
        let size = self.gold.len().max(1) as f64;
        Quality {
            f1: found_by(self.gold.len()) / size,
            ap: sum(precisions) / size,
            p100: found_by(100) / 100.0,
            recall: ranks.len() as f64 / size,
        }
    }

    /// Precision at k and the precision-recall curve in one: every k up to 100, then steps of
    /// about 1%, and the last answer.
    pub fn curve(&self, measure: Measure) -> Vec<CurvePoint> {
        let mut answers = self.answers_in(&self.analysis.column(measure).order).zip(1..).peekable();
        let (mut points, mut found, mut next) = (Vec::new(), 0.0, 1);
        while let Some(((_, answer), k)) = answers.next() {
            found += f64::from(self.is_hit(answer));
            if k == next || answers.peek().is_none() {
                let recall = found / self.gold.len().max(1) as f64;
                points.push(CurvePoint { k, precision: found / k as f64, recall });
                next = k + (k / 100).max(1);
            }
        }
        points
    }

    /// A row for each evidence that is switched on.
    pub fn leave_one_out(&self) -> Vec<LeftOut> {
        let (log_odds, whole) = (log_odds(&self.analysis.facts), self.quality(Measure::Ot));
        let weightings = &self.analysis.settings().evidences;
        let used =
            || Evidence::ALL.into_iter().filter(|&evidence| weightings[evidence as usize].on);
        let without = |evidence| {
            let others = || used().filter(|&other| other != evidence).map(|other| other as usize);
            let scores =
                log_odds.iter().map(|odds| sum(others().map(|i| weightings[i].weight * odds[i])));
            let quality = self.quality_of(&Column::new(scores.collect()).order);
            LeftOut {
                evidence,
                quality,
                ap_added: whole.ap - quality.ap,
                f1_added: whole.f1 - quality.f1,
            }
        };
        used().map(without).collect()
    }

    /// Those ranked low come first, by rank; then those that are no candidate; then the absent.
    pub fn missed(&self, measure: Measure) -> Vec<Missed> {
        let column = self.analysis.column(measure);
        let mut found = vec![None; self.gold.len()];
        for (at, (candidate, answer)) in self.answers_in(&column.order).enumerate() {
            if let Some(slot) = found.get_mut(answer as usize) {
                *slot = Some((at, candidate));
            }
        }
        let miss = |(term, found): (&String, Option<(usize, CandidateId)>)| {
            let reason = match found {
                Some((at, _)) if at < self.gold.len() => return None,
                Some((_, candidate)) => {
                    Reason::RankedLow { rank: column.ranks[candidate], candidate }
                }
                None if self.analysis.facts.text.has_written(term) => Reason::NotACandidate,
                None => Reason::NotInText,
            };
            Some(Missed { term: term.clone(), reason })
        };
        let mut missed: Vec<Missed> = self.gold.iter().zip(found).filter_map(miss).collect();
        missed.sort_by_key(|missed| missed.reason);
        missed
    }

    fn is_hit(&self, answer: u32) -> bool {
        (answer as usize) < self.gold.len()
    }

    /// Each distinct answer with the candidate that first gave it.
    fn answers_in(&self, order: &[CandidateId]) -> impl Iterator<Item = (CandidateId, u32)> {
        let mut given = vec![false; self.distinct_answers];
        let all =
            order.iter().flat_map(|&a| self.answers[a].iter().map(move |&answer| (a, answer)));
        all.filter(move |&(_, answer)| !std::mem::replace(&mut given[answer as usize], true))
    }
}

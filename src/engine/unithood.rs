//! The pairs that unithood judged, and the user's marks on them.

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_project::{Mark, Marks};
use termsift_rank::unithood::{self, Assessment, Contingency, Fit, Marked, Pair, PairCounts};
use termsift_rank::{Analysis, CountSource};

use super::Session;
use crate::rpc::{Query, routes};

const MOST_PLOTTED: usize = 1000;

routes!(Session: GetPairs, GetPairPoints, Assess, GetContingency, FitThresholds);

/// The marks whose pairs the corpus has, each with its pair as judged now.
fn marked<'a>(analysis: &'a Analysis, marks: &'a Marks) -> impl Iterator<Item = (Pair, &'a Mark)> {
    let pairs = analysis.judge_written(marks.pairs.iter().map(|mark| &mark.pair));
    pairs.into_iter().zip(&marks.pairs).filter_map(|(pair, mark)| Some((pair?, mark)))
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum PairFilter {
    #[default]
    All,
    Merged,
    Apart,
    JoinedNames,
    Marked,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetPairs {
    pub filter: PairFilter,
    pub search: String,
    pub range: Range<usize>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Pairs {
    /// All that were judged, and how many of the most frequent the table covers.
    pub judged: usize,
    pub listed: usize,
    pub merged: usize,
    pub remote: usize,
    /// How many pass the filter.
    pub total: usize,
    pub first: usize,
    pub rows: Vec<(Pair, Option<Mark>)>,
}

impl Query for GetPairs {
    type State = Session;
    type Answer = Pairs;

    fn answer(self, session: &mut Session) -> Pairs {
        let marks = session.marks.clone();
        let Some((analysis, all)) = session.pairs() else { return Pairs::default() };
        let marked: Vec<_> = marked(analysis, &marks).collect();
        let mark_on: HashMap<_, _> =
            marked.iter().map(|(pair, mark)| ((&pair.whole, &pair.left), *mark)).collect();
        let search = self.search.trim().to_lowercase();
        let keeps = |pair: &&Pair| {
            let passes = match self.filter {
                PairFilter::All | PairFilter::Marked => true,
                PairFilter::Merged => pair.merged,
                PairFilter::Apart => !pair.merged,
                PairFilter::JoinedNames => pair.merged && pair.proper_name,
            };
            passes && (search.is_empty() || pair.whole.to_lowercase().contains(&search))
        };
        let kept: Vec<&Pair> = match self.filter {
            PairFilter::Marked => marked.iter().map(|(pair, _)| pair).filter(keeps).collect(),
            _ => all.iter().filter(keeps).collect(),
        };
        let first = self.range.start.min(kept.len());
        let row = |&pair: &&Pair| {
            (pair.clone(), mark_on.get(&(&pair.whole, &pair.left)).map(|&mark| mark.clone()))
        };
        Pairs {
            judged: analysis.pair_count(),
            listed: all.len(),
            merged: all.iter().filter(|pair| pair.merged).count(),
            remote: all.iter().filter(|pair| pair.source == CountSource::Remote).count(),
            total: kept.len(),
            first,
            rows: kept[first..self.range.end.min(kept.len())].iter().map(row).collect(),
        }
    }
}

/// The most frequent pairs.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetPairPoints;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct PairPoint {
    pub whole: String,
    pub mi: f64,
    pub idr: Option<f64>,
    pub merged: bool,
    /// It is below the floor on n_s.
    pub too_rare: bool,
    pub sentence: Option<usize>,
}

impl Query for GetPairPoints {
    type State = Session;
    type Answer = Vec<PairPoint>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let pairs = session.pairs().into_iter().flat_map(|(_, pairs)| pairs);
        let point = |Pair { whole, assessment, merged, sentence, .. }: &Pair| PairPoint {
            whole: whole.clone(),
            mi: assessment.uh.mi,
            idr: assessment.uh.idr,
            merged: *merged,
            too_rare: !merged && assessment.clause == unithood::Clause::TooRare,
            sentence: *sentence,
        };
        pairs.take(MOST_PLOTTED).map(point).collect()
    }
}

/// What the current thresholds make of counts typed in.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Assess(pub PairCounts);

impl Query for Assess {
    type State = Session;
    type Answer = Assessment;

    fn answer(self, session: &mut Session) -> Assessment {
        unithood::assess(self.0, &session.engine.settings.unithood)
    }
}

fn marked_counts(session: &Session) -> Vec<Marked> {
    let marked = session.analysis.iter().flat_map(|analysis| marked(analysis, &session.marks));
    marked.map(|(pair, mark)| (pair.assessment.counts, mark.is_unit)).collect()
}

/// The rule against the marks. Overrides do not count, or the rule would be right by decree.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetContingency;

impl Query for GetContingency {
    type State = Session;
    type Answer = Contingency;

    fn answer(self, session: &mut Session) -> Contingency {
        Contingency::of(&marked_counts(session), &session.engine.settings.unithood)
    }
}

#[derive(Serialize, Deserialize)]
pub struct FitThresholds;

impl Query for FitThresholds {
    type State = Session;
    type Answer = Fit;

    fn answer(self, session: &mut Session) -> Fit {
        unithood::fit(&marked_counts(session), &session.engine.settings.unithood)
    }
}

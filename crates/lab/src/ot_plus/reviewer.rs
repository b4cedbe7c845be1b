//! Simulated reviewers, who work down the ranking while it learns from their verdicts.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use termsift_rank::evaluate::Evaluation;
use termsift_rank::learned::Verdict;
use termsift_rank::{Analysis, CandidateId, Engine, Measure};

const VERDICTS: usize = 100;
const VERDICTS_A_REFIT: usize = 10;
const READ_FOR_PRECISION: usize = 500;
const READ_FOR_VARIETY: usize = 55;
const FAVOURITE_WORDS: usize = 2;

/// The share of the next rows of which something holds.
pub(super) struct Shares {
    pub without_learning: f64,
    pub with_learning: f64,
}

/// A reviewer who knows the gold list. The shares are of terms.
pub(super) fn exact_review(engine: &Engine, gold: &[String]) -> Result<Shares> {
    let evaluation = Evaluation::new(&engine.clone().analyse()?, gold);
    let is_gold = |a| evaluation.is_gold(a);
    review(engine, is_gold, is_gold, READ_FOR_PRECISION)
}

/// One who also accepts whatever holds one of the two words that the top of the ranking repeats
/// most. The shares are of rows with those words.
pub(super) fn lenient_review(engine: &Engine, gold: &[String]) -> Result<Shares> {
    let analysis = engine.clone().analyse()?;
    let words = |a| analysis.key(a).split(' ').map(String::from).collect::<Vec<_>>();
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for word in unjudged(&analysis, &[]).take(VERDICTS).flat_map(words) {
        *counts.entry(word).or_default() += 1;
    }
    let mut favourites: Vec<&String> = counts.keys().collect();
    favourites.sort_by_key(|&word| Reverse(counts[word]));
    favourites.truncate(FAVOURITE_WORDS);
    let is_favoured = |a| words(a).iter().any(|word| favourites.contains(&word));
    let evaluation = Evaluation::new(&analysis, gold);
    review(engine, |a| is_favoured(a) || evaluation.is_gold(a), is_favoured, READ_FOR_VARIETY)
}

fn review(
    engine: &Engine,
    accepts: impl Fn(CandidateId) -> bool,
    is_counted: impl Fn(CandidateId) -> bool,
    rows: usize,
) -> Result<Shares> {
    let (mut engine, mut judged) = (engine.clone(), Vec::new());
    let unaided = engine.analyse()?;
    for _ in 0..VERDICTS / VERDICTS_A_REFIT {
        let next: Vec<_> = unjudged(&engine.analyse()?, &judged).take(VERDICTS_A_REFIT).collect();
        let verdict = |&a| Verdict { term: unaided.term(a).into(), accepted: accepts(a) };
        engine.verdicts.extend(next.iter().map(verdict));
        judged.extend(next);
    }
    let share = |analysis: &Analysis| {
        unjudged(analysis, &judged).take(rows).filter(|&a| is_counted(a)).count() as f64
            / rows as f64
    };
    Ok(Shares { without_learning: share(&unaided), with_learning: share(&engine.analyse()?) })
}

fn unjudged(analysis: &Analysis, judged: &[CandidateId]) -> impl Iterator<Item = CandidateId> {
    analysis.column(Measure::OtPlus).order.iter().copied().filter(|a| !judged.contains(a))
}

//! Which remote page counts to fetch next.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::Analysis;
use crate::ids::CandidateId;
use crate::measures::ThScorer;
use crate::pages::{CountSource, Query, Remote, identity};
use crate::statistics::PLOTTED;

/// How many queries a run may send, and how many it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    pub total: usize,
    pub spent: usize,
}

impl Analysis {
    /// Up to `batch` queries that the remote source has neither answered nor failed: those of the
    /// most frequent pairs, then NGD for the selected candidate, then NGD for the frequent
    /// candidates whose ACC is the largest share of TH. Empty once nothing more is wanted.
    ///
    /// A corpus has pairs enough for any budget, so its last third goes to NGD first.
    pub fn next_queries(
        &self,
        budget: Budget,
        batch: usize,
        selected: Option<CandidateId>,
    ) -> Vec<Query> {
        let pairs = |wanted: &mut Wanted| {
            let mut judge = self.judge();
            wanted.add(
                self.units
                    .meetings(&self.facts.text)
                    .into_iter()
                    .map(|meeting| judge.queries(meeting)),
            );
        };
        let similarities = |wanted: &mut Wanted| {
            let scorer = ThScorer::new(&self.facts);
            let candidates = selected.into_iter().chain(self.by_share_of_acc(&scorer));
            wanted.add(candidates.flat_map(|a| self.similarity_queries(a, &scorer)));
        };
        let for_pairs = (budget.total - budget.total / 3).saturating_sub(budget.spent);
        let (left, order): (_, [Adder; 2]) = match for_pairs {
            0 => (budget.total.saturating_sub(budget.spent), [&similarities, &pairs]),
            _ => (for_pairs, [&pairs, &similarities]),
        };
        self.wanted(batch.min(left), |wanted| {
            for add in order {
                if !wanted.is_full() {
                    add(wanted);
                }
            }
        })
    }

    fn wanted(&self, limit: usize, fill: impl FnOnce(&mut Wanted)) -> Vec<Query> {
        let Some(remote) = &self.facts.remote else { return Vec::new() };
        let mut wanted = Wanted { remote, limit, queries: Vec::new(), seen: FxHashSet::default() };
        fill(&mut wanted);
        wanted.queries
    }

    fn by_share_of_acc(&self, scorer: &ThScorer) -> Vec<CandidateId> {
        let frequent =
            self.most_frequent(PLOTTED).into_iter().filter(|&a| self.counts(a).domain.f > 1);
        let share = |a| {
            let th = scorer.parts(a);
            (a, th.acc / th.score)
        };
        let mut shares: Vec<(CandidateId, f64)> = frequent.map(share).collect();
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        shares.into_iter().map(|(a, _)| a).collect()
    }

    /// The queries of each similarity, the weightiest context word first.
    fn similarity_queries(
        &self,
        a: CandidateId,
        scorer: &ThScorer,
    ) -> impl Iterator<Item = Vec<Query>> + use<'_> {
        let candidates = &self.facts.candidates;
        let mut keys: Vec<_> = candidates.context(a).iter().map(|word| word.key).collect();
        keys.sort_by(|&a, &b| scorer.word_weight(b).total_cmp(&scorer.word_weight(a)));
        keys.into_iter().map(move |key| {
            let (a, c) = (candidates.term(a).to_string(), candidates.word_form(key).to_string());
            vec![vec![a.clone()], vec![c.clone()], vec![a, c]]
        })
    }
}

type Adder<'a> = &'a dyn Fn(&mut Wanted);

struct Wanted<'a> {
    remote: &'a Remote,
    limit: usize,
    queries: Vec<Query>,
    seen: FxHashSet<String>,
}

impl Wanted<'_> {
    fn is_full(&self) -> bool {
        self.queries.len() >= self.limit
    }

    /// A group holds the queries of one decision or similarity. If one failed, the rest are no use.
    fn add(&mut self, groups: impl Iterator<Item = Vec<Query>>) {
        for group in groups {
            if group.iter().any(|query| self.remote.count(query) == Err(CountSource::FellBack)) {
                continue;
            }
            for query in group {
                if self.is_full() {
                    return;
                }
                if self.remote.count(&query).is_err() && self.seen.insert(identity(&query)) {
                    self.queries.push(query);
                }
            }
        }
    }
}

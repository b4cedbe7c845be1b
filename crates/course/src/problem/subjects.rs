//! Chooses what a problem is about. An exercise never gets the subject of the worked example.

use serde::{Deserialize, Serialize};
use termsift_rank::CandidateId;
use termsift_rank::unithood::{Clause, Pair};

use super::Skill;
use crate::{Course, examples};

/// Exercises draw on this many of the soundest subjects.
const POOL: usize = 16;
/// With more context words than this, TH and NCV take too long by hand.
const FEW_CONTEXT_WORDS: usize = 3;
/// A more frequent candidate seldom has so few.
const RARE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    Example,
    /// Another, by a seed. Consecutive seeds give different ones, as far as there are any.
    Drawn(u32),
}

impl Subject {
    /// The first of `pool` for the example, and else one of the next few.
    pub(super) fn among<T>(self, pool: impl IntoIterator<Item = T>, skill: Skill) -> Option<T> {
        let mut pool: Vec<T> = pool.into_iter().take(POOL).collect();
        let at = match self {
            Self::Example => 0,
            Self::Drawn(seed) => {
                let others = pool.len().checked_sub(1)? as u64;
                1 + (u64::from(seed) + skill as u64).checked_rem(others)? as usize
            }
        };
        (at < pool.len()).then(|| pool.swap_remove(at))
    }
}

impl Course<'_> {
    fn unselected(
        &self,
        pool: impl IntoIterator<Item = CandidateId>,
    ) -> impl Iterator<Item = CandidateId> {
        let pool = pool.into_iter().enumerate();
        pool.filter(|&(at, a)| at == 0 || Some(a) != self.selected).map(|(_, a)| a)
    }

    pub(super) fn term(&self, subject: Subject, skill: Skill) -> Option<CandidateId> {
        subject.among(self.unselected(self.terms.iter().copied()), skill)
    }

    /// A frequent word that the reference corpus has too, the most technical first.
    pub(super) fn word(&self, subject: Subject, skill: Skill) -> Option<CandidateId> {
        let words = examples::words_by_lean(self.shown).into_iter().rev();
        subject
            .among(self.unselected(words.filter(|&a| self.shown.counts(a).contrast.f > 0)), skill)
    }

    /// A term with few context words.
    pub(super) fn brief_term(&self, subject: Subject, skill: Skill) -> Option<CandidateId> {
        let rare = self.terms.iter().filter(|&&a| self.shown.counts(a).domain.f <= RARE);
        let tried = rare.take(3 * POOL).chain(self.terms.iter().take(3));
        let (mut pool, mut brief) = (Vec::new(), 0);
        for &a in tried {
            if brief < POOL / 2 && pool.iter().all(|&(_, other)| other != a) {
                let words = self.shown.explain(a).th.context.len();
                // One with none would leave most steps out.
                let effort = if words == 0 { usize::MAX } else { words.max(FEW_CONTEXT_WORDS) };
                brief += usize::from(effort == FEW_CONTEXT_WORDS);
                pool.push((effort, a));
            }
        }
        pool.sort_by_key(|&(effort, _)| effort);
        pool.truncate(brief.max(3));
        subject.among(self.unselected(pool.into_iter().map(|(_, a)| a)), skill)
    }

    /// A frequent pair. The example has a high MI, the surest sign of a unit, and the others take the clauses in turn.
    pub(super) fn pair(&self, subject: Subject) -> Option<&Pair> {
        use Clause::{Dependent, HighMi, Independent, LowMi, TooRare, Unbalanced};
        let settled_by =
            |clause| self.pairs().iter().filter(move |pair| pair.assessment.clause == clause);
        let mut by_clause = [HighMi, Independent, Unbalanced, Dependent, LowMi].map(settled_by);
        let mut pool = Vec::new();
        for _ in 0..POOL {
            pool.extend(by_clause.iter_mut().filter_map(Iterator::next));
        }
        let wanting = 3_usize.saturating_sub(pool.len());
        pool.extend(settled_by(TooRare).take(wanting));
        subject.among(pool, Skill::Unithood)
    }
}

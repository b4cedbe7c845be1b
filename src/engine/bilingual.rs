//! What the translations call a term, and where.

use serde::{Deserialize, Serialize};
pub use termsift::internal::{
    AlignmentSummary, CONVINCING, Equivalent, InconsistentTerm, NoPairs, ParallelConcordance,
    ParallelLine, Stretch, UsedTranslation,
};
pub use termsift_align::{Evidence, STARTING_ODDS};
use termsift_project::Term;

use super::Session;
use crate::rpc::{Query, routes};

routes!(Session: GetAlignment, GetEquivalents, GetParallelConcordance, GetTargetTerm, GetInconsistentTranslations);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetAlignment;

impl Query for GetAlignment {
    type State = Session;
    type Answer = Result<AlignmentSummary, NoPairs>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        session.alignment_summary()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SourceTerm {
    /// A key, or any written phrase.
    pub name: String,
    /// Takes in its concept's other terms, and the variants that are folded into it.
    pub folded: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetEquivalents(pub SourceTerm);

impl Query for GetEquivalents {
    type State = Session;
    type Answer = Result<Vec<Equivalent>, NoPairs>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        session.equivalents(&self.0.name, self.0.folded)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetParallelConcordance {
    pub source: SourceTerm,
    /// The words to mark in the translations.
    pub equivalent: String,
    pub limit: usize,
}

impl Query for GetParallelConcordance {
    type State = Session;
    type Answer = Result<ParallelConcordance, NoPairs>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let SourceTerm { name, folded } = self.source;
        session.parallel_concordance(&name, folded, &self.equivalent, self.limit)
    }
}

/// The term that words selected in a translation make.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetTargetTerm(pub SourceTerm, pub String);

impl Query for GetTargetTerm {
    type State = Session;
    type Answer = Result<Term, NoPairs>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        session.target_term(&self.0.name, self.0.folded, &self.1)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetInconsistentTranslations;

impl Query for GetInconsistentTranslations {
    type State = Session;
    type Answer = Result<Vec<InconsistentTerm>, NoPairs>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        session.inconsistent_translations()
    }
}

//! Candidates that name one thing. Linking them changes no score.

use super::Analysis;
use crate::ids::CandidateId;

impl Analysis {
    /// The candidate's other spellings, abbreviations and long forms.
    pub fn variants(&self, a: CandidateId) -> Vec<CandidateId> {
        self.facts.variants().group(a).iter().copied().filter(|&b| b != a).collect()
    }

    /// Whether the candidate folds into a variant: the commonest spelling of the long form.
    pub fn is_folded(&self, a: CandidateId) -> bool {
        self.facts.variants().group(a).first().is_some_and(|&lead| lead != a)
    }

    /// Whether the text defines the candidate as short for another.
    pub fn is_abbreviation(&self, a: CandidateId) -> bool {
        self.facts.variants().long_forms.contains_key(&a)
    }
}

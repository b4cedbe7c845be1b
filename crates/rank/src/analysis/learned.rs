//! What OT+ offers beyond a score.

use super::Analysis;
use crate::ids::CandidateId;
use crate::learned::{EvidenceTable, Meaning, OtPlus, WordList, chance};
use crate::measures::{Measure, ot_plus};

impl Analysis {
    /// The measures that can be computed: all but OT+ when the engine has no model.
    pub fn measures(&self) -> Vec<Measure> {
        Measure::ALL
            .iter()
            .copied()
            .filter(|&measure| measure != Measure::OtPlus || self.facts.model.is_some())
            .collect()
    }

    /// `None` without a model.
    pub fn explain_ot_plus(&self, a: CandidateId) -> Option<OtPlus> {
        ot_plus::parts(&self.facts, a)
    }

    /// What its words mean. `None` without a model, or if its word list knows none of them.
    pub fn meaning(&self, a: CandidateId) -> Option<Meaning> {
        ot_plus::learned(&self.facts)?.meaning(&self.facts.candidates, a)
    }

    /// What OT+ would go by, for training it.
    pub fn evidence_table(&self, list: &WordList) -> EvidenceTable {
        EvidenceTable::new(&ot_plus::inputs(&self.facts), list)
    }

    /// The rank by OT+ at which to stop reading: where the F1 that the chances predict is highest.
    pub fn suggested_stop(&self) -> Option<usize> {
        self.facts.model.as_ref()?;
        let column = self.column(Measure::OtPlus);
        let expected_terms: f64 = column.scores.iter().copied().map(chance).sum();
        let mut found = 0.0;
        let f1 = column.order.iter().zip(1..).map(|(&a, read)| {
            found += chance(column.scores[a]);
            (read, found / (read as f64 + expected_terms))
        });
        f1.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(read, _)| read)
    }
}

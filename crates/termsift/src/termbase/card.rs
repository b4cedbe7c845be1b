//! One row in hand, with what the documents offer for it.

use serde::{Deserialize, Serialize};
use termsift_project::{Concept, Quotation};
use termsift_rank::Place;

use crate::list::{Grouping, TermRow};
use crate::session::Session;

const MOST_CONTEXTS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConceptCard {
    /// Without scores.
    pub row: TermRow,
    /// What an export would hold once the row is accepted, in the order of `row.concept.terms`.
    pub concept: Concept,
    /// The sentences that define it, the best first.
    pub definitions: Vec<Quotation>,
    /// Good contexts for its first term.
    pub contexts: Vec<Quotation>,
}

impl Session {
    /// For the row that holds what has this key, or is written so.
    pub fn card(&self, name: &str, folded: bool) -> Option<ConceptCard> {
        let reviewed = self.reviewed.as_ref()?;
        let grouping = Grouping::new(reviewed, folded, true);
        let group = grouping.group(grouping.find(name, reviewed)?, reviewed);
        let keyed = reviewed.proposed(&group);
        // A text often defines only the long form, or only the abbreviation.
        let variants = group.members().iter().flat_map(|&a| reviewed.analysis.variants(a));
        let others = variants.filter(|b| !group.members().contains(b));
        let mut places: Vec<Place> =
            keyed.found.iter().flat_map(|it| reviewed.places(it)).collect();
        places.extend(others.flat_map(|b| reviewed.analysis.concordance(b)));
        places.sort_by_key(|place| place.passage.sentence);
        let own = keyed.found.first().map(|found| reviewed.places(found)).unwrap_or_default();
        let (row, mut concept) = (TermRow::new(&group, &[], reviewed), reviewed.completed(&keyed));
        concept.terms.sort_by_key(|term| row.concept.terms.iter().position(|it| it.is(term)));
        Some(ConceptCard {
            row,
            concept,
            definitions: reviewed.definitions(&places),
            contexts: reviewed.contexts(&own, MOST_CONTEXTS),
        })
    }
}

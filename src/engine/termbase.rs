//! What the Review, Glossary and Read views show of concepts and documents.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift::internal::{
    ConceptCard, DocumentPart, GlossaryFilter, GlossaryRows, ReadRequest, UsageReport,
};

use super::Session;
use crate::rpc::{Query, routes};

routes!(Session: GetCard, GetGlossary, GetUsage, GetDocumentPart);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetCard {
    /// A row's key, or any of its terms.
    pub name: String,
    pub folded: bool,
}

impl Query for GetCard {
    type State = Session;
    type Answer = Option<ConceptCard>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        session.card(&self.name, self.folded)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetGlossary(pub GlossaryFilter, pub Range<usize>);

impl Query for GetGlossary {
    type State = Session;
    type Answer = GlossaryRows;

    fn answer(self, session: &mut Session) -> GlossaryRows {
        session.glossary(&self.0, self.1)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetUsage(pub Range<usize>);

impl Query for GetUsage {
    type State = Session;
    type Answer = UsageReport;

    fn answer(self, session: &mut Session) -> UsageReport {
        session.usage_report(self.0)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetDocumentPart(pub ReadRequest);

impl Query for GetDocumentPart {
    type State = Session;
    type Answer = Option<DocumentPart>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        session.read(&self.0)
    }
}

//! Exports.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
pub use termsift::internal::ExportRequest;
use termsift_report::Report;

use super::Session;
use crate::rpc::{Query, routes};

routes!(Session: CountExport, GetReport, Export);

/// How many rows or concepts the file will hold.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountExport(pub ExportRequest);

impl Query for CountExport {
    type State = Session;
    type Answer = usize;

    fn answer(self, session: &mut Session) -> usize {
        session.export_count(&self.0)
    }
}

/// The content of a workbook, whose writer is too large for this worker.
#[derive(Serialize, Deserialize)]
pub struct GetReport(pub ExportRequest);

impl Query for GetReport {
    type State = Session;
    type Answer = Option<Report>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        session.report(&self.0).map(Report::collected)
    }
}

/// A file in any other format; `None` if there is nothing to export.
#[derive(Serialize, Deserialize)]
pub struct Export(pub ExportRequest);

impl Query for Export {
    type State = Session;
    type Answer = Option<ByteBuf>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let mut bytes = Vec::new();
        self.0.format.write_text(session.report(&self.0)?, &mut bytes).ok()?;
        Some(bytes.into())
    }
}

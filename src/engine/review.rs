//! What the review needs beyond its rows.

use serde::{Deserialize, Serialize};
use termsift_project::Entry;

use super::Session;
use super::rows::Row;
use crate::rpc::{Query, Routes};

pub(super) fn routes(routes: &mut Routes<Session>) {
    routes.add::<GetRow>().add::<EntryFor>();
}

/// One row, whether or not a list shows it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetRow(pub String);

impl Query for GetRow {
    type State = Session;
    type Answer = Option<Row>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        Some(Row::new(session.item(&self.0)?, &[], session.analysis.as_ref()?, &session.standing))
    }
}

/// The entry for a written phrase: the one that it has under any of its forms, or a new one.
#[derive(Serialize, Deserialize)]
pub struct EntryFor(pub String);

impl Query for EntryFor {
    type State = Session;
    type Answer = Entry;

    fn answer(self, session: &mut Session) -> Entry {
        let row = GetRow(self.0.clone()).answer(session);
        row.map_or_else(|| Entry { forms: vec![self.0], ..Entry::default() }, |row| row.entry)
    }
}

//! The terms that a ranking is measured against.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GoldList {
    pub name: String,
    /// Written forms.
    pub terms: Vec<String>,
}

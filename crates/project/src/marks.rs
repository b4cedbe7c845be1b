//! What the user thinks of unithood decisions. Pairs are kept as written, since keys depend on the tagger.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    pub pairs: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// a_x, b and a_y; b is empty if nothing stands between them.
    pub pair: [String; 3],
    pub is_unit: bool,
    /// The mark takes the place of the rule's decision.
    pub overrides: bool,
}

impl Marks {
    /// Replaces the mark on `pair`, or removes it.
    pub fn set(&mut self, pair: &[String; 3], mark: Option<Mark>) {
        self.pairs.retain(|old| old.pair != *pair);
        self.pairs.extend(mark);
    }
}

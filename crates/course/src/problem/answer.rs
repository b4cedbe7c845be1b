//! A right answer, and what counts as giving it.

use serde::{Deserialize, Serialize};

use crate::numbers::written;

/// Room for rounding on the way, as a share of the answer.
const SHARE: f64 = 0.01;
/// The same for a score near 0.
const NEAR_ZERO: f64 = 0.011;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RightAnswer {
    Exact(f64),
    /// Good to two decimals, or to 1%.
    Score(f64),
    /// Good to 1%, however small it is.
    Share(f64),
    Choice {
        options: Vec<String>,
        right: usize,
    },
}

impl RightAnswer {
    pub(crate) fn choice(options: &[&str], right: usize) -> Self {
        Self::Choice { options: options.iter().map(|&option| option.into()).collect(), right }
    }

    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Exact(value) | Self::Score(value) | Self::Share(value) => Some(value),
            Self::Choice { .. } => None,
        }
    }

    pub fn written(&self) -> String {
        match self {
            Self::Choice { options, right } => options[*right].clone(),
            _ => self.number().map(written).unwrap_or_default(),
        }
    }

    /// `given` is a number as it was typed, or an option's text.
    pub fn accepts(&self, given: &str) -> bool {
        let (value, room) = match *self {
            Self::Exact(value) => (value, 0.0),
            Self::Score(value) => (value, (SHARE * value.abs()).max(NEAR_ZERO)),
            Self::Share(value) => (value, SHARE * value.abs()),
            Self::Choice { ref options, right } => return options[right] == given,
        };
        readings(given).any(|reading| (reading - value).abs() <= room)
    }
}

/// A comma may part thousands or decimals, so both readings count.
fn readings(typed: &str) -> impl Iterator<Item = f64> {
    let typed = typed.replace(|letter: char| letter.is_whitespace() || letter == '%', "");
    let typed = typed.replace('−', "-").replace(['x', '*', '·'], "×").replace("×10^", "e");
    [typed.replace(',', ""), typed.replace(',', ".")]
        .into_iter()
        .filter_map(|text| text.parse().ok())
}

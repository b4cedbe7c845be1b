//! OT's evidences. Each is a quantity in the domain corpus divided by the same in the contrast.

use serde::{Deserialize, Serialize};

use crate::text::Count;

/// What one corpus says about one candidate: all that an evidence can draw on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Observation {
    pub count: Count,
    /// W.
    pub words: u32,
    /// N.
    pub documents: u32,
    /// P(a).
    pub candidate: Probability,
    /// P(a^h); `None` for a simple candidate.
    pub head: Option<Probability>,
    /// Σ log(1 − P(b)) over all other candidates b.
    pub log_others_absent: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probability {
    pub f: u32,
    /// f̂, with a count of 0 taken as ½.
    pub smoothed: f64,
    /// min(f̂/W, ½).
    pub p: f64,
}

struct Definition {
    description: &'static str,
    /// Whether the paper defines it, or only names it.
    from_paper: bool,
    /// The logarithm, since a quantity can be too small for a float.
    log_quantity: fn(&Observation) -> f64,
}

macro_rules! evidences {
    ($($variant:ident in $module:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Evidence {
            $($variant,)*
        }

        impl Evidence {
            /// In the paper's order, O_1 first.
            pub const ALL: [Self; [$(Self::$variant,)*].len()] = [$(Self::$variant,)*];

            /// Its name in lower case, which is also the name of its switch in the settings.
            pub fn name(self) -> &'static str {
                [$(stringify!($module),)*][self as usize]
            }

            fn definition(self) -> &'static Definition {
                [$(&$module::DEFINITION,)*][self as usize]
            }
        }
    };
}

mod clumping;
mod exclusivity;
mod existence;
mod occurrence;
mod pervasiveness;
mod specificity;
mod uniqueness;

evidences! {
    Occurrence in occurrence,
    Existence in existence,
    Specificity in specificity,
    Uniqueness in uniqueness,
    Exclusivity in exclusivity,
    Pervasiveness in pervasiveness,
    Clumping in clumping,
}

impl Evidence {
    /// The quantity that it compares, in words.
    pub fn description(self) -> &'static str {
        self.definition().description
    }

    /// Whether the termhood paper defines it. The others it only names, and their form is ours.
    pub fn from_paper(self) -> bool {
        self.definition().from_paper
    }

    /// The base-10 logarithm of its quantity in one corpus.
    pub(crate) fn log_quantity(self, seen: &Observation) -> f64 {
        (self.definition().log_quantity)(seen)
    }
}

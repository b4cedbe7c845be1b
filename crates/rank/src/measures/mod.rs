//! The termhood measures, and the parts that each is made of.
//!
//! A measure is a module with a `DEFINITION`, and a line in `measures!` below.

mod c_value;
mod cw;
mod frequency;
mod log_likelihood;
mod ncv;
mod ngd;
mod ot;
pub(crate) mod ot_plus;
mod simple_maths;
mod tf_idf;
mod th;
mod weirdness;

use serde::{Deserialize, Serialize};

pub use crate::evidence::{Observation, Probability};
use crate::facts::Facts;
pub use crate::facts::OfWord;
use crate::ids::CandidateId;
pub use c_value::{CValue, Holder};
pub use cw::Cw;
pub use log_likelihood::LogLikelihood;
pub use ncv::{ContextWeight, Ncv, NcvWorking};
pub use ngd::{ContextPages, Similarity};
pub use ot::{Odds, Ot};
pub use simple_maths::SimpleMaths;
pub use tf_idf::TfIdf;
pub use th::{ContextTerm, Dw, ModifierFactor, Th, ThWorking};
pub use weirdness::Weirdness;

pub(crate) use th::Scorer as ThScorer;

pub(crate) struct Definition {
    pub label: &'static str,
    pub description: &'static str,
    pub scores: fn(&Facts) -> Vec<f64>,
    /// Whether two sets of facts with the same counts give the same scores.
    pub scores_alike: fn(&Facts, &Facts) -> bool,
}

macro_rules! measures {
    ($($variant:ident = $name:literal in $($module:ident)::+,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Measure {
            $(#[serde(rename = $name)] $variant,)*
        }

        impl Measure {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name in links, on the command line and in JSON.
            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            // These two are constants, so that a program that only names measures links no scoring.
            /// Its short name for people.
            pub fn label(self) -> &'static str {
                (const { [$($($module)::+::DEFINITION.label,)*] })[self as usize]
            }

            pub fn description(self) -> &'static str {
                (const { [$($($module)::+::DEFINITION.description,)*] })[self as usize]
            }

            pub(crate) fn definition(self) -> &'static Definition {
                [$(&$($module)::+::DEFINITION,)*][self as usize]
            }
        }
    };
}

measures! {
    Ot = "ot" in ot,
    Th = "th" in th,
    Cw = "cw" in cw,
    Ncv = "ncv" in ncv,
    OtPlus = "ot-plus" in ot_plus,
    Frequency = "frequency" in frequency,
    TfIdf = "tf-idf" in tf_idf,
    CValue = "c-value" in c_value,
    Weirdness = "weirdness" in weirdness,
    LogLikelihood = "log-likelihood" in log_likelihood,
    SimpleMaths = "simple-maths" in simple_maths,
}

impl Measure {
    /// The four that the termhood paper compares.
    pub const PUBLISHED: [Self; 4] = [Self::Ot, Self::Th, Self::Cw, Self::Ncv];

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|measure| measure.name().eq_ignore_ascii_case(name))
    }
}

/// Every part of one candidate's scores, from the code that scored it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub ot: Ot,
    pub th: ThWorking,
    pub cw: Cw,
    pub ncv: NcvWorking,
    pub tf_idf: TfIdf,
    pub weirdness: Weirdness,
    pub log_likelihood: LogLikelihood,
    pub simple_maths: SimpleMaths,
}

pub(crate) fn explain(facts: &Facts, a: CandidateId) -> Explanation {
    Explanation {
        ot: ot::Scorer::new(facts).parts(a),
        th: th::Scorer::new(facts).working(a),
        cw: cw::parts(facts, a),
        ncv: ncv::Scorer::new(facts).working(a),
        tf_idf: tf_idf::parts(facts, a),
        weirdness: weirdness::parts(facts, a),
        log_likelihood: log_likelihood::parts(facts, a),
        simple_maths: simple_maths::parts(facts, a),
    }
}

/// For each candidate, each evidence's log-odds before weighting.
pub(crate) fn log_odds(facts: &Facts) -> Vec<[f64; crate::Evidence::ALL.len()]> {
    let scorer = ot::Scorer::new(facts);
    facts.candidates.ids().map(|a| scorer.parts(a).odds.map(|odds| odds.log_odds)).collect()
}

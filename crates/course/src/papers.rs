//! The two papers, and the figures that the termhood paper reports.

use termsift_rank::Measure;

use crate::numbers::fixed;

pub const AUTHORS: &str = "Wilson Wong, Wei Liu and Mohammed Bennamoun";
pub const YEAR: u32 = 2007;
/// What the page calls each paper, and its title.
pub const TITLES: [(&str, &str); 2] = [
    (
        "The termhood paper",
        "Determining Termhood for Learning Domain Ontologies in a Probabilistic Framework",
    ),
    (
        "The unithood paper",
        "Determining the Unithood of Word Sequences using Mutual Information and Independence Measure",
    ),
];

/// One of the termhood paper's three corpora, from its Tables 1 to 3.
pub struct ReportedDomain {
    pub name: &'static str,
    pub documents: u32,
    pub words: u32,
    /// Mean and standard deviation, in the order of [`Measure::PUBLISHED`].
    pub spreads: [(f64, f64); 4],
    /// In the order of [`MEASURE_PAIRS`].
    pub spearman: [f64; 6],
}

/// Places in [`Measure::PUBLISHED`]: OT, TH, CW and NCV.
pub const MEASURE_PAIRS: [[usize; 2]; 6] = [[0, 1], [0, 2], [1, 2], [0, 3], [1, 3], [2, 3]];

pub const REPORTED: [ReportedDomain; 3] = [
    ReportedDomain {
        name: "Musculoskeletal",
        documents: 302,
        words: 860_601,
        spreads: [(10.44, 5.93), (20.98, 32.63), (43.10, 132.91), (2105.71, 35435.75)],
        spearman: [0.8565, 0.6333, 0.5958, 0.3321, 0.3421, 0.2527],
    },
    ReportedDomain {
        name: "Cancer",
        documents: 453,
        words: 1_043_070,
        spreads: [(10.77, 5.22), (25.71, 38.05), (49.80, 241.98), (112_886.02, 1_209_270.22)],
        spearman: [0.8289, 0.5313, 0.4637, 0.1457, 0.2138, 0.0053],
    },
    ReportedDomain {
        name: "Cardiovascular",
        documents: 282,
        words: 607_973,
        spreads: [(10.83, 4.98), (15.90, 17.06), (34.78, 183.13), (1778.82, 29670.35)],
        spearman: [0.8211, 0.5129, 0.4737, 0.1467, 0.1985, 0.1221],
    },
];

/// Whether a ρ between OT and TH is at most 0.05 short of the paper's lowest.
pub(crate) fn bears_out(rho: f64) -> bool {
    REPORTED.iter().any(|domain| rho >= domain.spearman[0] - 0.05)
}

/// What some corpora's ρ between OT and TH says of the paper's main finding.
pub fn finding(rhos: &[f64]) -> String {
    let values: Vec<String> = rhos.iter().map(|&rho| fixed(rho, 2)).collect();
    let verdict = match rhos.iter().filter(|&&rho| bears_out(rho)).count() {
        0 => "none of which bears that out".into(),
        n if n == rhos.len() => "which bears that out".into(),
        n => {
            format!("so only {n} of {} bear{} that out", rhos.len(), if n == 1 { "s" } else { "" })
        }
    };
    format!(
        "The termhood paper finds that OT and TH agree, with a ρ of 0.82 to 0.86. The samples give {}, {verdict}.",
        values.join(", ")
    )
}

/// What a measure's letters stand for.
pub fn full_name(measure: Measure) -> &'static str {
    match measure {
        Measure::Ot => "Odds of Termhood",
        Measure::Th => "Termhood",
        Measure::Cw => "Contrastive Weight",
        Measure::Ncv => "NC-value",
        Measure::OtPlus => "learned Odds of Termhood",
        _ => "a baseline",
    }
}

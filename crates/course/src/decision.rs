//! Says which number and which threshold settled a pair.

use termsift_rank::unithood::{Assessment, Clause, Thresholds};

use crate::numbers::{count, counted, written};

/// "MI = 1.5466 is above MI⁺ = 0.9, the unithood paper’s threshold"
pub fn reason(Assessment { counts, uh, ou, clause, .. }: &Assessment, set: &Thresholds) -> String {
    let usual = Thresholds::default();
    let whose =
        |is_usual: bool, source: &'static str| if is_usual { source } else { "your setting" };
    let printed = |is_usual: bool| whose(is_usual, "the unithood paper’s threshold");
    let (mi, id_t) = (written(uh.mi), written(uh.id_threshold));
    let middling =
        format!("MI = {mi} is between {} and {}", written(set.mi_low), written(set.mi_high));
    let scaled = format!("scaled to {}", counted(counts.pages, "page"));
    let range = format!(
        "{} to {}, {}",
        written(set.idr_low),
        written(set.idr_high),
        whose(
            (set.idr_low, set.idr_high) == (usual.idr_low, usual.idr_high),
            "the unithood paper’s range"
        )
    );
    let odds = ou.and_then(|ou| Some((ou.score?, ou.threshold)));
    match (clause, uh.idr, odds) {
        (Clause::TooRare, ..) => format!(
            "the whole is on {}, under the floor of {}, {}",
            counted(counts.n_s, "page"),
            count(set.min_pages),
            whose(set.min_pages == usual.min_pages, "Termsift’s own threshold")
        ),
        (Clause::HighMi, ..) => {
            format!(
                "MI = {mi} is above MI⁺ = {}, {}",
                written(set.mi_high),
                printed(set.mi_high == usual.mi_high)
            )
        }
        (Clause::LowMi, ..) => {
            format!(
                "MI = {mi} is below MI⁻ = {}, {}",
                written(set.mi_low),
                printed(set.mi_low == usual.mi_low)
            )
        }
        (Clause::Dependent, ..) => format!(
            "{middling}, and the {} part’s ID = {} is below {id_t}, {} {scaled}",
            if uh.id_x <= uh.id_y { "left" } else { "right" },
            written(uh.id_x.min(uh.id_y)),
            printed(set.id == usual.id)
        ),
        (Clause::Unbalanced, None, _) => {
            format!("{middling}, and IDR is undefined, since the right part’s ID is 0")
        }
        (Clause::Unbalanced, Some(idr), _) => {
            format!("{middling}, and IDR = {} is outside {range}", written(idr))
        }
        (Clause::Independent, Some(idr), _) => format!(
            "{middling}, both IDs ({} and {}) reach {id_t}, and IDR = {} is within {range}",
            written(uh.id_x),
            written(uh.id_y),
            written(idr)
        ),
        (Clause::HighOu | Clause::LowOu, _, Some((score, threshold))) => format!(
            "OU = {} is {} {}, {} {scaled}",
            written(score),
            if clause.merges() { "above" } else { "not above" },
            written(threshold),
            whose(set.ou == usual.ou, "the authors’ threshold")
        ),
        _ => clause.description().into(),
    }
}

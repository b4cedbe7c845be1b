//! How the Zipf-Mandelbrot law turns a count into a smoothed one.

use termsift_rank::{Basis, Law, RankGroup};

use super::Quantity;
use crate::widgets::figures::count;

const OURS: &str = "the law is the termhood paper’s; its fit, and its use for counts that no candidate has, are ours";

/// Gives `smoothed` its working, from the `raw` count.
pub(super) fn working(smoothed: Quantity, raw: Quantity, law: Law, basis: Basis) -> Quantity {
    let nearest = |symbol: &str, group: RankGroup| {
        let meaning = format!("what a count of {} is smoothed to", count(group.f));
        expected(
            Quantity::new(format!("{{\\hat f}}_{symbol}"), meaning, group.smoothed),
            None,
            law,
            group,
        )
    };
    let smoothed = match basis {
        Basis::Own(group) => expected(smoothed, Some(raw), law, group),
        Basis::Between { above, below } => smoothed
            .over([raw, nearest("1", below), nearest("2", above)])
            .remark("No candidate has this count. On logarithmic scales, it is read off the straight line between the two nearest."),
        Basis::Beyond(end) => {
            let f = Quantity::new("f_1", "the nearest count that a candidate has", end.f.into());
            smoothed
                .is("max(#0, ½) · \\frac{#1}{#2}", [raw, nearest("1", end), f])
                .remark("A count of 0 is taken as ½. No candidate has this count, so it is scaled as the nearest is. Where the curve lies above the lowest counts, even 0 comes out above 1: the lesson on smoothing shows why.")
        }
    };
    smoothed.ours(OURS)
}

fn expected(smoothed: Quantity, raw: Option<Quantity>, law: Law, group: RankGroup) -> Quantity {
    let inputs = [
        Quantity::new(
            "r_1",
            "the first rank, by frequency, with that count",
            group.first_rank.into(),
        ),
        Quantity::new("r_2", "the last", group.last_rank.into()),
        Quantity::new("K", "the law’s scale", law.scale),
        Quantity::new("s", "its slope", law.s),
        Quantity::new("q", "its shift", law.q),
    ];
    smoothed.over(raw.into_iter().chain(inputs)).remark(
        "The law expects K / (r + q)ˢ occurrences at rank r, and this is the mean from r₁ to r₂. Choose raw counts in Settings to do without it.",
    )
}

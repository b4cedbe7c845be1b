//! The Markdown table of figures, printed line by line. A missed target goes to standard error.

use crate::peers::Peer;

pub(crate) fn head() {
    println!("| What | Measured | Peer | Times as fast |");
    println!("|---|---|---|---|");
}

pub(crate) fn line(what: &str, figure: &str) {
    println!("| {what} | {figure} | | |");
}

pub(crate) fn expect(is_met: bool, what: &str, target: &str) {
    if !is_met {
        eprintln!("Missed: {what}. The target is {target}.");
    }
}

pub(crate) fn at_most(what: &str, limit: f64, figure: f64, unit: &str) {
    line(what, &format!("{} {unit}", rounded(figure)));
    expect(figure <= limit, what, &format!("at most {limit} {unit}"));
}

/// A time that should be `times` as short as the peer's.
pub(crate) fn against(what: &str, seconds: f64, times: f64, peer: &Peer) {
    let Peer { name, figure, .. } = peer;
    let ratio = peer.seconds.map(|theirs| theirs / seconds);
    let shown = ratio.map(rounded).unwrap_or_default();
    println!("| {what} | {} s | {name}: {figure} | {shown} |", rounded(seconds));
    expect(ratio.is_none_or(|ratio| ratio >= times), what, &format!("{times} × {name}'s speed"));
}

pub(crate) fn rounded(figure: f64) -> String {
    let decimals = match figure {
        100.0.. => 0,
        10.0.. => 1,
        _ => 2,
    };
    format!("{figure:.decimals$}")
}

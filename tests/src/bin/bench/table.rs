//! The Markdown table, printed line by line.

use crate::peers::Peer;

pub(crate) fn head() {
    println!("| What | Target | Measured | Peer | Times as fast | Met |");
    println!("|---|---|---|---|---|---|");
}

fn print(what: &str, target: &str, figure: &str, peer: &str, ratio: &str, met: Option<bool>) {
    let met = met.map_or("unknown", |met| if met { "yes" } else { "**no**" });
    println!("| {what} | {target} | {figure} | {peer} | {ratio} | {met} |");
}

pub(crate) fn line(what: &str, target: &str, figure: &str, met: Option<bool>) {
    print(what, target, figure, "", "", met);
}

pub(crate) fn at_most(what: &str, limit: f64, figure: f64, unit: &str) {
    let target = format!("at most {limit} {unit}");
    line(what, &target, &format!("{} {unit}", rounded(figure)), Some(figure <= limit));
}

/// A time that should be `times` as short as the peer's.
pub(crate) fn against(what: &str, seconds: f64, times: f64, peer: &Peer) {
    let ratio = peer.seconds.map(|theirs| theirs / seconds);
    print(
        what,
        &format!("{times} × {}", peer.name),
        &format!("{} s", rounded(seconds)),
        &peer.figure,
        &ratio.map(rounded).unwrap_or_default(),
        ratio.map(|ratio| ratio >= times),
    );
}

pub(crate) fn rounded(figure: f64) -> String {
    let decimals = match figure {
        100.0.. => 0,
        10.0.. => 1,
        _ => 2,
    };
    format!("{figure:.decimals$}")
}

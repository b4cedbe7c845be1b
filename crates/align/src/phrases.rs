//! The target phrases to which the links of one occurrence of a term point.

use std::ops::Range;

use termsift_parse::Tag;

use crate::links::Link;
use crate::positions::Phrase;
use crate::side::{MAX_TOKENS, Side};
use crate::units::Unit;

const PROPOSALS: usize = 4;
/// A phrase starts and ends at words that owe at least this much to the term.
const MIN_EDGE: f32 = 0.1;

/// The best few phrases, best first, each with how well it and the term are linked to each other
/// and to nothing else, from 0 to 1. `term` is a range of the source segment's units.
pub(crate) fn propose(
    term: Range<usize>,
    links: &[Link],
    target: &Side,
    units: &[Unit],
) -> Vec<(Phrase, f32)> {
    // For each target unit: how much of it the term explains, and how much of the term it does.
    let (mut explained, mut explains) = (vec![0.0_f32; units.len()], vec![0.0_f32; units.len()]);
    for link in links.iter().filter(|link| term.contains(&link.source.into())) {
        explained[link.target as usize] += link.forward;
        explains[link.target as usize] += link.backward;
    }
    let owed = |j: usize| (2.0 * explained[j] + explains[j].min(1.0)) / 3.0;
    let all_explained: f32 = explained.iter().sum();
    let edges: Vec<usize> = (0..units.len()).filter(|&j| owed(j) >= MIN_EDGE).collect();

    let mut proposals: Vec<(Phrase, f32)> = Vec::new();
    for (at, &first) in edges.iter().enumerate() {
        let start = units[first].position;
        for end in edges[at..].iter().map(|&last| units[last].position + 1) {
            let phrase = Phrase { start, length: end - start };
            if phrase.length as usize > MAX_TOKENS || is_broken(target, phrase) {
                break;
            }
            if proposals.iter().any(|&(earlier, _)| earlier == phrase) {
                continue;
            }
            let inside = crate::units::within(units, phrase);
            let precision = inside.clone().map(owed).sum::<f32>() / inside.len() as f32;
            let weakest = inside.clone().map(owed).fold(1.0, f32::min);
            let of_source = explains[inside.clone()].iter().sum::<f32>() / term.len() as f32;
            let of_target = explained[inside].iter().sum::<f32>() / all_explained.max(0.5);
            let recall = (of_source + of_target) / 2.0;
            proposals.push((phrase, (precision + weakest) / 2.0 * recall));
        }
    }
    proposals.sort_by(|a, b| b.1.total_cmp(&a.1));
    proposals.truncate(PROPOSALS);
    proposals
}

/// No term holds a comma, a bracket or the start of a clause.
fn is_broken(side: &Side, phrase: Phrase) -> bool {
    side.tokens[phrase.positions()]
        .iter()
        .any(|token| matches!(token.tag, Tag::Punct | Tag::Sconj | Tag::Pron))
}

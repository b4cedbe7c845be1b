//! A dependency parse as arcs over its words.

use termsift_rank::unithood::TraceToken;
use yew::prelude::*;

const LETTER: f64 = 8.6;
const NARROWEST: f64 = 56.0;
const LEVEL: f64 = 21.0;
const WORDS_HEIGHT: f64 = 50.0;

/// Each arc stands one level above the highest of those that it spans.
fn levels(arcs: &[(usize, usize)]) -> Vec<f64> {
    let span = |&(from, to): &(usize, usize)| from.min(to)..from.max(to);
    let mut shortest_first: Vec<usize> = (0..arcs.len()).collect();
    shortest_first.sort_by_key(|&arc| span(&arcs[arc]).len());
    let (mut levels, mut heights) =
        (vec![0.0; arcs.len()], vec![0.0; arcs.iter().map(|arc| span(arc).end).max().unwrap_or(0)]);
    for arc in shortest_first {
        levels[arc] = 1.0 + heights[span(&arcs[arc])].iter().copied().fold(0.0, f64::max);
        heights[span(&arcs[arc])].fill(levels[arc]);
    }
    levels
}

/// `class` says how to shade each token.
pub(super) fn arcs(tokens: &[TraceToken], class: impl Fn(usize) -> Classes) -> Html {
    let widths: Vec<f64> = tokens
        .iter()
        .map(|token| (token.form.chars().count() as f64 * LETTER + 16.0).max(NARROWEST))
        .collect();
    let lefts: Vec<f64> = widths
        .iter()
        .scan(0.0, |left, width| Some(std::mem::replace(left, *left + width)))
        .collect();
    let middle = |at: usize| lefts[at] + widths[at] / 2.0;
    // Punctuation hangs from the root, and would bury the other arcs.
    let drawn = tokens.iter().enumerate().filter(|(_, token)| token.relation.name() != "punct");
    let arcs: Vec<(usize, usize)> =
        drawn.filter_map(|(at, token)| Some((token.parent?, at))).collect();
    let levels = levels(&arcs);
    let floor = 14.0 + LEVEL * levels.iter().copied().fold(0.0, f64::max);
    let (width, height) = (widths.iter().sum::<f64>(), floor + WORDS_HEIGHT);

    let arc = |(&(parent, child), level): (&(usize, usize), &f64)| {
        let way = if child > parent { 1.0 } else { -1.0 };
        let (from, to, top) = (
            middle(parent) + way * (12.0 - 2.0 * level).max(3.0),
            middle(child),
            floor - LEVEL * level,
        );
        let path = format!(
            "M{from} {floor}V{}Q{from} {top} {} {top}H{}Q{to} {top} {to} {}V{floor}m-3 -5l3 5l3 -5",
            top + 8.0,
            from + 8.0 * way,
            to - 8.0 * way,
            top + 8.0
        );
        html! {
            <g class={class(child)}>
                <path d={path} />
                <text
                    class="relation"
                    x={from.midpoint(to).to_string()}
                    y={(top - 3.0).to_string()}
                >
                    { tokens[child].relation.name() }
                </text>
            </g>
        }
    };
    let word = |(at, token): (usize, &TraceToken)| {
        html! {
            <g class={class(at)}>
                <rect
                    x={(lefts[at] + 1.0).to_string()}
                    y={(floor + 3.0).to_string()}
                    width={(widths[at] - 2.0).to_string()}
                    height="26"
                    rx="5"
                />
                <text class="word" x={middle(at).to_string()} y={(floor + 21.0).to_string()}>
                    { &token.form }
                </text>
                <text class="tag" x={middle(at).to_string()} y={(floor + 43.0).to_string()}>
                    { token.tag.name() }
                </text>
            </g>
        }
    };
    html! {
        <svg
            class="arcs"
            viewBox={format!("0 0 {width} {height}")}
            style={format!("min-width:{}px;max-width:{}px", 0.8 * width, 1.25 * width)}
            role="img"
            aria-label="The parse as arcs. The table below says the same."
        >
            { for arcs.iter().zip(&levels).map(arc) }
            { for tokens.iter().enumerate().map(word) }
        </svg>
    }
}

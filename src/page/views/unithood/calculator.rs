//! The rule on counts typed in.

use termsift_app::engine::unithood::Assess;
use termsift_rank::unithood::{PairCounts, Rule};
use yew::prelude::*;

use super::thresholds::Thresholds;
use crate::state::use_store;
use crate::widgets::controls::{NumberField, on_change, sets};
use crate::widgets::math::math;
use crate::widgets::working::pair_working;
use crate::work::query::use_query;

const WEB: u64 = 10_000_000_000;
/// The rows of the paper's Figure 3: its number, then n_s, n_x and n_y, solved from the values that it prints.
const PRESETS: [[u64; 4]; 5] = [
    [66, 66, 116, 23_795_849],
    [72, 205, 799_855, 765],
    [120, 863, 12_300, 865_831],
    [171, 859, 1_119_781, 159_993_497],
    [567, 25_294, 834_859_048, 449_914],
];

fn preset([_, n_s, n_x, n_y]: [u64; 4]) -> PairCounts {
    PairCounts { n_s, n_x, n_y, n_xy: None, pages: WEB }
}

#[component]
pub(super) fn Calculator() -> Html {
    let counts = use_state_eq(|| preset(PRESETS[0]));
    let assessment = use_query(Assess(*counts));
    let uses_ou = use_store().project().settings.unithood.rule == Rule::Ou;
    let field = |symbol: &'static str, label: &str, value: u64, set: fn(&mut PairCounts, u64)| {
        html! {
            <NumberField
                id={symbol}
                value={value as f64}
                min=0.0
                max=1e15
                onchange={on_change(&counts, move |counts, value: f64| set(counts, value as u64))}
            >
                { math(symbol) }
                { " " }
                { label }
            </NumberField>
        }
    };
    html! {
            <div class="bench">
            <section id="calculator" class="card">
                <div class="row">
                    <span class="note">{ "The unithood paper’s Figure 3" }</span>
                    <div class="segmented" role="group" aria-label="Presets">
                        for row in PRESETS {
                            <button
                                aria-pressed={(*counts == preset(row)).to_string()}
                                onclick={sets(&counts, preset(row))}
                            >
                                { format!("Row {}", row[0]) }
                            </button>
                        }
                    </div>
                </div>
                <div class="counts">
                    { field("n_s", "the whole", counts.n_s, |counts, n| counts.n_s = n) }
                    { field("n_x", "the left part", counts.n_x, |counts, n| counts.n_x = n) }
                    { field("n_y", "the right part", counts.n_y, |counts, n| counts.n_y = n) }
                    { field("n_xy", "both, for OU", counts.n_xy.unwrap_or(0), |counts, n| counts.n_xy = Some(n).filter(|&n| n > 0)) }
                    { field("M", "all pages", counts.pages, |counts, n| counts.pages = n) }
                </div>
                if let Some(assessment) = assessment {
                    <p id="decision" class="why" role="status">
                        if uses_ou && counts.n_xy.is_none() {
                            { "OU needs the pages that hold both parts, which Figure 3 does not give. Type that count." }
                        } else {
                            <b>
                                { if assessment.clause.merges() { "One unit" } else { "Two phrases" } }
                            </b>
                            { format!(": {}.", assessment.clause.description()) }
                            if assessment.capped {
                                { " These counts cannot all be true, so the larger were capped." }
                            }
                        }
                    </p>
                    { pair_working(&assessment) }
                }
            </section>
    <Thresholds pages={counts.pages} />
    </div>
        }
}

//! The rule and its thresholds. The rankings follow them.

use termsift_app::engine::rankings::GetOverview;
use termsift_app::engine::unithood::Assess;
use termsift_rank::unithood::{self, PairCounts, Rule};
use yew::prelude::*;

use crate::state::{use_dispatch, use_store};
use crate::widgets::figures::{counted, fixed};
use crate::widgets::notation::ours;
use crate::widgets::setting::{SettingChoice, SettingSlider};
use crate::work::query::use_query;

const RULES: &[(&str, &str)] = &[("uh", "UH"), ("ou", "OU")];

#[derive(Properties, PartialEq)]
pub(super) struct ThresholdsProps {
    /// The size of the index, if it is not the project's.
    #[prop_or_default]
    pub pages: Option<u64>,
}

#[component]
pub(super) fn Thresholds(props: &ThresholdsProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let thresholds = state.project().settings.unithood;
    let sentences = use_query(GetOverview).map_or(0, |overview| overview.sizes.domain.sentences);
    let fetched = state.project().counts.in_use().map(|counts| counts.pages);
    let pages = props.pages.or(fetched.filter(|&pages| pages > 0)).unwrap_or(sentences.into());
    let any_pair = use_query(Assess(PairCounts { n_s: 1, n_x: 1, n_y: 1, n_xy: None, pages }));
    let scaled =
        ours("the unithood paper’s value is taken to suit 10¹⁰ pages, and is scaled by log M / 10");
    html! {
        <section id="thresholds" class="card">
            <div class="row apart">
                <h2>{ "The rule" }</h2>
                <SettingChoice name="unithood" label="Rule" options={RULES} />
                <button
                    id="restore-thresholds"
                    class="quiet"
                    onclick={dispatch.on_announce("Restored the thresholds".into(), |project| project.settings.unithood = unithood::Thresholds::default())}
                >
                    { "Restore" }
                </button>
            </div>
            if thresholds.rule == Rule::Uh {
                <SettingSlider name="mi-high" useful={(0.0, 4.0)} step=0.01>
                    { "MI⁺: merge above" }
                </SettingSlider>
                <SettingSlider name="mi-low" useful={(0.0, 1.0)} step=0.01>
                    { "MI⁻: keep apart below" }
                </SettingSlider>
                <SettingSlider name="id-threshold" useful={(0.0, 10.0)} step=0.1>
                    { "In between, both IDs at least " }
                    { scaled }
                </SettingSlider>
                if let Some(pair) = any_pair.filter(|_| pages > 0) {
                    <p class="note">
                        { format!("Scaled to {}, that is {}.", counted(pages, "page"), fixed(pair.uh.id_threshold, 2)) }
                    </p>
                }
                <SettingSlider name="idr-low" useful={(0.0, 2.0)} step=0.01>
                    { "and IDR from" }
                </SettingSlider>
                <SettingSlider name="idr-high" useful={(0.0, 3.0)} step=0.01>
                    { "up to" }
                </SettingSlider>
            } else {
                <p class="note">
                    { "The Odds of Unithood, from the same authors’ 2008 paper: the odds that the parts stand together on a page that has both, times the odds that a page has the whole." }
                </p>
                <SettingSlider name="ou-threshold" useful={(-15.0, 5.0)} step=0.01>
                    { "Merge above " }
                    { scaled }
                </SettingSlider>
            }
            <SettingSlider name="min-pages" useful={(1.0, 20.0)} step=1.0>
                { "The floor on " }
                <var>{ "n" }</var>
                <sub><var>{ "s" }</var></sub>
                { " " }
                { ours("without it, any phrase seen once merges with its neighbour") }
            </SettingSlider>
        </section>
    }
}

//! Every assumption behind the scores, each acting at once.

mod movers;

use termsift_project::{Role, View, Workspace};
use termsift_rank::{CandidateSet, Evidence, Settings};
use yew::prelude::*;

use crate::state::{Action, use_dispatch, use_store};
use crate::widgets::figures::capitalised;
use crate::widgets::layout::Panel;
use crate::widgets::notation::{ink_style, measure_title, ours, references};
use crate::widgets::setting::{
    CANDIDATE_SETS, CONTRAST_MODES, LENGTH_FACTORS, SMOOTHINGS, SettingChoice, SettingSlider,
    SettingSwitch,
};

#[component]
pub(crate) fn SettingsPanel() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let settings = &state.project().settings;
    let evidence = |evidence: Evidence| {
        html! {
            <div class="evidence" title={capitalised(evidence.description())}>
                <SettingSwitch name={evidence.name()}>{ evidence.name() }</SettingSwitch>
                <SettingSlider
                    name={format!("{}-weight", evidence.name())}
                    useful={(0.0, 3.0)}
                    step=0.1
                >
                    <span class="unseen">{ format!("Weight of {}", evidence.name()) }</span>
                </SettingSlider>
            </div>
        }
    };
    let is_default = *settings == Settings::default();
    let restore = dispatch.on_announce("Restored the default settings".into(), |project| {
        project.settings = Settings::default();
    });
    let is_finding = state.link.workspace == Workspace::Find;
    let about_set = match state.settings().candidates {
        CandidateSet::Maximal => {
            html! { { "The phrases left after merging, as in the unithood paper." } }
        }
        CandidateSet::Nested => {
            html! {
                <>
                    { "Those, and the shorter phrases inside them. " }
                    { ours("this candidate set") }
                </>
            }
        }
        _ => {
            html! {
                <>
                    { "Also participles, possessives, unmerged pairs, and single adjectives, verbs and adverbs. " }
                    { ours("this candidate set") }
                </>
            }
        }
    };
    let [ot, th, _, ncv] = termsift_rank::Measure::PUBLISHED;
    html! {
        <Panel
            id="settings"
            class="slim"
            title="Settings"
            onclose={dispatch.on(|()| Action::ShowSettings(false))}
        >
            <div class="row apart">
                <span class="note">{ "Kept in the link." }</span>
                <button
                    id="restore-defaults"
                    aria-disabled={is_default.to_string()}
                    onclick={(!is_default).then_some(restore)}
                >
                    { "Restore the defaults" }
                </button>
            </div>
            <section class="stack" style={ink_style(ot)}>
                <h3>{ measure_title(ot) }</h3>
                <p class="note">{ "Its evidences, and their weights" }</p>
                <div>{ for Evidence::ALL.map(evidence) }</div>
                <p class="note">{ "Its probabilities come from" }</p>
                <SettingChoice name="smoothing" label="Probabilities from" options={SMOOTHINGS} />
            </section>
            <section class="stack" style={ink_style(th)}>
                <h3>{ measure_title(th) }</h3>
                <SettingSlider name="theta" useful={(0.0, 3.0)} step=0.05>
                    { "θ, in sim = 1 − θ·NGD" }
                </SettingSlider>
            </section>
            <section class="stack">
                <h3>{ measure_title(ncv) }</h3>
                <p class="note">{ "The reward for length, L" }</p>
                <SettingChoice name="length-factor" label="Length factor" options={LENGTH_FACTORS} />
            </section>
            <section class="stack">
                <h3>{ "Candidates" }</h3>
                if is_finding {
                    <p>{ "Find terms always uses the wide set." }</p>
                } else {
                    <SettingChoice name="candidates" label="Candidate set" options={CANDIDATE_SETS} />
                }
                <p class="note">
                    { about_set }
                    { " The thresholds for merging are under " }
                    <a href={state.href(View::Unithood, "")}>{ "Unithood" }</a>
                    { "." }
                </p>
            </section>
            <section class="stack">
                <h3>{ "Reference corpus" }</h3>
                if state.project().documents_in(Role::Contrast).next().is_some() || settings.contrast != Settings::default().contrast {
                    <SettingChoice name="contrast-mode" label="Reference corpus" options={CONTRAST_MODES} />
                    <SettingSwitch name="swap">
                        { "Swap your reference texts with the domain" }
                    </SettingSwitch>
                } else {
                    <p class="note">
                        { "General language, built in; the termhood paper’s “contrastive corpus”. Add texts of your own under " }
                        <a href={state.href(View::Corpus, "")}>{ "Corpus" }</a>
                        { "." }
                    </p>
                }
            </section>
            { references() }
            <movers::RoseAndFell />
        </Panel>
    }
}

//! The rule against the user's marks, as in the unithood paper's Table 1, and thresholds fitted to them.

use termsift_app::engine::unithood::{FitThresholds, GetContingency};
use termsift_rank::Settings;
use termsift_rank::unithood::{self, Contingency, Fit};
use yew::prelude::*;

use crate::state::{Same, use_dispatch, use_store};
use crate::widgets::figures::{count, or_undefined};
use crate::widgets::layout::scroll_x;
use crate::work::query::use_query;

/// Five folds need a mark each.
const FEWEST_MARKS: u32 = 5;

fn figures(name: &'static str, table: &Contingency) -> Html {
    let shares = [table.precision(), table.recall(), table.f1(), table.accuracy()];
    html! {
        <tr>
            <th scope="row">{ name }</th>
            for share in shares {
                <td class="number">
                    { or_undefined(share, |share| format!("{:.1}%", 100.0 * share)) }
                </td>
            }
        </tr>
    }
}

#[component]
pub(super) fn MarksCard() -> Html {
    let (state, dispatch, fit) = (use_store(), use_dispatch(), use_state_eq(|| None::<Fit>));
    let table = use_query(GetContingency).as_deref().copied().unwrap_or_default();
    // A fit speaks of these marks and counts under this rule, whatever its thresholds are set to.
    let project = state.project();
    let unfitted =
        unithood::Thresholds { rule: project.settings.unithood.rule, ..Default::default() };
    let others = Settings { unithood: unfitted, ..project.settings.clone() };
    let parts = (
        Same(project.marks.clone()),
        Same(project.counts.clone()),
        Same(project.documents.clone()),
    );
    use_effect_with((parts, others), {
        let fit = fit.setter();
        move |_| fit.set(None)
    });
    let search = {
        let (engine, fit) =
            (state.analysed.as_ref().map(|analysed| analysed.engine.clone()), fit.setter());
        move |_| {
            let Some((found, fit)) =
                engine.as_ref().map(|engine| (engine.ask(&FitThresholds), fit.clone()))
            else {
                return;
            };
            yew::platform::spawn_local(async move { fit.set(found.await.ok()) });
        }
    };
    let proposal = |&Fit { thresholds, .. }: &Fit| {
        let changes = Settings { unithood: thresholds, ..Settings::default() }.changes();
        let listed: Vec<_> =
            changes.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        html! {
            <>
                <span id="fitted">
                    { if listed.is_empty() { "The defaults do best.".into() } else { format!("Best found: {}.", listed.join(", ")) } }
                </span>
                <button
                    id="use-fit"
                    class="primary"
                    disabled={thresholds == state.project().settings.unithood}
                    onclick={dispatch.on_announce("Set the fitted thresholds".into(), move |project| project.settings.unithood = thresholds)}
                >
                    { "Use these" }
                </button>
            </>
        }
    };
    let quality = html! {
        <table id="rule-quality">
            <thead>
                <tr>
                    <th scope="col">{ "Thresholds" }</th>
                    for name in ["Precision", "Recall", "F1", "Accuracy"] {
                        <th scope="col" class="number">{ name }</th>
                    }
                </tr>
            </thead>
            <tbody>
                { figures("As set", &table) }
                if let Some(fit) = &*fit {
                    { figures("Fitted, on the same marks", &fit.fitted) }
                    { figures("Fitted, cross-validated", &fit.cross_validated) }
                }
            </tbody>
        </table>
    };
    html! {
        <section id="marks" class="card">
            <h2>{ "How often is the rule right?" }</h2>
            if table.total() == 0 {
                <p class="note">
                    { "Mark decisions in the table as right or wrong. You get the unithood paper’s Table 1, and can then search for better thresholds, which its authors left as future work." }
                </p>
            } else {
                <div class="plot-pair">
                    <table id="contingency">
                        <thead>
                            <tr>
                                <th scope="col">{ "The rule" }</th>
                                <th scope="col" class="number">{ "Truly one unit" }</th>
                                <th scope="col" class="number">{ "Truly two" }</th>
                            </tr>
                        </thead>
                        <tbody>
                            <tr>
                                <th scope="row">{ "merges" }</th>
                                <td class="number">{ count(table.true_merges) }</td>
                                <td class="number">{ count(table.false_merges) }</td>
                            </tr>
                            <tr>
                                <th scope="row">{ "keeps apart" }</th>
                                <td class="number">{ count(table.missed) }</td>
                                <td class="number">{ count(table.rightly_apart) }</td>
                            </tr>
                        </tbody>
                    </table>
                    { scroll_x("Quality of the rule", quality) }
                </div>
                <div class="row">
                    <button id="fit" disabled={table.total() < FEWEST_MARKS} onclick={search}>
                        { "Fit thresholds" }
                    </button>
                    { fit.as_ref().filter(|fit| fit.thresholds.rule == unfitted.rule).map(proposal) }
                    <span class="note">
                        { if table.total() < FEWEST_MARKS { "It needs five marks, and is worth more with fifty." } else { "Trust the cross-validated figure: there, each fifth of the marks is judged by thresholds fitted to the rest." } }
                    </span>
                </div>
            }
        </section>
    }
}

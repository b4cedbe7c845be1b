//! Sliders for one phrase's counts, and all four scores.

use termsift_app::engine::sandbox::ScoreSandbox;
use termsift_course::sandbox::{DOCUMENTS, PHRASE, Sandbox, WORDS};
use termsift_rank::Measure;
use yew::prelude::*;

use crate::widgets::controls::{Slider, on_change, sets};
use crate::widgets::figures::count;
use crate::widgets::working::{explanation, measure_tabs};
use crate::work::query::use_query;

#[component]
pub(super) fn SandboxPage() -> Html {
    let (counts, measure) = (
        use_state_eq(|| Sandbox { f: [20, 2], df: 5, nested: 4, head: [10, 60] }),
        use_state_eq(|| Measure::Ot),
    );
    let term = use_query(ScoreSandbox(*counts));
    let slider = |id: &'static str,
                  label: &str,
                  value: u32,
                  (min, max): (u32, u32),
                  field: fn(&mut Sandbox) -> &mut u32| {
        html! {
            <Slider
                {id}
                value={f64::from(value.min(max))}
                min={f64::from(min)}
                max={f64::from(max)}
                onchange={on_change(&counts, move |counts, value: f64| *field(counts) = value as u32)}
            >
                { label }
            </Slider>
        }
    };
    html! {
        <>
            <p class="prose">
                { format!("Here is a made-up phrase, “{PHRASE}”, in a domain of {} words and a reference corpus of {}, each in {DOCUMENTS} documents. ", count(WORDS[0]), count(WORDS[1])) }
                { "Before you move a count, say which scores will follow, and which way. Then see. Can you lower OT without lowering NCV? Or NCV without OT?" }
            </p>
            <div id="sandbox" class="card">
                <div class="sliders">
                    { slider("sandbox-f", "Frequency in the domain", counts.f[0], (1, 100), |counts| &mut counts.f[0]) }
                    { slider("sandbox-fc", "Frequency in the reference corpus", counts.f[1], (0, 300), |counts| &mut counts.f[1]) }
                    { slider("sandbox-df", "Domain documents with it", counts.df, (1, DOCUMENTS.min(counts.f[0])), |counts| &mut counts.df) }
                    { slider("sandbox-nested", "Occurrences inside a longer phrase", counts.nested, (0, counts.f[0] - 1), |counts| &mut counts.nested) }
                    { slider("sandbox-head", "“bridge” alone, in the domain", counts.head[0], (0, 300), |counts| &mut counts.head[0]) }
                    { slider("sandbox-head-c", "“bridge” alone, in the reference corpus", counts.head[1], (0, 1000), |counts| &mut counts.head[1]) }
                </div>
                if let Some(term) = term.as_deref().and_then(Option::as_ref) {
                    { measure_tabs(term, *measure, |tab| sets(&measure, tab)) }
                    { explanation(term, *measure) }
                }
            </div>
        </>
    }
}

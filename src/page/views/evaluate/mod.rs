//! Which measure is right, by my gold list?

mod curves;
mod missed;

use termsift_app::engine::evaluation::{Evaluated, GetEvaluation};
use termsift_app::engine::rankings::GetOverview;
use termsift_rank::Measure;
use termsift_rank::evaluate::{LeftOut, Quality};
use yew::prelude::*;

use crate::state::{Dispatch, Purpose, SAMPLE_GOLD, Same, State, use_dispatch, use_store};
use crate::widgets::controls::FileButton;
use crate::widgets::figures::{counted, fixed, signed};
use crate::widgets::layout::{ViewHead, scroll_x};
use crate::widgets::notation::measure_name;
use crate::widgets::scope::{MoreMeasures, use_listed_measures, with_candidates};
use crate::work::query::{use_query, use_query_if};
use crate::work::site;

type Figure = (&'static str, fn(&Quality) -> f64);
const FIGURES: [Figure; 4] =
    [("f1", |q| q.f1), ("ap", |q| q.ap), ("p100", |q| q.p100), ("recall", |q| q.recall)];

#[component]
pub(crate) fn Evaluate() -> Html {
    let (state, dispatch, measures, overview) =
        (use_store(), use_dispatch(), use_listed_measures(), use_query(GetOverview));
    let gold = state.project().gold.clone();
    let answer =
        use_query_if(gold.clone().map(|gold| GetEvaluation { gold, measures: measures.clone() }));
    let lede = match &gold {
        Some(gold) if state.project().is_sample && gold.name == SAMPLE_GOLD => {
            format!("Against the sample’s gold list of {}. It is model-labelled, so take it as a demonstration.", counted(gold.terms.len(), "form"))
        }
        Some(gold) => format!("Against {}, a gold list of {}.", gold.name, counted(gold.terms.len(), "form")),
        None => "The termhood paper had no gold standard. With a list of the true terms, you can see which measure finds them.".into(),
    };
    let is_own =
        gold.as_ref().is_some_and(|gold| !state.project().is_sample || gold.name != SAMPLE_GOLD);
    let content = |_: &_| match (&gold, answer.clone().filter(|answer| answer.is_some())) {
        (Some(gold), Some(answer)) => html! {
            <>
                <div class="cards">
                    { for answer.iter().flat_map(|evaluated| [qualities(evaluated), evidences(&evaluated.left_out)]) }
                </div>
                <curves::Curves answer={Same(answer)} />
                <missed::MissedTerms gold={gold.clone()} measures={measures.clone()} />
            </>
        },
        (Some(_), None) => Html::default(),
        (None, _) => {
            html! {
                <p class="card empty">
                    { "Load a gold list, or drop it here: text with one term a line, CSV, XLSX or TBX. Each written form counts as one answer, so list plurals too." }
                </p>
            }
        }
    };
    html! {
        <>
            <ViewHead title="Evaluate" lede={html! { {lede} }}>
                if is_own {
                    <button id="remove-gold" class="quiet" onclick={on_remove(&state, &dispatch)}>{ "Remove the list" }</button>
                }
                <FileButton id="gold-file" class="primary" onpick={dispatch.on_files_for(Purpose::GoldList)}>{ "Load a gold list" }</FileButton>
            </ViewHead>
            { with_candidates(overview.as_deref(), content) }
        </>
    }
}

/// A sample gets its own list back.
fn on_remove(state: &State, dispatch: &Dispatch) -> Callback<MouseEvent> {
    let (open, dispatch) = (state.open.clone(), dispatch.clone());
    Callback::from(move |_| {
        let (open, dispatch) = (open.clone(), dispatch.clone());
        yew::platform::spawn_local(async move {
            let gold = match open.id.site_path().filter(|_| open.project.is_sample) {
                Some(path) => site::gold(path, open.project.language()).await.unwrap_or_default(),
                None => None,
            };
            dispatch.announce("Removed the gold list".into(), |project| {
                project.gold = gold.map(Into::into)
            });
        })
    })
}

fn qualities(evaluated: &Evaluated) -> Html {
    let cell = |quality: &Quality, (name, figure): Figure| {
        let all = || evaluated.measures.iter().map(|judged| figure(&judged.quality));
        let is_best = all().all(|other| other <= figure(quality))
            && all().any(|other| other < figure(quality));
        html! {
            <td class={classes!("number", name, is_best.then_some("best"))}>
                { fixed(figure(quality), 3) }
            </td>
        }
    };
    let table = html! {
        <table id="qualities">
            <thead>
                <tr>
                    <th scope="col">{ "Measure" }</th>
                    for (name, _) in FIGURES { <th scope="col" class="number">{ name }</th> }
                </tr>
            </thead>
            <tbody>
                for judged in &evaluated.measures {
                    <tr data-measure={judged.measure.name()}>
                        <th scope="row">{ measure_name(judged.measure) }</th>
                        { for FIGURES.map(|figure| cell(&judged.quality, figure)) }
                    </tr>
                }
            </tbody>
        </table>
    };
    html! {
        <section class="card">
            <h2>{ "Who is right?" }</h2>
            { scroll_x("Quality of each measure", table) }
            <p class="note">
                <b>{ "f1" }</b>
                { " is the share of gold terms among as many answers as the list is long, " }
                <b>{ "p100" }</b>
                { " the share among the first 100, and " }
                <b>{ "ap" }</b>
                { " the precision averaged over every gold term. " }
                <b>{ "recall" }</b>
                { " is the share found at any rank, so only the candidate set changes it." }
            </p>
            if evaluated.measures.iter().any(|judged| judged.measure == Measure::OtPlus) {
                <p class="note">
                    { "OT+ was trained on term lists, and goes on learning from your verdicts, so it has an unfair start on a list that it has seen." }
                </p>
            }
            <MoreMeasures but={Measure::OtPlus} />
        </section>
    }
}

fn evidences(left_out: &[LeftOut]) -> Html {
    let widest = left_out.iter().map(|row| row.ap_added.abs()).fold(1e-3, f64::max);
    let line = |row: &LeftOut| {
        let width = 50.0 * row.ap_added.abs() / widest;
        let style = format!(
            "--zero:50%;--from:{:.1}%;--width:{width:.1}%",
            if row.ap_added < 0.0 { 50.0 - width } else { 50.0 }
        );
        html! {
            <tr>
                <th scope="row" title={row.evidence.description()}>{ row.evidence.name() }</th>
                <td class="track" {style}>
                    <span class={classes!((row.ap_added < 0.0).then_some("down"))} />
                </td>
                <td class="number">{ signed(row.ap_added, 3) }</td>
                <td class="number">{ signed(row.f1_added, 3) }</td>
            </tr>
        }
    };
    html! {
        <section class="card">
            <h2>{ "What each evidence adds to OT" }</h2>
            <table id="left-out" class="waterfall" style="--ink: var(--blue)">
                <thead>
                    <tr>
                        <th scope="col">{ "Evidence" }</th>
                        <td />
                        <th scope="col" class="number">{ "ap" }</th>
                        <th scope="col" class="number">{ "f1" }</th>
                    </tr>
                </thead>
                <tbody>{ for left_out.iter().map(line) }</tbody>
            </table>
            <p class="note">
                { "OT as it is set, less OT without that evidence. Below 0, it would do better without: try it in Settings." }
            </p>
        </section>
    }
}

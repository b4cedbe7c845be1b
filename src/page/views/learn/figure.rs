//! A lesson's live figures.

use termsift_app::engine::rankings::GetStatistics;
use termsift_app::engine::term::GetTerm;
use termsift_course::lessons::Figure;
use termsift_rank::Measure;
use yew::prelude::*;

use crate::state::use_store;
use crate::widgets::contexts::Contexts;
use crate::widgets::correlations::spearman_matrix;
use crate::widgets::model_plots::{EvidenceMatrix, SmoothingPlot, ZipfPlots};
use crate::widgets::notation::measure_name;
use crate::widgets::pair_plot::PairPlot;
use crate::widgets::ranked_plot::{RankedPlot, ranked_legend};
use crate::widgets::sentence::Sentence;
use crate::widgets::term_link::TermSearch;
use crate::widgets::working::explanation;
use crate::work::query::use_query;

/// `example` is the key of the lesson's candidate.
pub(super) fn figure(figure: Figure, example: &str) -> Html {
    let plots = |measures: &[Measure]| {
        html! {
            <>
                <div class="plots">
                    for &measure in measures { <RankedPlot key={measure.name()} {measure} /> }
                </div>
                { ranked_legend() }
            </>
        }
    };
    let content = match figure {
        Figure::Concordance => html! { <Contexts name={example.to_owned()} /> },
        Figure::Sentence => html! { <Sentence with_table=false /> },
        Figure::Pairs => html! { <PairPlot /> },
        Figure::TwoPlots(measures) => plots(&measures),
        Figure::FourPlots => plots(&Measure::PUBLISHED),
        Figure::Working(measure) => {
            html! { <ScoreWorking example={example.to_owned()} {measure} /> }
        }
        Figure::Matrix => html! { <Matrix /> },
        Figure::EvidenceMatrix => html! { <EvidenceMatrix /> },
        Figure::Zipf => html! { <ZipfPlots /> },
        Figure::Smoothing => html! { <SmoothingPlot /> },
    };
    html! { <div class="card live">{ content }</div> }
}

#[derive(Properties, PartialEq)]
struct ScoreWorkingProps {
    example: String,
    measure: Measure,
}

/// Of the selected candidate or, with none, of the example.
#[component]
fn ScoreWorking(ScoreWorkingProps { example, measure }: &ScoreWorkingProps) -> Html {
    let state = use_store();
    let name = state.link.term.clone().unwrap_or_else(|| example.clone());
    let measures: Vec<_> =
        state.measures().iter().copied().filter(|other| other == measure).collect();
    let is_available = !measures.is_empty();
    let answer = use_query(GetTerm { name: name.clone(), measures });
    let term = answer.as_deref().and_then(Option::as_ref);
    html! {
        <>
            <div class="row apart">
                <h3>{ measure_name(*measure) }{ format!(" of “{}”", term.map_or(&name, |term| &term.candidate.term)) }</h3>
                <TermSearch />
            </div>
            if !is_available {
                <p class="note">{ "There is no model for it." }</p>
            } else if let Some(term) = term {
                { explanation(term, *measure) }
            } else if answer.is_some() {
                <p class="note">{ "That is not a candidate in this corpus." }</p>
            }
        </>
    }
}

#[component]
fn Matrix() -> Html {
    let scope = use_store().link.scope;
    let statistics = use_query(GetStatistics { measures: Measure::PUBLISHED.into(), scope });
    let statistics = statistics.as_deref().and_then(Option::as_ref);
    statistics
        .map(|statistics| spearman_matrix(statistics, |_, _, number| number))
        .unwrap_or_default()
}

//! One lesson, with its figures drawn from the loaded corpus.

use termsift_app::engine::lessons::GetFacts;
use termsift_app::engine::rankings::GetStatistics;
use termsift_app::engine::term::GetTerm;
use termsift_rank::Measure;
use yew::prelude::*;

use super::content::{Block, Figure, Lesson};
use super::exercise::Try;
use super::prose::{filled, prose};
use crate::state::use_store;
use crate::widgets::contexts::Contexts;
use crate::widgets::correlations::spearman_matrix;
use crate::widgets::layout::scroll_x;
use crate::widgets::math::expression;
use crate::widgets::notation::measure_name;
use crate::widgets::pair_plot::PairPlot;
use crate::widgets::ranked_plot::{RankedPlot, ranked_legend};
use crate::widgets::scope::use_listed_measures;
use crate::widgets::sentence::Sentence;
use crate::widgets::term_link::TermSearch;
use crate::widgets::working::explanation;
use crate::work::query::use_query;

#[derive(Properties, PartialEq)]
pub(super) struct LessonProps {
    pub lesson: &'static Lesson,
}

#[component]
pub(super) fn LessonPage(&LessonProps { lesson }: &LessonProps) -> Html {
    let link = use_store().link.clone();
    let Some(facts) = use_query(GetFacts { term: link.term, scope: link.scope }) else {
        return Html::default();
    };
    let name = filled("[key]", &facts).unwrap_or_default();
    let figure = |figure: Figure| match figure {
        Figure::Concordance => html! { <Contexts name={name.clone()} /> },
        Figure::Sentence => html! { <Sentence with_table=false /> },
        Figure::Pairs => html! { <PairPlot /> },
        Figure::Plots(measures) => {
            html! {
                <>
                    <div class="plot-pair">
                        for &measure in measures {
                            <RankedPlot key={measure.name()} {measure} />
                        }
                    </div>
                    { ranked_legend() }
                </>
            }
        }
        Figure::Working(measure) => html! { <Worked name={name.clone()} {measure} /> },
        Figure::Matrix => html! { <Matrix /> },
    };
    let block = |block: &Block| match *block {
        Block::Text(text) => html! { <p class="prose">{ prose(text, &facts) }</p> },
        Block::Formula(notation) => scroll_x(
            "Formula",
            html! { <math display="block">{ expression(notation, &|_| Html::default()) }</math> },
        ),
        Block::Figure(shown) => html! { <div class="card live">{ figure(shown) }</div> },
    };
    let question = filled(lesson.exercise.question, &facts).unwrap_or_default();
    html! {
        <>
            { for lesson.blocks.iter().map(block) }
            <div><Try key={question} exercise={&lesson.exercise} {facts} /></div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct WorkedProps {
    name: String,
    measure: Measure,
}

#[component]
fn Worked(WorkedProps { name, measure }: &WorkedProps) -> Html {
    let measures = use_listed_measures();
    let is_available = measures.contains(measure);
    let term = use_query(GetTerm { name: name.clone(), measures });
    let Some(term) = term.as_deref().and_then(Option::as_ref) else { return Html::default() };
    html! {
        <>
            <div class="row apart">
                <h3>{ measure_name(*measure) }{ format!(" of “{}”", term.candidate.term) }</h3>
                <TermSearch />
            </div>
            if is_available {
                { explanation(term, *measure) }
            } else {
                <p class="note">{ "This site was built without the model for it." }</p>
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

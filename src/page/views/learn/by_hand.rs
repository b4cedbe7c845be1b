//! The corpus of ten sentences, small enough for a pencil.

use termsift_app::engine::lessons::GetProblems;
use termsift_project::{Address, Link, ProjectId, Role, View};
use termsift_rank::{ContrastMode, Settings, Smoothing};
use yew::prelude::*;

use super::exercise::Exercise;
use crate::state::{SAMPLE, TINY, use_store};
use crate::work::query::use_query_if;

#[derive(Properties, PartialEq)]
pub(super) struct ByHandProps {
    pub onsolved: Callback<()>,
}

fn href(corpus: &str, view: View, page: &str) -> String {
    let mut settings = Settings::default();
    if corpus == TINY {
        (settings.smoothing, settings.contrast) = (Smoothing::Raw, ContrastMode::Own);
    }
    let link = Link { view, page: page.into(), ..Link::default() };
    Address { link, settings, project: Some(ProjectId::site(corpus)) }.fragment()
}

#[component]
pub(super) fn ByHand(props: &ByHandProps) -> Html {
    let state = use_store();
    let is_open =
        state.open.id.site_path() == Some(TINY) && state.settings().contrast == ContrastMode::Own;
    let problems = use_query_if(is_open.then_some(GetProblems::ByHand)).unwrap_or_default();
    let texts = |title: &'static str, role| {
        html! {
            <div class="stack">
                <h2>{ title }</h2>
                for document in state.project().documents_in(role) {
                    <p class="prose">{ &document.text }</p>
                }
            </div>
        }
    };
    html! {
        <>
            <p class="prose">
                { "On a real corpus you must take the counts on trust. This one has ten sentences in three documents, and a reference corpus of eight in two. So you can tally the counts with a pencil, and work each score out with a calculator. No score is shown until you have found it." }
            </p>
            if is_open {
                <div id="ten-sentences" class="card plot-pair">
                    { texts("The domain", Role::Domain) }
                    { texts("The reference corpus", Role::Contrast) }
                    <p class="note">{ "Each paragraph is a document." }</p>
                </div>
                for (at, problem) in problems.iter().enumerate() {
                    <details class="card problem" open={at == 0}>
                        <summary class="kind">{ problem.lines.last().map(|score| score.symbol.clone()) }</summary>
                        <div class="stack">
                            <Exercise name={format!("by-hand.{at}")} problem={problem.clone()} onsolved={&props.onsolved} />
                        </div>
                    </details>
                }
                <div class="row">
                    <a class="button" href={href(TINY, View::Rankings, "")}>{ "Show all the scores" }</a>
                    <a class="button" href={href(SAMPLE, View::Learn, "by-hand")}>{ "Back to the sample" }</a>
                </div>
            } else {
                <div>
                    <a id="open-tiny" class="button primary" href={href(TINY, View::Learn, "by-hand")}>{ "Open the ten sentences" }</a>
                </div>
                <p class="note">{ "Your own project stays saved, under Corpus, Projects." }</p>
            }
        </>
    }
}

//! The corpus of ten sentences, small enough for a calculator.

use termsift_project::{Address, Link, ProjectId, Role, View};
use termsift_rank::{ContrastMode, Settings, Smoothing};
use yew::prelude::*;

use crate::state::{SAMPLE, TINY, use_store};

const FIRST_TERM: &str = "network bridge";

#[component]
pub(super) fn ByHand() -> Html {
    let state = use_store();
    let href = |corpus: &str, settings, view, page: &str, term: Option<&str>| {
        let link =
            Link { view, page: page.into(), term: term.map(String::from), ..Link::default() };
        Address { link, settings, project: Some(ProjectId::site(corpus)) }.fragment()
    };
    let raw =
        Settings { smoothing: Smoothing::Raw, contrast: ContrastMode::Own, ..Settings::default() };
    let texts = |title: &'static str, role| {
        html! {
            <div class="stack">
                <h3>{ title }</h3>
                for document in state.project().documents_in(role) {
                    <p class="prose">{ &document.text }</p>
                }
            </div>
        }
    };
    html! {
        <>
            <p class="prose">
                { "On a real corpus you must take the counts on trust. This one has ten sentences in three documents, and a contrast of eight. It uses raw counts, so you can tally every number with a pencil, work each score with a calculator, and check yourself in the Term panel." }
            </p>
            if state.open.id.site_path() == Some(TINY) {
                <div id="ten-sentences" class="card plot-pair">
                    { texts("The domain", Role::Domain) }
                    { texts("The contrast", Role::Contrast) }
                </div>
                <p class="prose">
                    { "Start with “network bridge”. Count its uses, its documents and the words of each corpus; a paragraph is a document. Then try “people”, and see why its OT is negative." }
                </p>
                <div class="row">
                    <a class="button" href={href(TINY, raw, View::Rankings, "", Some(FIRST_TERM))}>
                        { "See the rankings" }
                    </a>
                    <a
                        class="button"
                        href={href(SAMPLE, Settings::default(), View::Learn, "by-hand", None)}
                    >
                        { "Back to the sample" }
                    </a>
                </div>
            } else {
                <div>
                    <a
                        id="open-tiny"
                        class="button primary"
                        href={href(TINY, raw, View::Learn, "by-hand", Some(FIRST_TERM))}
                    >
                        { "Open the ten sentences" }
                    </a>
                </div>
                <p class="note">{ "Your own project stays saved, under Corpus, Projects." }</p>
            }
        </>
    }
}

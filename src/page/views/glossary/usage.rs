//! Which document uses which of a concept's terms, and where a deprecated one occurs.

use termsift::internal::{ConceptUsage, DocumentUse, Edit, Step, TermField, TermUse};
use termsift_app::engine::termbase::GetUsage;
use termsift_project::{Term, Usage};
use yew::prelude::*;

use crate::state::{Dispatch, State, use_dispatch, use_store};
use crate::widgets::contexts::href_of_place;
use crate::widgets::controls::sets;
use crate::widgets::figures::{count, counted};
use crate::widgets::menu::menu;
use crate::work::query::use_query;

const AT_A_TIME: usize = 30;
const MOST_DOCUMENTS: usize = 12;
const MOST_PAGES: usize = 12;

#[component]
pub(super) fn InconsistentUsage() -> Html {
    let (state, dispatch, limit) = (use_store(), use_dispatch(), use_state_eq(|| AT_A_TIME));
    let Some(report) = use_query(GetUsage(0..*limit)) else { return Html::default() };
    if report.total == 0 {
        return html! {
            <p class="card empty">{ "The documents use one term for each concept, and no deprecated term." }</p>
        };
    }
    let more = report.total - report.concepts.len();
    html! {
        <section id="usage" class="card">
            <h2>{ format!("{} with inconsistent usage", counted(report.total, "concept")) }</h2>
            <p class="note">
                if report.deprecated > 0 { { format!("A deprecated term is in use for the first {}. ", counted(report.deprecated, "concept")) } }
                { "Those that only have an abbreviation come last. A document’s name leads to the first use." }
            </p>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ "Term" }</th>
                        <th scope="col">{ "Usage" }</th>
                        <th scope="col">{ "Occurs in" }</th>
                    </tr>
                </thead>
                for concept in &report.concepts {
                    <tbody key={concept.id.0}>
                        { for concept.terms.iter().map(|term| line(concept, term, &state, &dispatch)) }
                    </tbody>
                }
            </table>
            if more > 0 {
                <button class="quiet more" onclick={sets(&limit, *limit + AT_A_TIME)}>
                    { format!("Show more ({} left)", count(more)) }
                </button>
            }
        </section>
    }
}

fn line(concept: &ConceptUsage, term: &TermUse, state: &State, dispatch: &Dispatch) -> Html {
    let language = state.project().language();
    let usages = Vec::from_iter(Usage::ALL.iter().map(|&usage| (usage, usage.name())));
    let (id, own, dispatch) = (concept.id, Term::new(language, &term.name), dispatch.clone());
    let onchange = Callback::from(move |usage| {
        let own = own.clone();
        dispatch.change(
            Step::new(format!("Changed the usage of “{}”", own.name())),
            move |project| {
                let Some(concept) = project.review.concept(id).map(|it| (&**it).into()) else {
                    return;
                };
                Edit::DescribeTerm(concept, own, TermField::Usage(usage)).apply(project)
            },
        )
    });
    let more = term.documents.len().saturating_sub(MOST_DOCUMENTS);
    html! {
        <tr key={term.name.as_str()} class={term.usage.name()} data-term={term.name.clone()}>
            <th scope="row" lang={language.to_owned()}>{ &term.headword }</th>
            <td class="term-fields">{ menu("", "Usage", &usages, &term.usage, onchange) }</td>
            <td>
                { for term.documents.iter().take(MOST_DOCUMENTS).map(|it| document(it, state)) }
                if more > 0 { <p class="note">{ format!("and {}", counted(more, "other document")) }</p> }
                if term.documents.is_empty() { <span class="note">{ "no document" }</span> }
            </td>
        </tr>
    }
}

fn document(DocumentUse { document, count, pages, first }: &DocumentUse, state: &State) -> Html {
    let named = Vec::from_iter(pages.iter().take(MOST_PAGES).map(u32::to_string)).join(", ");
    let pages = match pages.len() {
        0 => String::new(),
        1 => format!(", p. {named}"),
        2..=MOST_PAGES => format!(", pp. {named}"),
        all => format!(", pp. {named} and {} more", all - MOST_PAGES),
    };
    html! {
        <p>
            <a href={href_of_place(state, document, first)}>{ document }</a>
            <span class="note">{ format!(" {}{pages}", counted(*count, "use")) }</span>
        </p>
    }
}

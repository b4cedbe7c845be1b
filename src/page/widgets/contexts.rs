//! A term in its texts: where it falls, its concordance, and the passage behind each line.

use termsift_app::engine::contexts::{
    Concordance, ConcordanceLine, ConcordanceOrder, GetConcordance, GetPassage,
};
use termsift_project::{Link, Quotation, View, Workspace};
use termsift_rank::Place;
use yew::prelude::*;

use super::add_selection::AddSelection;
use super::controls::sets;
use super::figures::{count, counted};
use super::menu::segments;
use crate::state::{State, use_dispatch, use_store};
use crate::work::query::use_query;

const FIRST_LINES: usize = 12;
const MORE_LINES: usize = 200;

#[derive(Properties, PartialEq)]
pub(crate) struct ContextsProps {
    /// A key, or any written phrase.
    pub name: String,
    #[prop_or_default]
    pub folded: bool,
    /// Offers to take a sentence as the context or the definition.
    #[prop_or_default]
    pub onquote: Option<Callback<(Quoted, Quotation)>>,
    /// A line turns the Read view to its place, instead of opening its passage.
    #[prop_or_default]
    pub turns_pages: bool,
}

/// What a sentence of the documents is taken as.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Quoted {
    Definition,
    Context,
}

fn turn_to(link: &mut Link, document: &str, place: &Place) {
    link.go(View::Read, "");
    link.list.document = Some(document.into());
    (link.part, link.byte) = (None, place.bytes.start.try_into().ok());
}

/// The address of a place in the Read view.
pub(crate) fn href_of_place(state: &State, document: &str, place: &Place) -> String {
    let mut link = state.link.clone();
    turn_to(&mut link, document, place);
    link.unselect();
    state.address_of(link)
}

#[component]
pub(crate) fn Contexts(props: &ContextsProps) -> Html {
    let (order, limit, opened) = (
        use_state_eq(|| ConcordanceOrder::Text),
        use_state_eq(|| FIRST_LINES),
        use_state_eq(|| None::<Place>),
    );
    let (language, dispatch) = (use_store().project().language().to_owned(), use_dispatch());
    use_effect_with(props.name.clone(), {
        let (limit, opened) = (limit.setter(), opened.setter());
        move |_| {
            limit.set(FIRST_LINES);
            opened.set(None);
        }
    });
    let query = GetConcordance {
        name: props.name.clone(),
        order: *order,
        limit: *limit,
        folded: props.folded,
    };
    let Some(concordance) = use_query(query) else { return Html::default() };
    if concordance.total == 0 {
        return html! { <p class="note">{ "The documents do not have these words." }</p> };
    }
    let line = |line: &ConcordanceLine| {
        let is_open = opened.as_ref() == Some(&line.place);
        let (document, place) = (line.document.clone(), line.place.clone());
        let source = Quotation { text: String::new(), document: document.clone(), page: line.page };
        let onclick = match props.turns_pages {
            true => dispatch.on_navigate(move |link, _| turn_to(link, &document, &place)),
            false => sets(&opened, (!is_open).then_some(place)),
        };
        html! {
            <li>
                <button
                    class="kwic"
                    lang={language.clone()}
                    title={source.source()}
                    aria-expanded={(!props.turns_pages).then(|| is_open.to_string())}
                    {onclick}
                >
                    <span class="left"><bdi>{ line.left.trim() }</bdi></span>
                    <mark>{ &line.hit }</mark>
                    <span class="right">{ line.right.trim() }</span>
                </button>
                if is_open { <Passage place={line.place.clone()} onquote={props.onquote.clone()} /> }
            </li>
        }
    };
    let orders = [
        (ConcordanceOrder::Text, "As read"),
        (ConcordanceOrder::Left, "By left"),
        (ConcordanceOrder::Right, "By right"),
    ];
    let (more, set_order) = (concordance.total - concordance.lines.len(), order.setter());
    let set_order = Callback::from(move |order| set_order.set(order));
    html! {
        <section class="contexts stack">
            <div class="row apart">
                <h3>
                    { format!("{} in {}", counted(concordance.total, "use"), counted(concordance.documents, "document")) }
                </h3>
                { segments("", "Order of the lines", &orders, &order, set_order) }
            </div>
            { strip(&concordance) }
            <ol class="concordance">{ for concordance.lines.iter().map(line) }</ol>
            if more > 0 {
                <button class="quiet more" onclick={sets(&limit, *limit + MORE_LINES)}>
                    { format!("Show more ({} left)", count(more)) }
                </button>
            }
        </section>
    }
}

fn strip(Concordance { strip, borders, documents, .. }: &Concordance) -> Html {
    let most = f64::from(strip.iter().copied().max().unwrap_or(1));
    let ends = borders.iter().skip(1).map(|border| border.0).chain([1.0]);
    let document = |((start, name), end): (&(f64, String), f64)| {
        html! {
            <span
                title={name.clone()}
                style={format!("left:{:.2}%;width:{:.2}%", 100.0 * start, 100.0 * (end - start))}
            />
        }
    };
    let tick = |(bin, &uses): (usize, &u32)| {
        let style = format!(
            "left:{:.2}%;height:{:.0}%",
            100.0 * bin as f64 / strip.len() as f64,
            35.0 + 65.0 * f64::from(uses) / most
        );
        html! { <i {style} /> }
    };
    html! {
        <div
            class="strip"
            role="img"
            aria-label={format!("Where it falls in the corpus: in {}", counted(*documents, "document"))}
        >
            { for borders.iter().zip(ends).map(document) }
            { for strip.iter().enumerate().filter(|(_, uses)| **uses > 0).map(tick) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PassageProps {
    place: Place,
    onquote: Option<Callback<(Quoted, Quotation)>>,
}

#[component]
fn Passage(props: &PassageProps) -> Html {
    let (state, passage) = (use_store(), use_query(GetPassage(props.place.clone())));
    let Some(passage) = passage.as_deref().and_then(Option::as_ref) else { return Html::default() };
    let ([before, hit, after], sentence) = (&passage.parts, &passage.sentence);
    let offer = |quoted: Quoted, class: &'static str, label: &str| {
        let sentence = sentence.clone();
        let onclick = props.onquote.as_ref()?.reform(move |_| (quoted, sentence.clone()));
        Some(html! { <button {class} {onclick}>{ label }</button> })
    };
    html! {
        <div class="passage stack">
            <blockquote class="selectable" lang={state.project().language().to_owned()}>
                { before }<mark>{ hit }</mark>{ after }
            </blockquote>
            <div class="row">
                <cite class="note">
                    if state.link.workspace == Workspace::Find {
                        <a href={href_of_place(&state, &sentence.document, &props.place)}>
                            { sentence.source() }
                        </a>
                    } else {
                        { sentence.source() }
                    }
                </cite>
                { offer(Quoted::Context, "use-context", "Use as the context") }
                { offer(Quoted::Definition, "use-definition", "Use as the definition") }
                <AddSelection />
            </div>
        </div>
    }
}

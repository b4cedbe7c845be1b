//! A term in its texts: where it falls, its concordance, and the passage behind each line.

use termsift_app::engine::contexts::{
    Concordance, ConcordanceLine, ConcordanceOrder, GetConcordance, GetPassage,
};
use termsift_project::Quotation;
use termsift_rank::Place;
use yew::prelude::*;

use super::add_selection::AddSelection;
use super::controls::{Segmented, sets};
use super::figures::{count, counted};
use crate::state::use_store;
use crate::work::query::use_query;

const FIRST_LINES: usize = 12;
const MORE_LINES: usize = 200;

#[derive(Properties, PartialEq)]
pub(crate) struct ContextsProps {
    /// A key, or any written phrase.
    pub name: String,
    #[prop_or_default]
    pub folded: bool,
    /// Offers to take a sentence as the example.
    #[prop_or_default]
    pub onexample: Option<Callback<Quotation>>,
}

#[component]
pub(crate) fn Contexts(props: &ContextsProps) -> Html {
    let (order, limit, opened) = (
        use_state_eq(|| ConcordanceOrder::Text),
        use_state_eq(|| FIRST_LINES),
        use_state_eq(|| None::<Place>),
    );
    let language = use_store().project().language().to_owned();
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
        html! {
                    <li>
                        <button
                            class="kwic"
        lang={language.clone()}
                            aria-expanded={is_open.to_string()}
                            onclick={sets(&opened, (!is_open).then(|| line.place.clone()))}
                        >
                            <span class="left"><bdi>{ line.left.trim() }</bdi></span>
                            <mark>{ &line.hit }</mark>
                            <span class="right">{ line.right.trim() }</span>
                        </button>
                        if is_open {
                            <Passage place={line.place.clone()} onexample={props.onexample.clone()} />
                        }
                    </li>
                }
    };
    let orders = vec![
        (ConcordanceOrder::Text, "As read".into()),
        (ConcordanceOrder::Left, "By left".into()),
        (ConcordanceOrder::Right, "By right".into()),
    ];
    let (more, set_order) = (concordance.total - concordance.lines.len(), order.setter());
    html! {
        <section class="contexts stack">
            <div class="row apart">
                <h3>
                    { format!("{} in {}", counted(concordance.total, "use"), counted(concordance.documents, "document")) }
                </h3>
                <Segmented<ConcordanceOrder>
                    label="Order of the lines"
                    options={orders}
                    value={*order}
                    onchange={move |order| set_order.set(order)}
                />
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
    onexample: Option<Callback<Quotation>>,
}

#[component]
fn Passage(props: &PassageProps) -> Html {
    let passage = use_query(GetPassage(props.place.clone()));
    let Some(passage) = passage.as_deref().and_then(Option::as_ref) else { return Html::default() };
    let ([before, hit, after], sentence) = (&passage.parts, passage.sentence.clone());
    html! {
        <div class="passage stack">
            <blockquote class="selectable">{ before }<mark>{ hit }</mark>{ after }</blockquote>
            <div class="row">
                <cite class="note">{ passage.sentence.source() }</cite>
                if let Some(onexample) = &props.onexample {
                    <button
                        class="use-example"
                        onclick={onexample.reform(move |_| sentence.clone())}
                    >
                        { "Use as the example" }
                    </button>
                }
                <AddSelection/>
            </div>
        </div>
    }
}

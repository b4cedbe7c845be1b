//! What the last change did to the rankings.

use termsift_app::engine::movers::GetMovers;
use termsift_course::compare::{Move, Movement};
use termsift_rank::Measure;
use yew::prelude::*;

use crate::widgets::controls::Segmented;
use crate::widgets::figures::count;
use crate::widgets::term_link::term_link;
use crate::work::query::use_query;

#[component]
pub(super) fn RoseAndFell() -> Html {
    let (answer, chosen) = (use_query(GetMovers), use_state_eq(|| Measure::Ot));
    let Some(Movement { changes, movers: all }) = answer.as_deref().and_then(Option::as_ref) else {
        return Html::default();
    };
    let Some(movers) = all.iter().find(|movers| movers.measure == *chosen).or(all.first()) else {
        return html! {
            <p id="movers" class="note">
                { "The last change moved nothing near the top of any ranking." }
            </p>
        };
    };
    let line = |moved: &Move, class: &'static str, arrow: &'static str| {
        let [from, to] = moved.ranks.map(|rank| rank.map_or("none".into(), count));
        html! {
            <li {class}>
                <span role="img" aria-label={class}>{ arrow }</span>
                { term_link(&moved.key, &moved.term) }
                <span class="note number">{ format!("{from} → {to}") }</span>
            </li>
        }
    };
    let options: Vec<_> =
        all.iter().map(|movers| (movers.measure, movers.measure.label().into())).collect();
    html! {
        <section id="movers">
            <div class="row apart">
                <h3>{ "Rose and fell" }</h3>
                <Segmented<Measure>
                    label="By measure"
                    {options}
                    value={movers.measure}
                    onchange={move |measure| chosen.set(measure)}
                />
            </div>
            <p class="note">{ changes.join(", ") }</p>
            <ul>
                { for movers.rose.iter().map(|moved| line(moved, "rose", "▲")) }
                { for movers.fell.iter().map(|moved| line(moved, "fell", "▼")) }
            </ul>
        </section>
    }
}

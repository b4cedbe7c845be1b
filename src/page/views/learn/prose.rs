//! Sets a lesson's text and formulas.

use termsift_course::prose::ProseSpan;
use yew::prelude::*;

use crate::widgets::math::{expression, math};

/// Parts the equations that share a line.
const GAP: &str = "\"      \"";

pub(super) fn prose(spans: &[ProseSpan]) -> Html {
    let span = |span: &ProseSpan| match span {
        ProseSpan::Plain(text) => html! { { text } },
        ProseSpan::Stressed(text) => html! { <em>{ text }</em> },
        ProseSpan::Math(notation) => math(notation),
    };
    spans.iter().map(span).collect()
}

/// On a narrow screen, its equations stand under each other.
pub(super) fn formula(notation: &str) -> Html {
    html! {
        <div class="formula scroll-x" tabindex="0" role="group" aria-label="Formula">
            for equation in notation.split(GAP) {
                <math displaystyle="true">{ expression(equation, &|_| Html::default()) }</math>
            }
        </div>
    }
}

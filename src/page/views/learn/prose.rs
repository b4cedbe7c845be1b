//! Sets a lesson's text and formulas.

use termsift_course::prose::Span;
use yew::prelude::*;

use crate::widgets::math::{expression, math};

/// Parts the equations that share a line.
const GAP: &str = "\"      \"";

pub(super) fn prose(spans: &[Span]) -> Html {
    let span = |span: &Span| match span {
        Span::Plain(text) => html! { { text } },
        Span::Stressed(text) => html! { <em>{ text }</em> },
        Span::Math(notation) => math(notation),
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

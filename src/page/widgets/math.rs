//! Formulas as MathML, from [`termsift_course::notation`].

use termsift_course::notation::Formula;
use yew::prelude::*;

use super::figures::{Precise, precise};

pub(crate) fn math(notation: &str) -> Html {
    html! { <math>{ expression(notation, &|_| Html::default()) }</math> }
}

/// The inside of a `<math>`, with each slot filled.
pub(crate) fn expression(notation: &str, slot: &dyn Fn(usize) -> Html) -> Html {
    typeset(&Formula::parse(notation), slot)
}

/// A value as MathML.
pub(crate) fn number(value: f64) -> Html {
    match precise(value) {
        Precise { digits, power: None } => html! { <mn>{ digits }</mn> },
        Precise { digits, power: Some(power) } => html! {
            <mrow>
                <mn>{ digits }</mn>
                <mo lspace="0" rspace="0">{ "×" }</mo>
                <msup><mn>{ "10" }</mn><mn>{ power }</mn></msup>
            </mrow>
        },
    }
}

/// A value inside a formula: a negative one stands in brackets.
pub(crate) fn operand(value: f64) -> Html {
    if value < 0.0 { bracketed(number(value), false) } else { number(value) }
}

/// Brackets that can stretch are set wide, so only those round a fraction may.
fn bracketed(inside: Html, tall: bool) -> Html {
    html! {
        <mrow>
            <mo stretchy={tall.to_string()}>{ "(" }</mo>
            { inside }
            <mo stretchy={tall.to_string()}>{ ")" }</mo>
        </mrow>
    }
}

fn typeset(formula: &Formula, slot: &dyn Fn(usize) -> Html) -> Html {
    let set = |part: &Formula| typeset(part, slot);
    let accented = |base: &Formula, accent: &'static str| {
        html! { <mover accent="true">{ set(base) }<mo stretchy="false">{ accent }</mo></mover> }
    };
    match formula {
        Formula::Row(items) => {
            let mut row = Vec::new();
            for (at, item) in items.iter().enumerate() {
                row.push(set(item));
                if item.is_function() && !matches!(items.get(at + 1), Some(Formula::Brackets(_))) {
                    row.push(html! { <mspace width="0.17em" /> });
                }
            }
            html! { <mrow>{ for row }</mrow> }
        }
        Formula::Name(name) => html! { <mi>{ name }</mi> },
        Formula::Number(digits) => html! { <mn>{ digits }</mn> },
        Formula::Operator(sign) => html! { <mo>{ sign }</mo> },
        Formula::Text(text) => html! { <mtext>{ text.replace(' ', "\u{a0}") }</mtext> },
        Formula::Slot(at) => slot(*at),
        Formula::Fraction(parts) => html! { <mfrac>{ set(&parts[0]) }{ set(&parts[1]) }</mfrac> },
        Formula::Sub(parts) => html! { <msub>{ set(&parts[0]) }{ set(&parts[1]) }</msub> },
        Formula::Sup(parts) => html! { <msup>{ set(&parts[0]) }{ set(&parts[1]) }</msup> },
        Formula::Bar(base) => accented(base, "¯"),
        Formula::Hat(base) => accented(base, "ˆ"),
        Formula::Brackets(inside) => bracketed(set(inside), inside.has_fraction()),
        Formula::Size(inside) => {
            let bar = html! { <mo stretchy="false" lspace="0" rspace="0">{ "|" }</mo> };
            html! { <mrow>{ bar.clone() }{ set(inside) }{ bar }</mrow> }
        }
    }
}

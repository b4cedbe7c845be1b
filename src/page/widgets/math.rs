//! Formulas as MathML, from a small notation.
//!
//! `\frac{a}{b}`, `a_b`, `a^b`, `\bar d`, `\hat f`, `{group}` and `"text"` work much as in TeX. A run of letters is one
//! name. `#0`, `#1` and so on are slots, so that one formula can be shown with symbols and with numbers.

use std::iter::Peekable;
use std::str::Chars;

use yew::prelude::*;

use super::figures::{Precise, precise};

pub(crate) fn math(notation: &str) -> Html {
    html! { <math>{ expression(notation, &|_| Html::default()) }</math> }
}

/// The inside of a `<math>`, with each slot filled.
pub(crate) fn expression(notation: &str, slot: &dyn Fn(usize) -> Html) -> Html {
    Reader { chars: notation.chars().peekable(), slot }.row(None)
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

struct Reader<'a> {
    chars: Peekable<Chars<'a>>,
    slot: &'a dyn Fn(usize) -> Html,
}

impl Reader<'_> {
    fn take_while(&mut self, wanted: impl Fn(&char) -> bool) -> String {
        std::iter::from_fn(|| self.chars.next_if(&wanted)).collect()
    }

    fn row(&mut self, closer: Option<char>) -> Html {
        let mut items = Vec::new();
        loop {
            self.take_while(|letter| letter.is_whitespace());
            if self.chars.peek().is_none()
                || self.chars.next_if(|&letter| Some(letter) == closer).is_some()
            {
                return html! { <mrow>{ for items }</mrow> };
            }
            let is_function = ["log", "min", "max", "mean"]
                .iter()
                .any(|name| self.chars.clone().take(name.len()).eq(name.chars()));
            items.push(self.scripted());
            if is_function && self.chars.peek() != Some(&'(') {
                items.push(html! { <mspace width="0.17em" /> });
            }
        }
    }

    fn scripted(&mut self) -> Html {
        let mut base = self.atom();
        while let Some(mark) = self.chars.next_if(|&mark| mark == '_' || mark == '^') {
            let script = self.atom();
            base = if mark == '_' {
                html! { <msub>{ base }{ script }</msub> }
            } else {
                html! { <msup>{ base }{ script }</msup> }
            };
        }
        base
    }

    fn atom(&mut self) -> Html {
        self.take_while(|letter| letter.is_whitespace());
        let Some(first) = self.chars.next() else { return Html::default() };
        match first {
            '{' => self.row(Some('}')),
            '(' => {
                let tall = self
                    .chars
                    .clone()
                    .take_while(|&letter| letter != ')')
                    .collect::<String>()
                    .contains("frac");
                bracketed(self.row(Some(')')), tall)
            }
            '|' => {
                html! {
                    <mrow>
                        <mo stretchy="false" lspace="0" rspace="0">{ "|" }</mo>
                        { self.row(Some('|')) }
                        <mo stretchy="false" lspace="0" rspace="0">{ "|" }</mo>
                    </mrow>
                }
            }
            '#' => (self.slot)(self.take_while(char::is_ascii_digit).parse().unwrap_or_default()),
            '"' => {
                let text = self.take_while(|&letter| letter != '"').replace(' ', "\u{a0}");
                self.chars.next();
                html! { <mtext>{ text }</mtext> }
            }
            '\\' => match self.take_while(char::is_ascii_alphabetic).as_str() {
                "frac" => html! { <mfrac>{ self.atom() }{ self.atom() }</mfrac> },
                "hat" => {
                    html! {
                        <mover accent="true">
                            { self.atom() }
                            <mo stretchy="false">{ "^" }</mo>
                        </mover>
                    }
                }
                _ => {
                    html! {
                        <mover accent="true">
                            { self.atom() }
                            <mo stretchy="false">{ "¯" }</mo>
                        </mover>
                    }
                }
            },
            '0'..='9' | '½' => {
                html! {
                    <mn>
                        { format!("{first}{}", self.take_while(|&digit| digit.is_ascii_digit() || digit == '.')) }
                    </mn>
                }
            }
            _ if first.is_alphabetic() => {
                html! {
                    <mi>{ format!("{first}{}", self.take_while(char::is_ascii_alphabetic)) }</mi>
                }
            }
            _ => html! { <mo>{ first }</mo> },
        }
    }
}

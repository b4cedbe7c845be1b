//! A number that can show where it comes from.

use std::collections::BTreeSet;
use std::rc::Rc;

use yew::prelude::*;

use crate::widgets::controls::{on_change, sets};
use crate::widgets::figures::count;
use crate::widgets::math::{expression, math, number, operand};
use crate::widgets::notation::ours;

/// A long list of inputs starts with this many.
const FIRST_SHOWN: usize = 8;

/// A sum of more terms than this may break over lines.
const LONG_SUM: usize = 4;

/// Its value is the engine's. The formula only says how the engine came by it.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Quantity {
    /// In the notation of [`crate::widgets::math`].
    symbol: String,
    /// A word from the user's text, which stands beside the symbol.
    word: Option<String>,
    meaning: String,
    value: f64,
    /// Slot `#n` stands for input n.
    formula: Option<String>,
    inputs: Vec<Rc<Quantity>>,
    remark: Option<String>,
    ours: Option<&'static str>,
}

impl Quantity {
    pub(crate) fn new(symbol: impl Into<String>, meaning: impl Into<String>, value: f64) -> Self {
        Self { symbol: symbol.into(), meaning: meaning.into(), value, ..Self::default() }
    }

    pub(crate) fn is(
        self,
        formula: impl Into<String>,
        inputs: impl IntoIterator<Item = Quantity>,
    ) -> Self {
        Self { formula: Some(formula.into()), ..self.over(inputs) }
    }

    /// For a sum with too many terms to print.
    pub(crate) fn over(self, inputs: impl IntoIterator<Item = Quantity>) -> Self {
        Self { inputs: inputs.into_iter().map(Rc::new).collect(), ..self }
    }

    pub(crate) fn of_word(self, word: &str) -> Self {
        Self { word: Some(word.into()), ..self }
    }

    pub(crate) fn remark(self, remark: impl Into<String>) -> Self {
        Self { remark: Some(remark.into()), ..self }
    }

    pub(crate) fn ours(self, what: &'static str) -> Self {
        Self { ours: Some(what), ..self }
    }

    fn opens(&self) -> bool {
        self.formula.is_some()
            || self.remark.is_some()
            || self.ours.is_some()
            || !self.inputs.is_empty()
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct QuantityProps {
    pub quantity: Rc<Quantity>,
}

/// The formula, the same with numbers, the result, and then each input.
#[component]
pub(crate) fn Working(QuantityProps { quantity }: &QuantityProps) -> Html {
    let shown = use_state_eq(|| FIRST_SHOWN);
    let opened = use_state_eq(BTreeSet::new);
    let toggle = |at: usize| {
        on_change(&opened, move |opened, _: MouseEvent| {
            if !opened.remove(&at) {
                opened.insert(at);
            }
        })
    };
    let symbol = |at: usize| {
        let input = &quantity.inputs[at];
        let inside = expression(&input.symbol, &|_| Html::default());
        html! {
            <mrow class={classes!("slot", input.opens().then_some("opens"))} onclick={toggle(at)}>
                { inside }
            </mrow>
        }
    };
    let value = |at: usize| operand(quantity.inputs[at].value);
    let input = |(at, input): (usize, &Rc<Quantity>)| {
        let is_open = input.opens() && opened.contains(&at);
        let line = html! {
            <>
                <span class="symbol">
                    { input.word.as_ref().map_or_else(|| math(&input.symbol), |word| html! { <q>{word}</q> }) }
                </span>
                <span class="meaning">{ &input.meaning }{ " " }{ input.ours.map(ours) }</span>
                <math class="value">{ number(input.value) }</math>
            </>
        };
        html! {
            <li data-symbol={input.symbol.clone()}>
                if input.opens() {
                    <button class="input" aria-expanded={is_open.to_string()} onclick={toggle(at)}>
                        { line }
                    </button>
                } else {
                    <div class="input">{ line }</div>
                }
                if is_open { <Working quantity={input.clone()} /> }
            </li>
        }
    };
    let more = quantity.inputs.len().saturating_sub(*shown);
    html! {
        <div class="working">
            if let Some(formula) = &quantity.formula {
                <div
                    class={classes!("equations", (quantity.inputs.len() > LONG_SUM && !formula.contains("frac")).then_some("wraps"))}
                    tabindex="0"
                    role="group"
                    aria-label={format!("How {} is worked out", quantity.meaning)}
                >
                    { math(&quantity.symbol) }
                    <math displaystyle="true">
                        <mo>{ "=" }</mo>
                        { expression(formula, &symbol) }
                    </math>
                    <span />
                    <math displaystyle="true" class="with-numbers">
                        <mo>{ "=" }</mo>
                        { expression(formula, &value) }
                    </math>
                    <span />
                    <math class="result"><mo>{ "=" }</mo>{ number(quantity.value) }</math>
                </div>
            }
            if let Some(remark) = &quantity.remark {
                <p class="note">{ remark }</p>
            }
            if let Some(what) = quantity.ours {
                <p class="note">{ ours(what) }{ format!(" Our choice: {what}.") }</p>
            }
            if !quantity.inputs.is_empty() {
                <ul class="inputs">
                    { for quantity.inputs.iter().take(*shown).enumerate().map(input) }
                </ul>
            }
            if more > 0 {
                <button class="quiet more" onclick={sets(&shown, *shown + 100)}>
                    { format!("Show more ({} left)", count(more)) }
                </button>
            }
        </div>
    }
}

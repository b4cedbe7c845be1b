//! Why a candidate has its NCV: the C-value, raised by the context words.

use termsift_app::engine::term::ExplainedTerm;
use termsift_rank::LengthFactor;
use termsift_rank::measures::{ContextWeight, OfWord};
use yew::prelude::*;

use super::{Explained, Quantity, times};
use crate::widgets::figures::{count, counted, fixed};
use crate::widgets::term_link::term_link;

const HOLDERS_NAMED: usize = 6;

pub(super) fn c_value(term: &ExplainedTerm) -> Quantity {
    let (c, holders) = (&term.parts.ncv.parts.c_value, &term.parts.ncv.holders);
    let words = Quantity::new("|a|", "its words", c.words.into());
    let length = Quantity::new("L", "the reward for length", c.length_factor);
    let length = match term.length_factor {
        LengthFactor::Printed => length.is("log_2 #0", [words]),
        LengthFactor::PlusOne => length
            .is("log_2(#0 + 1)", [words])
            .ours("the + 1, without which every single word scores 0"),
    };
    let mean = Quantity::new(
        "m",
        "the mean frequency of the longer candidates that contain it",
        c.holders_mean,
    );
    let mean = if holders.is_empty() {
        mean.remark("No longer candidate contains it.")
    } else {
        let each = holders
            .iter()
            .map(|holder| Quantity::new("f_d(b)", "", holder.f.into()).of_word(&holder.term));
        let sum =
            Quantity::new("∑ f_d(b)", "their frequencies, summed", c.holders_f as f64).over(each);
        mean.is("\\frac{#0}{#1}", [sum, Quantity::new("|T_a|", "their number", c.holders.into())])
    };
    let f = Quantity::new(
        "f_d",
        format!("occurrences of “{}” in the domain", term.candidate.term),
        c.f.into(),
    );
    Quantity::new("Cvalue", "its frequency outside longer candidates, weighed by length", c.score)
        .is("#0 · (#1 − #2)", [length, f, mean])
}

fn weight(OfWord { word, parts }: &OfWord<ContextWeight>) -> Quantity {
    let inputs = [
        Quantity::new(
            "|TC_c|",
            format!("candidates that have “{word}” as a context word"),
            parts.candidates.into(),
        ),
        Quantity::new("|TC|", "all candidates", parts.all_candidates.into()),
        Quantity::new(
            "∑ f_d(e)",
            "those candidates’ frequencies, summed",
            parts.candidates_f as f64,
        ),
        Quantity::new("f_d(c)", format!("occurrences of “{word}” in the domain"), parts.f.into()),
    ];
    Quantity::new(
        "weight(c)",
        format!("goes with {}", counted(parts.candidates, "candidate")),
        parts.weight,
    )
    .of_word(word)
    .is("\\frac{1}{2} · (\\frac{#0}{#1} + \\frac{#2}{#3})", inputs)
}

pub(super) fn explained(term: &ExplainedTerm) -> Explained {
    let (working, ncv) = (&term.parts.ncv, &term.parts.ncv.parts);
    let context = Quantity::new(
        "∑ weight(c)",
        format!("the weights of its {}", counted(working.context.len(), "context word")),
        ncv.context_weight,
    )
    .over(working.context.iter().map(weight))
    .ours(super::th::CONTEXT_WORDS);
    let words = Quantity::new("W_d", "words in the domain", ncv.words.into());
    let below = if ncv.words < 2 { "log max(#2, 2)" } else { "log #2" };
    let score = Quantity::new("NCV", "NCV", ncv.score)
        .is(format!("\\frac{{#0 · (1 + #1)}}{{{below}}}"), [c_value(term), context, words]);

    let nested = match ncv.c_value.holders {
        0 => "is part of no longer candidate".into(),
        n => format!(
            "loses {} for being part of {}",
            fixed(ncv.c_value.holders_mean, 1),
            counted(n, "longer candidate")
        ),
    };
    let because = format!(
        "it occurs {} and {nested}, which at its length makes a C-value of {}. With {}, that is multiplied by {}, before a divisor that all candidates share. The reference corpus plays no part.",
        times(ncv.c_value.f),
        fixed(ncv.c_value.score, 1),
        counted(working.context.len(), "context word"),
        fixed(1.0 + ncv.context_weight, 1),
    );
    let more = working.holders.len().saturating_sub(HOLDERS_NAMED);
    let picture = html! {
        if !working.holders.is_empty() {
            <p class="terms">
                <span class="note">{ "Part of" }</span>
                for holder in working.holders.iter().take(HOLDERS_NAMED) {
                    <span>
                        { term_link(&holder.term, &holder.term) }
                        <small>{ count(holder.f) }</small>
                    </span>
                }
                if more > 0 {
                    <span class="note">{ format!("and {} more", count(more)) }</span>
                }
            </p>
        }
    };
    Explained { because, picture, score }
}

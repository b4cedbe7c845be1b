//! Why a candidate has its CW: the head's weight, times the frequency.

use termsift_app::engine::term::ExplainedTerm;
use yew::Html;

use super::{Explained, Quantity, all_frequencies, frequencies, occurrences, times};
use crate::widgets::figures::fixed;

pub(super) fn explained(term: &ExplainedTerm) -> Explained {
    let (cw, head) = (&term.parts.cw, &term.candidate.head);
    let simple = |symbol: &str, of: &str, meaning: String| {
        let [f_d, f_contrast] = frequencies(cw.head_f, of, head);
        let weight = Quantity::new(symbol, meaning, cw.head_weight);
        let inputs = [f_d, all_frequencies(cw.f_tc), f_contrast];
        match cw.log_rarity > 0.0 {
            true => weight.is("log #0 · log \\frac{#1}{#0 + #2}", inputs),
            false => weight
                .is("log #0 · max(0, log \\frac{#1}{#0 + #2})", inputs)
                .ours("the second logarithm is never below 0"),
        }
    };
    let spread = occurrences(cw.head_f);
    let (because, score) = match cw.multiplier {
        None => (
            format!(
                "it {spread}, and a single word gets only the logarithm of its frequency, where a phrase gets all of it."
            ),
            simple("CW", "", "CW".into()),
        ),
        Some(f) => {
            let own = Quantity::new(
                "f_d",
                format!("occurrences of “{}” in the domain", term.candidate.term),
                f.into(),
            );
            let of_head = simple("CW(a^h)", "(a^h)", format!("the weight of its head, “{head}”"));
            (
                format!(
                    "its head “{head}” {spread}, which is worth {}, and the phrase earns that {}.",
                    fixed(cw.head_weight, 2),
                    times(f)
                ),
                Quantity::new("CW", "CW", cw.score).is("#0 · #1", [own, of_head]),
            )
        }
    };
    Explained { because, picture: Html::default(), score }
}

//! Why a candidate has its OT+: groups of evidence whose log-odds were learned.

use termsift_rank::Measure;
use termsift_rank::learned::{OtPlus, chance};

use super::{Explained, Quantity, Summand, waterfall};
use crate::widgets::figures::{percent, signed};

pub(super) fn summands(parts: &OtPlus) -> Vec<Summand> {
    let part = |name: &str, hint: &str, value| Summand {
        name: name.into(),
        hint: hint.into(),
        value,
        ours: None,
    };
    let base = part(
        "starting odds",
        "The log-odds of an average candidate with one word, or with several",
        parts.base,
    );
    let groups =
        parts.groups.iter().map(|&(group, value)| part(group.name(), group.description(), value));
    let verdicts = parts.verdicts.map(|value| {
        part(
            "your verdicts",
            "What you have accepted and rejected says of candidates like it",
            value,
        )
    });
    [base].into_iter().chain(groups).chain(verdicts).collect()
}

pub(super) fn explained(parts: &OtPlus, term: &str) -> Explained {
    let summands = summands(parts);
    let by_size = |a: &&Summand, b: &&Summand| a.value.total_cmp(&b.value);
    let named = |part: &Summand| format!("“{}” ({})", part.name, signed(part.value, 2));
    let helps = summands[1..]
        .iter()
        .max_by(by_size)
        .filter(|part| part.value > 0.0)
        .map_or("nothing".into(), named);
    let hurts = summands[1..]
        .iter()
        .min_by(by_size)
        .filter(|part| part.value < 0.0)
        .map_or("nothing".into(), named);
    let because = format!(
        "the probability that it is a term is {}, with {helps} most for it and {hurts} most against.",
        percent(chance(parts.score))
    );

    let sum = Quantity::new("\"OT+\"", "the sum of the log-odds above", parts.score)
        .over(summands.iter().map(|part| Quantity::new("log O", part.hint.to_lowercase(), part.value).of_word(&part.name)))
        .ours("all of OT+. Each group adds up step functions of its evidences, learned from gold lists");
    let score = Quantity::new("P", "the probability", chance(parts.score))
        .is("\\frac{1}{1 + 10^{−#0}}", [sum]);
    Explained { because, picture: waterfall(&summands, Measure::OtPlus, term, parts.score), score }
}

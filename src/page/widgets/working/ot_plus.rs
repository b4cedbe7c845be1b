//! OT+'s account: groups of evidence whose log-odds were learned.

use termsift_rank::Measure;
use termsift_rank::learned::{OtPlus, chance};

use super::{Account, Quantity, Step, waterfall};
use crate::widgets::figures::{percent, signed};

pub(super) fn steps(parts: &OtPlus) -> Vec<Step> {
    let step = |name: &str, hint: &str, value| Step {
        name: name.into(),
        hint: hint.into(),
        value,
        ours: None,
    };
    let base = step(
        "starting odds",
        "The log-odds of an average candidate with one word, or with several",
        parts.base,
    );
    let groups =
        parts.groups.iter().map(|&(group, value)| step(group.name(), group.description(), value));
    let verdicts = parts.verdicts.map(|value| {
        step(
            "your verdicts",
            "What you have accepted and rejected says of candidates like it",
            value,
        )
    });
    [base].into_iter().chain(groups).chain(verdicts).collect()
}

pub(super) fn account(parts: &OtPlus, term: &str) -> Account {
    let steps = steps(parts);
    let by_size = |a: &&Step, b: &&Step| a.value.total_cmp(&b.value);
    let named = |step: &Step| format!("“{}” ({})", step.name, signed(step.value, 2));
    let helps = steps[1..]
        .iter()
        .max_by(by_size)
        .filter(|step| step.value > 0.0)
        .map_or("nothing".into(), named);
    let hurts = steps[1..]
        .iter()
        .min_by(by_size)
        .filter(|step| step.value < 0.0)
        .map_or("nothing".into(), named);
    let because = format!(
        "the chance that it is a term is {}, with {helps} most for it and {hurts} most against.",
        percent(chance(parts.score))
    );

    let sum = Quantity::new("\"OT+\"", "the sum of the log-odds above", parts.score)
        .over(steps.iter().map(|step| Quantity::new("log O", step.hint.to_lowercase(), step.value).of_word(&step.name)))
        .ours("all of OT+. Each group adds up step functions of its evidences, learned from gold lists");
    let score = Quantity::new("chance", "the chance", chance(parts.score))
        .is("\\frac{1}{1 + 10^{−#0}}", [sum]);
    Account { because, picture: waterfall(&steps, Measure::OtPlus, term, parts.score), score }
}

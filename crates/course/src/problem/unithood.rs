//! From three page counts to a decision.

use termsift_rank::unithood::{Assessment, Clause, Pair, Thresholds};

use super::{Problem, RightAnswer};
use crate::decision;
use crate::numbers::capitalised;

const OUTCOMES: [(Clause, &str); 6] = [
    (Clause::TooRare, "Apart: under the floor"),
    (Clause::HighMi, "Merged: MI is high"),
    (Clause::LowMi, "Apart: MI is low"),
    (Clause::Dependent, "Apart: an ID is too low"),
    (Clause::Unbalanced, "Apart: IDR is out of range"),
    (Clause::Independent, "Merged: both IDs are high and IDR is in range"),
];

pub(super) fn decision(Pair { whole, left, right, assessment, .. }: &Pair) -> Problem {
    let Assessment { counts, uh, clause, .. } = assessment;
    let mut problem = Problem::new(format!("Decide whether “{whole}” is one unit."));
    let [n_s, n_x, n_y] =
        [("n_s", whole, counts.n_s), ("n_x", left, counts.n_x), ("n_y", right, counts.n_y)].map(
            |(symbol, phrase, n)| {
                problem.supply(symbol, &format!("pages with “{phrase}”"), n as f64)
            },
        );
    let pages = problem.supply("M", "all pages", counts.pages as f64);

    let sum = RightAnswer::Exact((counts.n_s + counts.n_x + counts.n_y) as f64);
    let total =
        problem.work("Σ", "the three counts together", "#0 + #1 + #2", &[n_s, n_x, n_y], sum);
    let weights = [
        ("s", "the whole", n_s, uh.p_s),
        ("x", "the left part", n_x, uh.p_x),
        ("y", "the right part", n_y, uh.p_y),
    ]
    .map(|(of, name, n, p)| {
        let (symbol, meaning) = (format!("p({of})"), format!("the weight of {name}"));
        problem.work(
            &symbol,
            &meaning,
            "\\frac{#0}{#1} · e^{−#0 / #1}",
            &[n, total],
            RightAnswer::Share(p),
        )
    });
    problem.work(
        "MI",
        "mutual information",
        "\\frac{#0}{#1 · #2}",
        &weights,
        RightAnswer::Share(uh.mi),
    );

    let ids =
        [("ID_x", "left", n_x, counts.n_x, uh.id_x), ("ID_y", "right", n_y, counts.n_y, uh.id_y)]
            .map(|(symbol, side, line, n, id)| {
                let formula =
                    if n > counts.n_s { "log(#0 − #1)" } else { "log max(#0 − #1, 1)" };
                problem.step(
                    symbol,
                    &format!("the {side} part’s independence"),
                    formula,
                    &[line, n_s],
                    id,
                )
            });
    let usual = Thresholds::default();
    let scaled = format!("\\frac{{{} · log #0}}{{10}}", usual.id);
    problem.step("ID_T", "the least that each ID must be", &scaled, &[pages], uh.id_threshold);
    if let Some(idr) = uh.idr {
        problem.step("IDR", "the ratio of the IDs", "\\frac{#0}{#1}", &ids, idr);
    }

    let right = OUTCOMES.iter().position(|(outcome, _)| outcome == clause).unwrap_or_default();
    let reason = capitalised(&decision::reason(assessment, &usual)) + ".";
    problem.ask(
        "What is decided, and by which clause?",
        RightAnswer::choice(&OUTCOMES.map(|outcome| outcome.1), right),
        reason,
    );
    problem
}

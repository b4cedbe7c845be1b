//! OT, its smoothing, and OT+.

use termsift_rank::measures::{Observation, Ot};
use termsift_rank::{Analysis, Both, CandidateId, Evidence, learned};

use super::{DOMAIN, Problem, REFERENCE, RightAnswer, Skill, Subject};

/// A count in a formula, where 0 is taken as ½.
fn at_least_half(slot: usize, count: u32) -> String {
    if count == 0 { format!("max(#{slot}, ½)") } else { format!("#{slot}") }
}

/// Adds P_d and P_d̄ of the candidate or its head, and gives their lines.
fn probabilities(
    problem: &mut Problem,
    of_head: bool,
    written: &str,
    seen: Both<Observation>,
) -> [usize; 2] {
    let chance = seen.map(|seen| seen.head.filter(|_| of_head).unwrap_or(seen.candidate));
    let f = problem.frequencies(
        if of_head { "(a^h)" } else { "" },
        written,
        chance.map(|chance| chance.f),
    );
    let words = problem.sizes(seen.map(|seen| seen.words));
    [(0, DOMAIN, chance.domain), (1, REFERENCE, chance.contrast)].map(
        |(at, (side, name), chance)| {
            let share = format!("\\frac{{{}}}{{#1}}", at_least_half(0, chance.f));
            let formula = if chance.p < 0.5 { share } else { format!("min({share}, ½)") };
            let symbol = format!("P_{side}({})", if of_head { "a^h" } else { "a" });
            let meaning = format!("the probability of “{written}” in {name}");
            problem.work(
                &symbol,
                &meaning,
                &formula,
                &[f[at], words[at]],
                RightAnswer::Share(chance.p),
            )
        },
    )
}

fn log_odds(
    problem: &mut Problem,
    ot: &Ot,
    evidence: Evidence,
    formula: &str,
    inputs: &[usize],
) -> usize {
    let (symbol, value) =
        (format!("log O_{}", evidence as usize + 1), ot.odds[evidence as usize].log_odds);
    problem.step(&symbol, evidence.name(), formula, inputs, value)
}

pub(super) fn occurrence(analysis: &Analysis, a: CandidateId) -> Problem {
    let (mut problem, ot) = (
        Problem::about(analysis, a, "the first evidence, from raw counts,"),
        analysis.explain(a).ot,
    );
    let p = probabilities(&mut problem, false, analysis.term(a), ot.observed);
    log_odds(&mut problem, &ot, Evidence::Occurrence, "log \\frac{#0}{#1}", &p);
    problem
}

pub(super) fn ot(analysis: &Analysis, a: CandidateId) -> Problem {
    let (mut problem, ot) =
        (Problem::about(analysis, a, "OT, from raw counts,"), analysis.explain(a).ot);
    let (seen, reference) = (ot.observed, ot.observed.contrast.count);
    let p = probabilities(&mut problem, false, analysis.term(a), seen);
    let f = problem.frequencies("", analysis.term(a), seen.map(|seen| seen.count.f));
    let head = seen.domain.head.map(|_| probabilities(&mut problem, true, analysis.head(a), seen));
    let sides = [(DOMAIN, seen.domain), (REFERENCE, seen.contrast)];
    let df = sides.map(|((side, name), seen)| {
        problem.count(
            &format!("df_{side}"),
            &format!("documents of {name} that contain the candidate"),
            seen.count.df,
        )
    });
    let n = sides.map(|((side, name), seen)| {
        problem.count(&format!("N_{side}"), &format!("documents in {name}"), seen.documents)
    });
    let others = sides.map(|((side, name), seen)| {
        let meaning = format!("log(1 − P) in {name}, summed over all other candidates");
        problem.supply(&format!("S_{side}"), &meaning, seen.log_others_absent)
    });

    let formula = |evidence: Evidence| match (evidence, head) {
        (Evidence::Occurrence, _) => ("log \\frac{#0}{#1}".into(), p.to_vec()),
        (Evidence::Existence, _) => (
            format!(
                "log \\frac{{1 − e^{{−#0 / #2}}}}{{1 − e^{{−{} / #3}}}}",
                at_least_half(1, reference.f)
            ),
            [f, n].concat(),
        ),
        (Evidence::Specificity, Some(head)) => {
            ("log \\frac{#0 · #2}{#1 · #3}".into(), [p, head].concat())
        }
        (Evidence::Specificity, None) => ("log 1".into(), Vec::new()),
        (Evidence::Uniqueness, _) => {
            ("log \\frac{#0 / (1 − #0)}{#1 / (1 − #1)}".into(), p.to_vec())
        }
        (Evidence::Exclusivity, _) => ("log \\frac{#0}{#1} + #2 − #3".into(), [p, others].concat()),
        (Evidence::Pervasiveness, _) => (
            format!("log \\frac{{#0 / #2}}{{{} / #3}}", at_least_half(1, reference.df)),
            [df, n].concat(),
        ),
        (Evidence::Clumping, _) => (
            "log \\frac{(#0 − #2 + ½) / (#0 + 1)}{(#1 − #3 + ½) / (#1 + 1)}".into(),
            [f, df].concat(),
        ),
    };
    let evidences = Evidence::ALL.map(|evidence| {
        let (formula, inputs): (String, Vec<usize>) = formula(evidence);
        log_odds(&mut problem, &ot, evidence, &formula, &inputs)
    });
    problem.step(
        "OT",
        "the Odds of Termhood",
        "#0 + #1 + #2 + #3 + #4 + #5 + #6",
        &evidences,
        ot.score,
    );
    problem
}

/// A count that one candidate alone has in the reference corpus, and, for the example, a count of 0.
pub(super) fn smoothing(analysis: &Analysis, subject: Subject) -> Option<Problem> {
    let fit = &analysis.zipf_fits().contrast;
    let (law, lowest) = (fit.law?, fit.groups.last()?);
    let alone = fit.groups.iter().rev().filter(|group| group.first_rank == group.last_rank);
    let group = subject.among(alone.step_by(3), Skill::Smoothing)?;
    let mut problem = Problem::new(format!(
        "One candidate has a count of {} in the reference corpus. Work out its smoothed count and its probability there.",
        crate::numbers::count(group.f)
    ));
    let inputs = [
        problem.supply("K", "the curve’s scale", law.scale),
        problem.supply(
            "r",
            "the candidate’s rank by frequency in the reference corpus",
            group.first_rank.into(),
        ),
        problem.supply("q", "the curve’s shift", law.q),
        problem.supply("s", "the curve’s slope", law.s),
    ];
    let smoothed = problem.step(
        "\\hat f",
        "its smoothed count",
        "\\frac{#0}{(#1 + #2)^{#3}}",
        &inputs,
        group.smoothed,
    );
    let size = analysis.sizes().contrast.words;
    let words = problem.count("W_{\\bar d}", "words in the reference corpus", size);
    let p = RightAnswer::Share((group.smoothed / f64::from(size)).min(0.5));
    problem.work("P_{\\bar d}", "its probability", "min(\\frac{#0}{#1}, ½)", &[smoothed, words], p);
    if subject == Subject::Example {
        let inputs = [
            problem.supply(
                "{\\hat f}_1",
                "what the curve gives the lowest count that a candidate has",
                lowest.smoothed,
            ),
            problem.supply("f_1", "that lowest count", lowest.f.into()),
        ];
        let zero = fit.smooth(0);
        problem.step(
            "{\\hat f}_0",
            "what a count of 0 is smoothed to",
            "½ · \\frac{#0}{#1}",
            &inputs,
            zero,
        );
    }
    Some(problem)
}

pub(super) fn chance(analysis: &Analysis, a: CandidateId) -> Option<Problem> {
    let score = analysis.explain_ot_plus(a)?.score;
    let mut problem = Problem::about(analysis, a, "the probability of being a term");
    let log_odds = problem.supply("\"OT+\"", "its OT+", score);
    let odds = problem.work(
        "O",
        "the odds that it is a term",
        "10^{#0}",
        &[log_odds],
        RightAnswer::Share(10f64.powf(score)),
    );
    problem.step("P", "the probability", "\\frac{#0}{1 + #0}", &[odds], learned::chance(score));
    Some(problem)
}

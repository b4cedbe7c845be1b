//! CW, NCV and TH.

use termsift_rank::measures::{ContextTerm, Dw, OfWord, ThWorking};
use termsift_rank::{Analysis, CandidateId};

use super::{Problem, RightAnswer};

const TENDENCY: &str = "log_2(\\frac{#0 + 1}{#1 + 1} + 1)";
const PREVALENCE: &str = "log(#0 + 10) · log(\\frac{#2}{#0 + #1} + 10)";

fn all_frequencies(problem: &mut Problem, f_tc: u64) -> usize {
    problem.supply("F_TC", "all candidates’ frequencies in both corpora, summed", f_tc as f64)
}

fn own_frequency(problem: &mut Problem, analysis: &Analysis, a: CandidateId) -> usize {
    let meaning = format!("occurrences of “{}” in the domain", analysis.term(a));
    problem.count("f_d", &meaning, analysis.counts(a).domain.f)
}

pub(super) fn cw(analysis: &Analysis, a: CandidateId) -> Problem {
    let (mut problem, cw) = (Problem::about(analysis, a, "CW"), analysis.explain(a).cw);
    let own = own_frequency(&mut problem, analysis, a);
    let of = if cw.multiplier.is_some() { "(a^h)" } else { "" };
    let [f, f_reference] = problem.frequencies(of, analysis.head(a), cw.head_f);
    let inputs = [f, f_reference, all_frequencies(&mut problem, cw.f_tc)];
    let formula = match cw.log_rarity > 0.0 {
        true => "log #0 · log \\frac{#2}{#0 + #1}",
        false => "log #0 · max(0, log \\frac{#2}{#0 + #1})",
    };
    let meaning = format!("the weight of “{}”", analysis.head(a));
    let head = problem.step(&format!("CW{of}"), &meaning, formula, &inputs, cw.head_weight);
    if cw.multiplier.is_some() {
        problem.step("CW", "the weight of the phrase", "#0 · #1", &[own, head], cw.score);
    }
    problem
}

/// "#0 + #1 + …", or "0" for no terms.
fn sum_of(terms: usize, term: fn(usize) -> String) -> String {
    (0..terms).map(term).reduce(|sum, next| format!("{sum} + {next}")).unwrap_or("0".into())
}

fn slot(at: usize) -> String {
    format!("#{at}")
}

pub(super) fn ncv(analysis: &Analysis, a: CandidateId) -> Problem {
    let (mut problem, working) = (Problem::about(analysis, a, "NCV"), analysis.explain(a).ncv);
    let (ncv, c_value) = (working.parts, working.parts.c_value);
    let f = own_frequency(&mut problem, analysis, a);
    let words = problem.count("|a|", "its words", c_value.words);
    let length = problem.step(
        "L",
        "the reward for length",
        "log_2(#0 + 1)",
        &[words],
        c_value.length_factor,
    );
    let holders: Vec<usize> = (working.holders.iter().zip(1..))
        .map(|(holder, number)| {
            let meaning =
                format!("occurrences of “{}”, a longer candidate that contains it", holder.term);
            problem.count(&format!("f_d(b_{number})"), &meaning, holder.f)
        })
        .collect();
    let mean = match holders.len() {
        0 => {
            problem.task += " No longer candidate contains it.";
            "0".into()
        }
        n => format!("\\frac{{{}}}{{{n}}}", sum_of(n, slot)),
    };
    let mean = problem.step(
        "m",
        "the mean frequency of the longer candidates",
        &mean,
        &holders,
        c_value.holders_mean,
    );
    let c_value =
        problem.step("Cvalue", "the C-value", "#0 · (#1 − #2)", &[length, f, mean], c_value.score);

    let all = problem.supply("|TC|", "all candidates", analysis.len() as f64);
    let weights: Vec<usize> = (working.context.iter().zip(1..))
        .map(|(OfWord { word, parts }, c)| {
            let inputs = [
                problem.supply(
                    &format!("k(c_{c})"),
                    &format!("candidates with the context word “{word}”"),
                    parts.candidates.into(),
                ),
                all,
                problem.supply(
                    &format!("F(c_{c})"),
                    "their frequencies in the domain, summed",
                    parts.candidates_f as f64,
                ),
                problem.count(
                    &format!("f_d(c_{c})"),
                    &format!("occurrences of “{word}” in the domain"),
                    parts.f,
                ),
            ];
            let formula = "\\frac{1}{2} · (\\frac{#0}{#1} + \\frac{#2}{#3})";
            problem.step(
                &format!("weight(c_{c})"),
                &format!("the weight of “{word}”"),
                formula,
                &inputs,
                parts.weight,
            )
        })
        .collect();
    let context = problem.step(
        "∑ weight(c)",
        "the context words’ weights, summed",
        &sum_of(weights.len(), slot),
        &weights,
        ncv.context_weight,
    );
    let size = problem.count("W_d", "words in the domain", ncv.words);
    let below = if ncv.words < 2 { "log max(#2, 2)" } else { "log #2" };
    problem.step(
        "NCV",
        "the NC-value",
        &format!("\\frac{{#0 · (1 + #1)}}{{{below}}}"),
        &[c_value, context, size],
        ncv.score,
    );
    problem
}

/// Adds the steps to DW, and gives its line.
fn own_weight(
    problem: &mut Problem,
    analysis: &Analysis,
    a: CandidateId,
    working: &ThWorking,
) -> usize {
    let (th, Dw { f, dp, dt, dw }) = (&working.parts, working.parts.weight);
    let own = problem.frequencies("", analysis.term(a), f);
    let prevalence = match th.head.zip(th.modifier_factor) {
        None => {
            let inputs = [own[0], own[1], all_frequencies(problem, th.f_tc)];
            problem.factor("DP", "its prevalence", PREVALENCE, &inputs, dp)
        }
        Some((head, modifiers)) => {
            let [f, f_reference] = problem.frequencies("(a^h)", analysis.head(a), head.f);
            let words: Vec<_> =
                working.modifiers.iter().map(|modifier| modifier.word.as_str()).collect();
            let sums = modifiers.f.map(|sum| sum as u32);
            let of_modifiers = problem.frequencies("(m)", &words.join("” and of “"), sums);
            let inputs = [f, f_reference, all_frequencies(problem, th.f_tc)];
            let head =
                problem.factor("DP(a^h)", "the head’s prevalence", PREVALENCE, &inputs, head.dp);
            let mf =
                problem.factor("MF", "the modifier factor", TENDENCY, &of_modifiers, modifiers.mf);
            problem.factor(
                "DP",
                "the phrase’s prevalence",
                "log(#0 + 10) · #1 · #2",
                &[own[0], head, mf],
                dp,
            )
        }
    };
    let tendency = problem.factor("DT", "its tendency", TENDENCY, &own, dt);
    problem.factor("DW", "its discriminative weight", "#0 · #1", &[prevalence, tendency], dw)
}

pub(super) fn dw(analysis: &Analysis, a: CandidateId) -> Problem {
    let mut problem = Problem::about(analysis, a, "DW");
    own_weight(&mut problem, analysis, a, &analysis.explain(a).th);
    problem
}

/// Adds the steps for the context word numbered `c`, and gives the lines of its DW and its similarity.
fn context_word(
    problem: &mut Problem,
    c: u32,
    OfWord { word, parts }: &OfWord<ContextTerm>,
    f_tc: u64,
) -> [usize; 2] {
    let [f, f_reference] = problem.frequencies(&format!("(c_{c})"), word, parts.weight.f);
    let inputs = [f, f_reference, all_frequencies(problem, f_tc)];
    let (symbol, meaning) =
        (format!("DW(c_{c})"), format!("the weight of the context word “{word}”"));
    let weight = problem.step(
        &symbol,
        &meaning,
        &format!("{PREVALENCE} · {TENDENCY}"),
        &inputs,
        parts.weight.dw,
    );

    let counts = parts.similarity.counts;
    // With a remote source, one word's counts may come from it and another's from the corpus.
    let mut shared = |symbol: &str, meaning: &str, n: u64| {
        let line = problem.supply(symbol, meaning, n as f64);
        match problem.lines[line].answer == RightAnswer::Exact(n as f64) {
            true => line,
            false => problem.supply(
                &format!("{symbol}(c_{c})"),
                &format!("{meaning}, in the source for “{word}”"),
                n as f64,
            ),
        }
    };
    let (n_a, all) = (
        shared("n_a", "pages with the candidate", counts.n_a),
        shared("M", "all pages", counts.pages),
    );
    let n_c =
        problem.supply(&format!("n(c_{c})"), &format!("pages with “{word}”"), counts.n_c as f64);
    let both = problem.supply(
        &format!("n(a, c_{c})"),
        "pages with both it and the candidate",
        counts.n_ac as f64,
    );
    let (symbol, meaning, sim) =
        (format!("sim(c_{c})"), format!("the similarity of “{word}”"), parts.similarity.sim);
    let similarity = match parts.similarity.ngd {
        None => problem.step(&symbol, &meaning, "0", &[], sim),
        Some(_) if counts.n_a.min(counts.n_c) == counts.pages => {
            problem.step(&symbol, &meaning, "1", &[], sim)
        }
        Some(ngd) => {
            let formula = "\\frac{log max(#0, #1) − log #2}{log #3 − log min(#0, #1)}";
            let ngd = problem.step(
                &format!("NGD(c_{c})"),
                &format!("the distance of “{word}”"),
                formula,
                &[n_a, n_c, both, all],
                ngd,
            );
            problem.step(&symbol, &meaning, "max(0, 1 − #0)", &[ngd], sim)
        }
    };
    [weight, similarity]
}

pub(super) fn th(analysis: &Analysis, a: CandidateId) -> Problem {
    let (mut problem, working) = (Problem::about(analysis, a, "TH"), analysis.explain(a).th);
    let (dw, th) = (own_weight(&mut problem, analysis, a, &working), working.parts);
    let context = working.context.iter().zip(1..);
    let products: Vec<usize> =
        context.flat_map(|(word, c)| context_word(&mut problem, c, word, th.f_tc)).collect();
    let sum = sum_of(working.context.len(), |c| format!("#{} · #{}", 2 * c, 2 * c + 1));
    let mean = format!("\\frac{{{sum}}}{{{}}}", working.context.len().max(1));
    let acdw = problem.step("ACDW", "the context words’ mean weight", &mean, &products, th.acdw);
    let r = problem.step(
        "r",
        "that weight against its own",
        "\\frac{#0 + 1}{#1 + 1}",
        &[acdw, dw],
        th.r,
    );
    let formula = "\\frac{#0 · e^{1 − #1} · e^{1 − 1 / #1}}{log_2(#1 + 1)}";
    let acc = problem.step("ACC", "what its context adds", formula, &[acdw, r], th.acc);
    problem.step("TH", "its Termhood", "#0 + #1", &[dw, acc], th.score);
    problem
}

//! The problems that lead up to the measures, and Spearman's ρ.

use termsift_parse::Tag;
use termsift_rank::unithood::{Outcome, Trace};
use termsift_rank::{Analysis, CandidateId, Measure, mean_ranks};

use super::{DOMAIN, Problem, REFERENCE, RightAnswer, Skill, Subject};
use crate::numbers::{occurs, written};
use crate::{examples, sentences};

pub(super) fn telling_terms(analysis: &Analysis, subject: Subject) -> Option<Problem> {
    let words = examples::words_by_lean(analysis);
    let opposites =
        words.iter().zip(words.iter().rev()).take((words.len() / 6).max(2).min(words.len() / 2));
    let (&everyday, &special) = subject.among(opposites, Skill::TellingTerms)?;
    let mut options = [everyday, special].map(|a| analysis.term(a));
    options.sort_by_key(|term| term.to_lowercase());
    let counts = [everyday, special].map(|a| {
        let f = analysis.counts(a);
        let (here, there) = (occurs(f.domain.f), occurs(f.contrast.f));
        format!("“{}” {here} in the domain, and {there} in the reference corpus.", analysis.term(a))
    });
    let mut problem = Problem::new(
        "Both of these words are frequent in your corpus. Picture each in a newspaper or a novel.",
    );
    let answer = RightAnswer::choice(&options, usize::from(options[1] == analysis.term(special)));
    problem.ask("Which is the likelier term?", answer, counts.join(" "));
    Some(problem)
}

pub(super) fn logarithms(analysis: &Analysis, a: CandidateId) -> Problem {
    let (df, documents) = (analysis.counts(a).domain.df, analysis.sizes().domain.documents);
    // One more document keeps the odds finite.
    let task = format!(
        "Suppose that one more document, without “{}”, joined your corpus, and that you picked a document at random.",
        analysis.term(a)
    );
    let mut problem = Problem { key: Some(analysis.key(a)), ..Problem::new(task) };
    let inputs = [
        problem.count("df", "documents that contain it", df),
        problem.count("N", "all documents, the new one included", documents + 1),
    ];
    let odds = f64::from(df) / f64::from(documents + 1 - df);
    let p = RightAnswer::Share(f64::from(df) / f64::from(documents + 1));
    let p =
        problem.work("P", "the probability that yours contains it", "\\frac{#0}{#1}", &inputs, p);
    let o = problem.work("O", "the odds", "\\frac{#0}{1 − #0}", &[p], RightAnswer::Share(odds));
    let log = problem.step("log O", "the log-odds", "log #0", &[o], odds.log10());
    problem.step("log_2 O", "the same to base 2", "\\frac{#0}{log 2}", &[log], odds.log2());
    problem
}

pub(super) fn phrases(analysis: &Analysis, subject: Subject) -> Option<Problem> {
    use Outcome::{Joins, Starts, Taken, Unattached, WrongTag};
    let (shown, is_plain) = (sentences::telling(analysis), |trace: &Trace| {
        trace.phrases.len() > 2
            && trace
                .steps
                .iter()
                .all(|step| matches!(step.outcome, Starts | Joins | WrongTag | Taken | Unattached))
    });
    let pool =
        sentences::short(analysis).filter(|(number, trace)| *number != shown && is_plain(trace));
    let (_, Trace { text, tokens, phrases, .. }) = subject.among(pool, Skill::Phrases)?;
    let mut problem = Problem::new(format!("Run the filter on “{text}”"));
    problem.table = vec![["Word", "Part of speech", "Depends on"].map(String::from).into()];
    problem.table.extend(tokens.iter().filter(|token| token.tag != Tag::Punct).map(|token| {
        let parent = token.parent.map_or("(the root)", |parent| &tokens[parent].form);
        [&token.form, token.tag.name(), parent].map(String::from).into()
    }));
    let quoted = phrases.iter().map(|phrase| {
        let words: Vec<_> =
            tokens[phrase.clone()].iter().map(|token| token.form.as_str()).collect();
        format!("“{}”", words.join(" "))
    });
    let found = format!("The phrases are {}.", quoted.collect::<Vec<_>>().join(", "));
    let longest = phrases.iter().map(|phrase| phrase.len()).max()?;
    problem.ask(
        "How many words has the longest phrase?",
        RightAnswer::Exact(longest as f64),
        "A phrase stops at the first neighbour that fails.",
    );
    problem.ask(
        "How many phrases are there, lone nouns included?",
        RightAnswer::Exact(phrases.len() as f64),
        found,
    );
    Some(problem)
}

/// Adds the rates per million words, and gives the lines of f, W and those rates.
fn per_million(problem: &mut Problem, analysis: &Analysis, a: CandidateId) -> [[usize; 2]; 3] {
    let parts = analysis.explain(a).simple_maths;
    let (f, words) =
        (problem.frequencies("", analysis.term(a), parts.f), problem.sizes(parts.words));
    let sides = [(0, DOMAIN, parts.per_million.domain), (1, REFERENCE, parts.per_million.contrast)];
    let rates = sides.map(|(at, (side, name), rate)| {
        let (symbol, meaning) =
            (format!("R_{side}"), format!("its rate per million words in {name}"));
        problem.step(&symbol, &meaning, "\\frac{#0}{#1} · 10^6", &[f[at], words[at]], rate)
    });
    [f, words, rates]
}

pub(super) fn rates(analysis: &Analysis, a: CandidateId) -> Problem {
    let mut problem = Problem::about(analysis, a, "the weirdness");
    let [.., rates] = per_million(&mut problem, analysis, a);
    let weirdness = analysis.explain(a).weirdness.score;
    problem.step("\"Weirdness\"", "the ratio of the rates", "\\frac{#0}{#1}", &rates, weirdness);
    problem
}

pub(super) fn keyness(analysis: &Analysis, a: CandidateId) -> Problem {
    let (mut problem, parts) =
        (Problem::about(analysis, a, "both keyness scores"), analysis.explain(a));
    let [f, words, rates] = per_million(&mut problem, analysis, a);
    let formula = format!("\\frac{{#0 + {0}}}{{#1 + {0}}}", parts.simple_maths.smoothing);
    problem.step(
        "\"Simple maths\"",
        "the ratio of the rates, each raised a little",
        &formula,
        &rates,
        parts.simple_maths.score,
    );
    let likelihood = parts.log_likelihood;
    let sides =
        [(0, DOMAIN, likelihood.expected.domain), (1, REFERENCE, likelihood.expected.contrast)];
    let expected = sides.map(|(at, (side, name), expected)| {
        let formula = format!("\\frac{{(#0 + #1) · #{}}}{{#2 + #3}}", 2 + at);
        let meaning = format!("the count expected in {name}");
        problem.work(
            &format!("E_{side}"),
            &meaning,
            &formula,
            &[f, words].concat(),
            RightAnswer::Share(expected),
        )
    });
    let formula = "2 · (#0 · ln \\frac{#0}{#2} + #1 · ln \\frac{#1}{#3})";
    problem.step("G^2", "the log-likelihood", formula, &[f, expected].concat(), likelihood.g2);
    problem
}

/// Five frequent candidates, by OT and by NCV.
pub(super) fn spearman(analysis: &Analysis, subject: Subject) -> Option<Problem> {
    const ROWS: usize = 5;
    let (frequent, measures) = (analysis.most_frequent(100), [Measure::Ot, Measure::Ncv]);
    let has_ties = |scores: &Vec<f64>| {
        (1..ROWS).any(|at| scores[..at].iter().any(|&other| written(other) == written(scores[at])))
    };
    let groups = frequent
        .chunks_exact(ROWS)
        .map(|group| (group, measures.map(|measure| analysis.scores(measure, group))));
    let (group, scores) = subject
        .among(groups.filter(|(_, scores)| !scores.iter().any(has_ties)), Skill::Spearman)?;

    let mut problem = Problem::new(
        "Put these five in order by each measure, 1 for the highest score, and work out ρ between the two orders.",
    );
    problem.table =
        vec![["Candidate", measures[0].label(), measures[1].label()].map(String::from).into()];
    let row = |(at, &a): (usize, &CandidateId)| {
        vec![analysis.term(a).into(), written(scores[0][at]), written(scores[1][at])]
    };
    problem.table.extend(group.iter().enumerate().map(row));
    let [first, second] = scores.each_ref().map(|scores| mean_ranks(scores));
    let squares: f64 = first.iter().zip(&second).map(|(a, b)| (a - b) * (a - b)).sum();
    let listed =
        |places: &[f64]| places.iter().copied().map(written).collect::<Vec<_>>().join(", ");
    let reason = format!(
        "From the top of the table, the places are {} by OT and {} by NCV.",
        listed(&first),
        listed(&second)
    );
    let n = problem.count("n", "candidates", ROWS as u32);
    let squares = problem.push(
        "∑ D^2",
        "the squared differences of place, summed",
        super::Derivation::Reasoned(reason),
        RightAnswer::Exact(squares),
    );
    let rho = termsift_rank::spearman(&scores)[0][1]?;
    problem.step("ρ", "Spearman’s ρ", "1 − \\frac{6 · #0}{#1 · (#1^2 − 1)}", &[squares, n], rho);
    Some(problem)
}

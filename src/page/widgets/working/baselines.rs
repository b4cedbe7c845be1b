//! Why a candidate has its score by each of the simple measures.

use termsift_app::engine::term::ExplainedTerm;
use termsift_rank::{Both, Measure};
use yew::Html;

use super::{Explained, Quantity, frequencies, ncv, occurrences, occurs};
use crate::widgets::figures::{count, counted, score};

fn sizes(words: Both<u32>) -> [Quantity; 2] {
    [
        Quantity::new("W_d", "words in the domain", words.domain.into()),
        Quantity::new("W_{\\bar d}", "words in the reference corpus", words.contrast.into()),
    ]
}

fn tf_idf(term: &ExplainedTerm, f: Quantity) -> (String, Quantity) {
    let parts = &term.parts.tf_idf;
    let inputs = [
        f,
        Quantity::new("N", "documents in the domain", parts.documents.into()),
        Quantity::new("df", "documents that contain it", parts.df.into()),
    ];
    let because = format!(
        "it {}, in {} of {}.",
        occurs(parts.f),
        count(parts.df),
        counted(parts.documents, "document")
    );
    let working = Quantity::new("\"TF-IDF\"", "TF-IDF", parts.score)
        .is("#0 · log(1 + \\frac{#1}{#2})", inputs);
    (because, working.remark("The 1 keeps a single document from scoring everything 0."))
}

fn weirdness(term: &ExplainedTerm, counts: [Quantity; 4]) -> Quantity {
    let parts = &term.parts.weirdness;
    let formula = match parts.f.contrast {
        0 => "\\frac{#0 / #2}{max(#1, ½) / #3}",
        _ => "\\frac{#0 / #2}{#1 / #3}",
    };
    Quantity::new("\"Weirdness\"", "weirdness", parts.score).is(formula, counts)
}

fn simple_maths(term: &ExplainedTerm, [f, f_reference, w, w_reference]: [Quantity; 4]) -> Quantity {
    let parts = &term.parts.simple_maths;
    let rate = |symbol: &str, corpus: &str, value: f64, inputs: [Quantity; 2]| {
        Quantity::new(symbol, format!("its rate per million words in the {corpus}"), value)
            .is("\\frac{#0}{#1} · 10^6", inputs)
    };
    let inputs = [
        rate("R_d", "domain", parts.per_million.domain, [f, w]),
        rate(
            "R_{\\bar d}",
            "reference corpus",
            parts.per_million.contrast,
            [f_reference, w_reference],
        ),
        Quantity::new("k", "the constant that is added to both", parts.smoothing),
    ];
    Quantity::new("\"Simple maths\"", "simple maths", parts.score)
        .is("\\frac{#0 + #2}{#1 + #2}", inputs)
}

fn log_likelihood(term: &ExplainedTerm, counts: [Quantity; 4]) -> Quantity {
    let parts = &term.parts.log_likelihood;
    let expected = |symbol: &str, corpus: &str, value: f64, size: usize| {
        Quantity::new(
            symbol,
            format!("the count expected in the {corpus}, were the rates equal"),
            value,
        )
        .is(format!("\\frac{{(#0 + #1) · #{size}}}{{#2 + #3}}"), counts.clone())
    };
    let inputs = [
        counts[0].clone(),
        expected("E_d", "domain", parts.expected.domain, 2),
        counts[1].clone(),
        expected("E_{\\bar d}", "reference corpus", parts.expected.contrast, 3),
    ];
    let second = if parts.f.contrast == 0 { "0" } else { "#2 · ln \\frac{#2}{#3}" };
    let sign = if parts.score < 0.0 { "−" } else { "" };
    Quantity::new(format!("{sign}G^2"), "the log-likelihood", parts.score)
        .is(format!("{sign}2 · (#0 · ln \\frac{{#0}}{{#1}} + {second})"), inputs)
        .remark("A count of 0 adds nothing. A candidate that is rarer in the domain than expected gets a minus.")
}

pub(super) fn explained(term: &ExplainedTerm, measure: Measure) -> Explained {
    let f = term.parts.weirdness.f;
    let ([own, reference], [w, w_reference]) =
        (frequencies(f, "", &term.candidate.term), sizes(term.parts.weirdness.words));
    let counts = [own.clone(), reference, w, w_reference];
    let leaning = |what: &str| format!("it {}. {what}", occurrences(f));
    let (because, score) = match measure {
        Measure::TfIdf => tf_idf(term, own),
        Measure::CValue => (
            format!(
                "it {}, less {} for the longer candidates that contain it.",
                occurs(f.domain),
                score(term.parts.ncv.parts.c_value.holders_mean)
            ),
            ncv::c_value(term),
        ),
        Measure::Weirdness => {
            (leaning("Its score is the ratio of the two rates."), weirdness(term, counts))
        }
        Measure::SimpleMaths => (
            leaning("Its score is the ratio of the two rates, each raised a little."),
            simple_maths(term, counts),
        ),
        Measure::LogLikelihood => (
            leaning("Its score says how certain it is that the rates differ."),
            log_likelihood(term, counts),
        ),
        _ => (
            format!("it {}, and nothing else counts.", occurs(f.domain)),
            Quantity::new("\"Frequency\"", "its frequency", f.domain.into()).is("#0", [own]),
        ),
    };
    Explained { because, picture: Html::default(), score }
}

//! The keyness scores, the plots' cut and rescoring, against values worked out by calculator.

use termsift_rank::measures::{LogLikelihood, SimpleMaths};
use termsift_rank::{Both, FrequencyCut, Measure};

use crate::support::{analyse_with, assert_near, printed, tagged_engine, worked_example};

fn both(domain: u32, contrast: u32) -> Both<u32> {
    Both { domain, contrast }
}

#[test]
fn log_likelihood_is_signed_and_takes_a_count_of_zero() {
    // Expected 10 and 30: 2·(20·ln 2 + 20·ln ⅔), 2·4·ln 4, and 2·(5·ln ½ + 35·ln 7/6).
    let score = |f| LogLikelihood::new(f, both(1000, 3000)).score;
    assert_near(score(both(20, 20)), 11.5073, 1e-4);
    assert_near(score(both(4, 0)), 11.0904, 1e-4);
    assert_near(score(both(5, 35)), -3.8591, 1e-4);
}

#[test]
fn simple_maths_adds_one_to_each_rate() {
    assert_near(SimpleMaths::new(both(35, 6), both(1_000_000, 2_000_000)).score, 36.0 / 4.0, 1e-12);
}

#[test]
fn each_baselines_parts_give_its_score() {
    let analysis = worked_example().analyse().unwrap();
    for a in analysis.ids() {
        let parts = analysis.explain(a);
        let scores = [
            parts.tf_idf.score,
            parts.weirdness.score,
            parts.log_likelihood.score,
            parts.simple_maths.score,
        ];
        let measures =
            [Measure::TfIdf, Measure::Weirdness, Measure::LogLikelihood, Measure::SimpleMaths];
        assert_eq!(scores, measures.map(|measure| analysis.column(measure).scores[a]));
    }
}

#[test]
fn the_cut_falls_between_two_frequencies() {
    let nouns = ["ant", "ant", "ant", "bee", "bee", "cow", "doe", "eel", "fox"]
        .map(|noun| format!("{noun}/NOUN/0"));
    let analysis = tagged_engine(&nouns.each_ref().map(String::as_str)).analyse().unwrap();
    let cuts = [0, 3, 4, 99].map(|about| {
        let FrequencyCut { candidates, min_frequency } = analysis.whole_frequency_cut(about);
        (candidates, min_frequency)
    });
    assert_eq!(cuts, [(1, 3), (2, 2), (6, 1), (6, 1)]);
}

#[test]
fn rescoring_equals_analysing_with_the_other_settings() {
    let before = worked_example().analyse().unwrap();
    let scored = printed(&before);
    let changes = [("theta", "0.2"), ("smoothing", "raw"), ("length-factor", "printed")];
    let after = analyse_with(&mut worked_example(), &changes);
    assert_eq!(printed(&before.rescored(after.settings())), printed(&after));
    assert_eq!(printed(&before), scored);
}

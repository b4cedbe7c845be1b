//! Counts and scores against values that were worked out apart from this code.

use serde_json::{Value, json};
use termsift_rank::measures::{CValue, ContextPages, Similarity};
use termsift_rank::{Analysis, CandidateId, LengthFactor, Measure, mean_ranks, spearman};

use crate::support::{assert_near, fixture, worked_example};

fn example() -> (Analysis, Value) {
    let expected = std::fs::read(fixture("worked-example/expected.json")).unwrap();
    (worked_example().analyse().unwrap(), serde_json::from_slice(&expected).unwrap())
}

fn each_candidate(check: impl Fn(&Analysis, CandidateId, &Value)) {
    let (analysis, expected) = example();
    let rows = expected["candidates"].as_array().unwrap();
    assert_eq!(analysis.len(), rows.len());
    for row in rows {
        check(&analysis, analysis.find_key(row["key"].as_str().unwrap()).unwrap(), row);
    }
}

#[track_caller]
fn assert_relative(actual: f64, expected: &Value) {
    let expected = expected.as_f64().unwrap();
    assert_near(actual, expected, expected.abs() * 1e-6);
}

#[test]
fn heads_and_counts_match_exactly() {
    each_candidate(|analysis, a, row| {
        let candidate = json!(analysis.candidate(a));
        for field in ["head", "freq", "docs", "contrast_freq"] {
            assert_eq!(candidate[field], row[field], "{field} of {}", row["key"]);
        }
    });
}

#[test]
fn all_four_scores_match() {
    each_candidate(|analysis, a, row| {
        assert_near(
            analysis.column(Measure::Ot).scores[a],
            row["scores"]["ot"].as_f64().unwrap(),
            1e-3,
        );
        for measure in [Measure::Th, Measure::Cw, Measure::Ncv] {
            assert_relative(analysis.column(measure).scores[a], &row["scores"][measure.name()]);
        }
    });
}

#[test]
fn the_parts_of_each_score_match() {
    each_candidate(|analysis, a, row| {
        let (explained, parts) = (analysis.explain(a), &row["parts"]);
        for (odds, expected) in explained.ot.odds.iter().zip(parts["log_odds"].as_array().unwrap())
        {
            assert_near(odds.log_odds, expected.as_f64().unwrap(), 1e-3);
        }
        assert_relative(explained.th.parts.weight.dw, &parts["dw"]);
        assert_relative(explained.th.parts.acdw, &parts["acdw"]);
        assert_relative(explained.th.parts.acc, &parts["acc"]);
        assert_relative(explained.ncv.parts.c_value.score, &parts["cvalue"]);
        assert_relative(1.0 + explained.ncv.parts.context_weight, &parts["cweight"]);
        let mut context: Vec<_> = explained.th.context.iter().map(|word| &word.word).collect();
        context.sort();
        assert_eq!(json!(context), parts["context"]);
    });
}

#[test]
fn sizes_fits_and_correlations_match() {
    let (analysis, expected) = example();
    let (sizes, fits) = (analysis.sizes(), analysis.zipf_fits());
    assert_eq!(json!([sizes.domain.words, sizes.contrast.words]), expected["words"]);
    for (side, fit) in [&fits.domain, &fits.contrast].into_iter().enumerate() {
        let (law, wanted) = (fit.law.unwrap(), &expected["zipf_mandelbrot"][side]);
        assert_near(law.s, wanted[0].as_f64().unwrap(), 1e-3);
        assert_near(law.q, wanted[1].as_f64().unwrap(), 1e-2);
    }
    let statistics = analysis.statistics(&Measure::PUBLISHED, &analysis.most_frequent(709));
    for (x, row) in Measure::PUBLISHED.iter().zip(statistics.spearman) {
        for (y, rho) in Measure::PUBLISHED.iter().zip(row) {
            assert_near(
                rho.unwrap(),
                expected["spearman"][x.name()][y.name()].as_f64().unwrap(),
                0.01,
            );
        }
    }
}

#[test]
fn the_printed_c_value_gives_the_check_value() {
    let c_value = CValue::new(3, 984, [7, 11, 5, 5, 3], LengthFactor::Printed);
    assert_near(c_value.score, 1549.776, 1e-3);
}

#[test]
fn ngd_gives_the_check_value_and_a_zero_count_no_similarity() {
    let counts =
        ContextPages { n_a: 46_700_000, n_c: 12_200_000, n_ac: 2_630_000, pages: 8_058_044_651 };
    assert_near(Similarity::new(counts, 1.0).ngd.unwrap(), 0.4431, 1e-4);
    assert_eq!(Similarity::new(ContextPages { n_ac: 0, ..counts }, 1.0).sim, 0.0);
    assert_eq!(Similarity::new(ContextPages { n_a: 9, n_c: 9, n_ac: 9, pages: 9 }, 1.0).sim, 1.0);
}

#[test]
fn ties_share_their_mean_rank_and_a_constant_column_has_no_correlation() {
    assert_eq!(mean_ranks(&[0.1 + 0.2, 5.0, 0.3, -1.0]), [2.5, 1.0, 2.5, 4.0]);
    let rho = spearman(&[vec![1.0, 2.0, 3.0], vec![9.0, 1.0, 5.0], vec![4.0; 3]]);
    assert_eq!(rho[0], [Some(1.0), Some(-0.5), None]);
    assert_eq!(spearman(&[vec![1.0, 2.0]]), [[None]]);
}

#[test]
fn both_models_of_a_distribution_follow_from_the_counts() {
    let (analysis, _) = example();
    let link = analysis.find("link").unwrap();
    // f = 4 and df = 2 in N = 4 documents.
    let rows = analysis.distribution(link);
    assert_eq!(analysis.counts_per_document(link).iter().sum::<u32>(), 4);
    assert_eq!((rows[0].observed, rows[0].k_mixture, rows[1].k_mixture), (2, 2.0, 1.0));
    assert_near(rows[2].poisson, 4.0 * (-1.0_f64).exp() / 2.0, 1e-12);
}

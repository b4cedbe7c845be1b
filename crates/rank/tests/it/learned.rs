//! OT+. The model is optional, so these tests train their own on the sample corpus.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use termsift_rank::evaluate::Evaluation;
use termsift_rank::learned::train::{Examples, WordList, train};
use termsift_rank::learned::{LearnedModel, Verdict, chance};
use termsift_rank::{CandidateSet, DataError, Engine, Measure};

use crate::support::prose_engine;

fn in_static(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../static", name].iter().collect()
}

fn gold() -> Vec<String> {
    std::fs::read_to_string(in_static("sample-gold.txt"))
        .unwrap()
        .lines()
        .map(String::from)
        .collect()
}

/// Every other article of the sample.
fn half(parity: usize) -> Engine {
    let mut paths: Vec<_> =
        in_static("sample").read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    let texts: Vec<_> = paths
        .iter()
        .skip(parity)
        .step_by(2)
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    let mut engine = prose_engine(&texts.iter().map(String::as_str).collect::<Vec<_>>());
    engine.settings.candidates = CandidateSet::Wide;
    engine
}

static MODEL: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let list = WordList::from_tsv(&format!("time\t63{}", "\t1".repeat(64))).unwrap();
    train(&[&Examples::new(&half(0).analyse().unwrap(), &gold(), &list)], &list).to_bytes()
});

fn with_model(mut engine: Engine) -> Engine {
    engine.model = Some(Arc::new(LearnedModel::from_bytes(&MODEL).unwrap()));
    engine
}

#[test]
fn it_beats_the_published_measures_on_articles_that_it_has_not_seen_and_changes_none_of_them() {
    let (plain, learned) = (half(1).analyse().unwrap(), with_model(half(1)).analyse().unwrap());
    let evaluation = Evaluation::new(&learned, &gold());
    for measure in Measure::PUBLISHED {
        assert!(
            evaluation.quality(Measure::OtPlus).ap > evaluation.quality(measure).ap,
            "{measure:?}"
        );
        assert_eq!(plain.column(measure), learned.column(measure));
    }
    assert!(
        !plain.measures().contains(&Measure::OtPlus)
            && plain.explain_ot_plus(plain.id(0).unwrap()).is_none()
            && plain.suggested_stop().is_none()
    );
    assert!((1..learned.len() / 2).contains(&learned.suggested_stop().unwrap()));
}

#[test]
fn its_bars_add_up_to_its_score_and_a_verdict_spreads_to_relatives() {
    let mut engine = with_model(half(1));
    let before = engine.analyse().unwrap();
    let head = before.find("address").unwrap();
    let [judged, relative, ..] = before.same_head(head)[..] else {
        panic!("two phrases end in address")
    };
    engine.verdicts = vec![Verdict { term: before.term(judged).into(), accepted: false }];
    let after = engine.analyse().unwrap();
    for a in after.ids() {
        let parts = after.explain_ot_plus(a).unwrap();
        let sum = parts.base
            + parts.groups.iter().map(|group| group.1).sum::<f64>()
            + parts.verdicts.unwrap();
        assert!((sum - after.column(Measure::OtPlus).scores[a]).abs() < 1e-9);
    }
    let added = |a| after.explain_ot_plus(a).unwrap().verdicts.unwrap();
    assert!(added(relative) < added(after.find("time").unwrap()).min(0.0));

    engine.verdicts.clear();
    assert_eq!(engine.analyse().unwrap().column(Measure::OtPlus), before.column(Measure::OtPlus));
}

#[test]
fn tiny_corpora_get_finite_scores() {
    for text in ["", "It is so.", "Turbine.", "The rotor blade is bent."] {
        let analysis = with_model(prose_engine(&[text])).analyse().unwrap();
        assert!(
            analysis.column(Measure::OtPlus).scores.iter().all(|score| score.is_finite()),
            "{text}"
        );
    }
}

#[test]
fn log_odds_become_a_chance() {
    assert_eq!(chance(0.0), 0.5);
    assert!(
        (chance(1.0) - 10.0 / 11.0).abs() < 1e-12 && (chance(-2.0) - 1.0 / 101.0).abs() < 1e-12
    );
}

#[test]
fn a_model_file_that_is_foreign_later_or_cut_short_says_which() {
    let error = |bytes: &[u8]| LearnedModel::from_bytes(bytes).err();
    assert_eq!(error(b"<!doctype html>"), Some(DataError::Foreign));
    assert_eq!(error(b"termsift-ot-plus\x02"), Some(DataError::Version(2)));
    assert_eq!(error(&MODEL[..MODEL.len() / 2]), Some(DataError::Damaged));
}

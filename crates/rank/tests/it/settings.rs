//! Settings as text, and their effect.

use termsift_rank::{Measure, SettingKind, Settings};

use crate::support::{analyse_with, assert_near, printed, worked_example};

/// For each setting, the values at the ends of its range or all of its choices.
fn extremes() -> Vec<(String, String)> {
    let values = |kind| match kind {
        SettingKind::Switch => vec!["on".into(), "off".into()],
        SettingKind::Choice(names) => names,
        SettingKind::Number { min, max } => vec![max.to_string(), min.to_string()],
        SettingKind::Whole { min, max } => vec![max.to_string(), min.to_string()],
    };
    let each = Settings::list().into_iter();
    each.flat_map(|info| values(info.kind).into_iter().map(move |value| (info.name.clone(), value)))
        .collect()
}

#[test]
fn every_value_survives_being_written_and_read() {
    let mut settings = Settings::default();
    assert_eq!(settings.changes(), []);
    for (name, value) in extremes() {
        settings.set(&name, &value).unwrap();
        assert_eq!(settings.get(&name), Some(value));
        let json = serde_json::to_string(&settings).unwrap();
        assert_eq!(serde_json::from_str::<Settings>(&json).unwrap(), settings);
    }
}

#[test]
fn a_bad_value_is_named_and_changes_nothing() {
    let mut settings = Settings::default();
    for value in ["NaN", "inf", "-1", "", "one"] {
        let message = settings.set("theta", value).unwrap_err().to_string();
        assert_eq!(message, format!("theta must be a number from 0 to 10, not \"{value}\""));
    }
    assert_eq!(
        settings.set("colour", "red").unwrap_err().to_string(),
        "there is no setting called \"colour\""
    );
    assert_eq!(settings, Settings::default());
}

#[test]
fn rerunning_only_the_later_stages_equals_starting_afresh() {
    let mut engine = worked_example();
    for (name, value) in extremes().into_iter().filter(|(_, value)| value != "built-in") {
        let stepwise = printed(&analyse_with(&mut engine, &[(&name, &value)]));
        let mut fresh = worked_example();
        fresh.settings = engine.settings.clone();
        assert_eq!(stepwise, printed(&fresh.analyse().unwrap()), "{name}={value}");
    }
}

#[test]
fn on_raw_counts_one_weighted_evidence_can_be_worked_by_calculator() {
    let mut engine = worked_example();
    engine.settings.evidences.iter_mut().for_each(|weighting| weighting.on = false);
    let analysis = analyse_with(
        &mut engine,
        &[("smoothing", "raw"), ("occurrence", "on"), ("occurrence-weight", "2")],
    );
    let score = analysis.column(Measure::Ot).scores[analysis.find("bridge").unwrap()];
    assert_near(score, 2.0 * ((21.0_f64 / 645.0) / (48.0 / 812.0)).log10(), 1e-12);
}

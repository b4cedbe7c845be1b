//! Ordinary text that trips term extractors, through the committed parser.

use termsift_rank::{Analysis, Measure};

use crate::support::{analyse_with, printed, prose_engine, terms};

fn analyse(text: &str) -> Analysis {
    prose_engine(&[text]).analyse().unwrap()
}

#[track_caller]
fn assert_candidates(text: &str, expected: &[(&str, u32)]) {
    let analysis = analyse(text);
    let found: Vec<_> =
        analysis.ids().map(|a| (analysis.term(a), analysis.counts(a).domain.f)).collect();
    assert_eq!(found, expected);
}

#[test]
fn names_with_digits_stay_whole_and_years_are_no_terms() {
    assert_candidates("IL-6 rose in 2019. IL-6 and HbA1c fell.", &[("IL-6", 2), ("HbA1c", 1)]);
}

#[test]
fn a_hyphenated_modifier_stays_with_its_noun() {
    assert_candidates(
        "A self-locking nut holds. Replace the self-locking nut.",
        &[("self-locking nut", 2)],
    );
}

#[test]
fn singular_and_plural_are_one_candidate_with_both_forms() {
    let analysis = prose_engine(&["The rotor blade is bent.", "Two rotor blades are bent."])
        .analyse()
        .unwrap();
    let candidate = analysis.candidate(analysis.id(0).unwrap());
    assert_eq!((analysis.len(), candidate.freq, candidate.docs), (1, 2, 2));
    let forms: Vec<_> = candidate.forms.iter().map(|form| &form.text).collect();
    assert_eq!(forms, ["rotor blade", "rotor blades"]);
}

#[test]
fn a_term_is_shown_in_words_that_the_text_has() {
    assert_candidates(
        "The cooling assemblies failed. The cooling assemblies leaked.",
        &[("cooling assemblies", 2)],
    );
}

#[test]
fn a_term_keeps_its_usual_letter_case() {
    assert_candidates("The pH fell. The ECG changed. Repeat the ECG.", &[("ECG", 2), ("pH", 1)]);
    assert_candidates("Pumps are loud. Pumps are big. We like the pumps.", &[("pumps", 3)]);
}

#[test]
fn a_candidate_is_a_stretch_of_one_sentence() {
    let found = terms(&analyse("Check the pressure of the valve. Seals wear."));
    assert_eq!(found, ["Seals", "pressure", "valve"]);
}

#[test]
fn a_missing_full_stop_changes_nothing() {
    assert_candidates("Inspect the heat exchanger", &[("heat exchanger", 1)]);
    assert_candidates("Inspect the heat exchanger.", &[("heat exchanger", 1)]);
}

#[test]
fn a_heading_does_not_run_into_its_paragraph() {
    let found = terms(&analyse("Gearbox Maintenance\n\nOil changes matter."));
    assert!(found.contains(&"Gearbox Maintenance".into()), "{found:?}");
    assert_candidates("Bearings\nBearings are greased weekly.", &[("Bearings", 2)]);
}

#[test]
fn hard_wrapped_lines_are_one_sentence() {
    assert_candidates(
        "The wind\nturbine stopped. The wind turbine started.",
        &[("wind turbine", 2)],
    );
}

#[test]
fn words_broken_at_the_end_of_a_line_are_mended() {
    assert_candidates(
        "The trans-\nformer hums. A transformer failed. A high-\nvoltage line sagged. The high-voltage line broke.",
        &[("high-voltage line", 2), ("transformer", 2)],
    );
}

#[test]
fn ligatures_are_spelt_out() {
    assert_candidates(
        "The ﬂow coeﬃcient rose. The flow coefficient fell.",
        &[("flow coefficient", 2)],
    );
}

#[test]
fn text_without_nouns_gives_no_candidates_and_no_statistics() {
    for text in ["", "• • •", "It is so."] {
        let analysis = analyse(text);
        let statistics = analysis.statistics(&Measure::PUBLISHED, &analysis.most_frequent(709));
        assert!(analysis.is_empty(), "{text}");
        assert_eq!(
            (statistics.spreads[0], statistics.spearman[0][0], statistics.ratio),
            (None, None, None)
        );
    }
}

#[test]
fn a_single_word_gives_one_row_of_finite_scores() {
    let analysis = analyse("Turbine.");
    assert_eq!(terms(&analysis), ["Turbine"]);
    assert!(Measure::ALL.iter().all(|&measure| analysis.column(measure).scores[0].is_finite()));
}

#[test]
fn the_order_of_the_files_changes_nothing() {
    let [a, b] = ["The Pump drives a gear. Gears wear.", "A pump needs oil. The gear oil leaks."];
    let [first, second] =
        [[a, b], [b, a]].map(|texts| printed(&prose_engine(&texts).analyse().unwrap()));
    assert_eq!(first, second);
}

#[test]
fn a_stop_list_hides_whole_candidates_in_any_case_or_number() {
    let analysis = analyse("The figure shows a pump. The case study covers a gear case.");
    for stop_list in [["Figure", "case study"], ["FIGURES ", "Case  Studies"]] {
        let hidden = analysis.listed(&stop_list);
        let shown: Vec<_> =
            analysis.ids().filter(|&a| !hidden[a]).map(|a| analysis.term(a)).collect();
        assert_eq!(shown, ["gear case", "pump"]);
    }
}

#[test]
fn ampersands_and_possessives_stay_as_written() {
    let mut engine = prose_engine(&["The R&D cost rose. Young's modulus rose."]);
    let analysis = analyse_with(&mut engine, &[("candidates", "wide")]);
    for (asked, term) in [("r&d cost", "R&D cost"), ("young’s modulus", "Young's modulus")] {
        assert_eq!(analysis.find(asked).map(|a| analysis.term(a)), Some(term));
    }
}

#[test]
fn the_concordance_marks_each_place_as_it_was_written() {
    let text = "The heat pumps hum. The heat pump stops.";
    let analysis = analyse(text);
    let lines = analysis.concordance(analysis.find("heat pump").unwrap());
    let marked: Vec<_> =
        lines.into_iter().map(|line| (&text[line.bytes], &text[line.passage.bytes])).collect();
    assert_eq!(
        marked,
        [("heat pumps", "The heat pumps hum."), ("heat pump", "The heat pump stops.")]
    );
}

#[test]
fn eleven_megabytes_on_one_line_are_ranked() {
    let sentence =
        "The electromechanical synchroniser stabilises the interconnected transformers. ";
    let repeats = 11_000_000 / sentence.len();
    let analysis = analyse(&sentence.repeat(repeats));
    assert_eq!(analysis.counts(analysis.column(Measure::Th).order[0]).domain.f as usize, repeats);
}

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use termsift_course::notation::Formula;
use termsift_course::problem::{Derivation, Problem, RightAnswer, Skill, Subject};
use termsift_course::{Course, decision, quiz};
use termsift_rank::unithood::{PairCounts, Thresholds, assess};

use crate::support::*;

#[rustfmt::skip]
const SKILLS: [Skill; 15] = {
    use Skill::*;
    [TellingTerms, Logarithms, Phrases, Unithood, Rates, Keyness, Cw, Ncv, Dw, Th, Occurrence, Ot, Smoothing, Spearman, Chance]
};

/// Solves it as a student would: from the printed data, keeping four digits of each step. Gives the last value.
#[track_caller]
pub(crate) fn solve(problem: &Problem) -> f64 {
    let mut values: Vec<f64> = Vec::new();
    for line in &problem.lines {
        let Derivation::Worked { formula, inputs } = &line.source else {
            values.push(
                line.answer
                    .written()
                    .replace(',', "")
                    .replace('−', "-")
                    .parse()
                    .unwrap_or(f64::NAN),
            );
            continue;
        };
        let value = calculate(
            &Formula::parse(formula),
            &inputs.iter().map(|&at| values[at]).collect::<Vec<_>>(),
        );
        let typed = if matches!(line.answer, RightAnswer::Exact(_)) {
            value.to_string()
        } else {
            format!("{value:.3e}")
        };
        assert!(line.answer.accepts(&typed), "{}: {typed} for {line:?}", problem.task);
        values.push(typed.parse().unwrap());
    }
    values[values.len() - 1]
}

#[test]
fn every_step_follows_from_the_printed_data_by_its_printed_formula() {
    let course = Course::new(&SAMPLE, 500);
    for skill in SKILLS {
        for subject in (0..6).map(Subject::Drawn).chain([Subject::Example]) {
            solve(&course.problem(skill, subject).unwrap_or_else(|| panic!("{skill:?}")));
        }
    }
    for problem in course.quiz(5).iter().chain(&course.worksheet(u32::MAX)) {
        solve(problem);
    }
}

#[test]
fn problems_on_the_worked_example_end_at_its_published_scores() {
    let expected = std::fs::read(in_repository(WORKED_EXAMPLE).join("expected.json")).unwrap();
    let (expected, analysis): (serde_json::Value, _) =
        (serde_json::from_slice(&expected).unwrap(), worked_example());
    for (skill, measure) in [(Skill::Cw, "cw"), (Skill::Ncv, "ncv"), (Skill::Th, "th")] {
        let problem = Course::new(&analysis, 25).problem(skill, Subject::Drawn(0)).unwrap();
        let mut candidates = expected["candidates"].as_array().unwrap().iter();
        let candidate = candidates
            .find(|candidate| candidate["key"].as_str() == problem.key.as_deref())
            .unwrap();
        let score = candidate["scores"][measure].as_f64().unwrap();
        assert!((solve(&problem) / score - 1.0).abs() < 0.005, "{measure} of {candidate}");
    }
}

#[test]
fn an_exercise_is_about_neither_the_example_nor_the_selected_candidate() {
    for skill in SKILLS {
        let course = Course::new(&SAMPLE, 500);
        let example = course.problem(skill, Subject::Example).unwrap();
        let first = course.problem(skill, Subject::Drawn(0)).unwrap();
        let selected = first.key.as_deref().and_then(|key| SAMPLE.find_key(key));
        let course = course.selecting(selected);
        for problem in (0..16).map(|seed| course.problem(skill, Subject::Drawn(seed)).unwrap()) {
            assert_ne!(problem, example);
            assert!(
                problem.key.is_none() || problem.key != example.key && problem.key != first.key,
                "{skill:?}"
            );
        }
    }
}

#[test]
fn a_seed_fixes_the_worksheet() {
    let sheet = |seed| Course::new(&SAMPLE, 500).worksheet(seed);
    assert_eq!(sheet(7).len(), 7);
    assert_eq!(sheet(7), sheet(7));
    assert!(sheet(7).iter().zip(sheet(8)).all(|(a, b)| a.task != b.task));
}

#[test]
fn by_hand_asks_for_the_counts_too() {
    for problem in Course::new(&worked_example(), 25).by_hand() {
        assert!(problem.lines.iter().any(|line| line.symbol == "f_d" && line.is_asked()));
        solve(&problem);
    }
}

#[test]
fn an_answer_may_be_typed_in_any_usual_way_but_a_tiny_one_is_not_zero() {
    for typed in ["0.000123", "0,000123", "1.23e-4", "1.23 × 10^−4", " 1.23x10^-4"] {
        assert!(RightAnswer::Share(0.000_123_4).accepts(typed), "{typed}");
    }
    assert!(RightAnswer::Score(-1234.5).accepts("−1,234") && RightAnswer::Score(1e-9).accepts("0"));
    for typed in ["0", "", "NaN", "inf", "0.00013"] {
        assert!(!RightAnswer::Share(0.000_123_4).accepts(typed), "{typed}");
    }
    assert!(!RightAnswer::Exact(200.0).accepts("201"));
}

#[test]
fn a_quiz_has_ten_different_questions_and_its_result_counts_the_right_ones() {
    let course = Course::new(&SAMPLE, 500);
    for seed in [0, 1, 10, u32::MAX] {
        let questions = course.quiz(seed);
        assert_eq!(questions.len(), 10);
        assert!((1..10).all(|at| !questions[..at].contains(&questions[at])));
        let mut given: Vec<_> = questions
            .iter()
            .map(|question| question.lines.last().unwrap().answer.written())
            .collect();
        (given[0], given[9]) = (String::new(), "987654".into());
        let result = quiz::result(&[("Name", "A student")], &questions, &given);
        assert!(
            result.contains("Name: A student\nResult: 8 of 10\n")
                && result.contains("Wrong: 987654"),
            "{result}"
        );
    }
}

#[test]
fn a_decision_names_its_number_its_threshold_and_whose_that_is() {
    // Rows 66, 171 and 120 of the unithood paper's Figure 3.
    let reason = |[n_s, n_x, n_y]: [u64; 3], thresholds: Thresholds| {
        let counts = PairCounts { n_s, n_x, n_y, n_xy: None, pages: 10_000_000_000 };
        decision::reason(&assess(counts, &thresholds), &thresholds)
    };
    let usual = Thresholds::default();
    let has = |text: String, parts: [&str; 2]| {
        assert!(parts.iter().all(|part| text.contains(part)), "{text}")
    };
    has(
        reason([66, 116, 23_795_849], usual),
        ["MI = 1.546", "above MI⁺ = 0.9, the unithood paper’s"],
    );
    has(reason([859, 1_119_781, 159_993_497], usual), ["MI = 0.002", "below MI⁻ = 0.02"]);
    has(reason([863, 12_300, 865_831], usual), ["left part’s ID = 4.058", "is below 6,"]);
    has(
        reason([863, 12_300, 865_831], Thresholds { id: 4.0, ..usual }),
        ["IDR = 0.683", "outside 0.93 to 1.35"],
    );
    has(
        reason([1, 1, 1], Thresholds { min_pages: 2, ..usual }),
        ["on 1 page,", "floor of 2, your setting"],
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 256, rng_seed: RngSeed::Fixed(7), ..Default::default() })]

    #[test]
    fn an_answer_as_printed_is_accepted(digits in -10.0..10.0_f64, power in -12..9) {
        let value = digits * 10f64.powi(power);
        for answer in [RightAnswer::Score(value), RightAnswer::Share(value)] {
            prop_assert!(answer.accepts(&answer.written()), "{}", answer.written());
        }
    }
}

use termsift_course::lessons::{CONTENTS, Lesson, LessonPart};
use termsift_course::prose::ProseSpan;
use termsift_course::route::{ROUTE, lesson_after};
use termsift_course::sentences::{Stretch, showcase};
use termsift_course::{Course, papers};
use termsift_rank::{Analysis, Evidence, Measure, Settings};

use crate::problems::solve;
use crate::support::*;

fn lessons(analysis: &Analysis) -> Vec<Lesson> {
    let course = Course::new(analysis, analysis.whole_frequency_cut(709).candidates);
    (0..CONTENTS.len()).map(|number| course.lesson(number, 0)).collect()
}

fn text(lesson: &Lesson) -> String {
    let spans = lesson
        .parts
        .iter()
        .flat_map(|part| if let LessonPart::Text(spans) = part { &spans[..] } else { &[] });
    spans
        .map(|(ProseSpan::Plain(text) | ProseSpan::Stressed(text) | ProseSpan::Math(text))| {
            text.as_str()
        })
        .collect()
}

fn solve_all(lessons: &[Lesson]) {
    for part in lessons.iter().flat_map(|lesson| &lesson.parts) {
        if let LessonPart::Example(problem) | LessonPart::Exercise(Some(problem)) = part {
            solve(problem);
        }
    }
}

/// Also, the example must be in the sample's gold list.
#[track_caller]
fn assert_whole(analysis: &Analysis, list: &str) {
    let lessons = lessons(analysis);
    for (lesson, (name, _)) in lessons.iter().zip(CONTENTS) {
        assert_eq!(lesson.left_out, 0, "{name} on {list}");
        assert!(
            matches!(lesson.parts.last(), Some(LessonPart::Exercise(Some(_)))),
            "{name} on {list}"
        );
    }
    solve_all(&lessons);
    let is_gold =
        analysis.listed(&listed_file(list, &site_list(list)["gold"]).lines().collect::<Vec<_>>());
    let example = Course::new(analysis, 500).example_key().unwrap();
    assert!(is_gold[analysis.find_key(&example).unwrap()], "{example}");
}

#[test]
fn each_english_sample_has_all_that_the_lessons_need() {
    assert_whole(&SAMPLE, "sample.json");
    for list in ["medicine.json", "entertainment.json"] {
        assert_whole(&site_sample("en", list), list);
    }
}

#[test]
fn so_has_the_sample_in_each_other_language() {
    for code in ["fr", "nl", "de", "es", "it"] {
        let list = format!("samples/{code}.json");
        assert_whole(&site_sample(code, &list), &list);
    }
}

#[test]
fn the_lessons_survive_a_corpus_with_next_to_nothing() {
    let texts =
        ["Go.", "Cats.", "The [pump] costs $5 *now*. The heat pump hums. The heat pump stops."];
    for analysis in
        texts.map(|text| analysed("en", &[text.into()])).into_iter().chain([worked_example()])
    {
        let lessons = lessons(&analysis);
        solve_all(&lessons);
        assert!(
            lessons
                .iter()
                .all(|lesson| !text(lesson).contains("NaN") && !lesson.slides().is_empty())
        );
        assert_eq!(Course::new(&analysis, analysis.len()).quiz(1).len(), 10);
        showcase(&analysis);
    }
}

#[test]
fn a_claim_follows_the_corpus_and_says_when_it_disagrees_with_the_paper() {
    let plots = CONTENTS.iter().position(|lesson| lesson.0 == "plots").unwrap();
    let agreeing = text(&lessons(&worked_example())[plots]);
    assert!(agreeing.contains("bears that out, with 0.91"), "{agreeing}");

    let mut only_clumping = Settings::default();
    Evidence::ALL.iter().for_each(|&evidence| {
        only_clumping.evidences[evidence as usize].on = evidence == Evidence::Clumping
    });
    let changed = SAMPLE.rescored(&only_clumping);
    let plotted = changed.most_frequent(changed.whole_frequency_cut(709).candidates);
    let rho = changed.statistics(&[Measure::Ot, Measure::Th], &plotted).spearman[0][1].unwrap();
    let expected =
        format!("does not bear that out: it gives {}.", termsift_course::numbers::fixed(rho, 2));
    assert!(text(&lessons(&changed)[plots]).contains(&expected), "{expected}");
    assert!(
        papers::finding(&[0.8, 0.5, 0.6])
            .ends_with("0.80, 0.50, 0.60, so only 1 of 3 bears that out.")
    );
}

#[test]
fn predictions_have_the_answers_that_the_formulas_imply() {
    let lessons = lessons(&SAMPLE);
    for (name, answer) in [
        ("ncv", "It becomes 0"),
        ("evidences", "It moves up the list"),
        ("frequency", "It moves down the list"),
        ("cw", "Mostly phrases"),
    ] {
        let lesson = &lessons[CONTENTS.iter().position(|lesson| lesson.0 == name).unwrap()];
        let prediction = lesson
            .parts
            .iter()
            .find_map(|part| if let LessonPart::Prediction(it) = part { Some(it) } else { None })
            .unwrap();
        assert_eq!(prediction.options[prediction.right], answer);
        assert!(prediction.reveals > 0);
    }
}

#[test]
fn the_opening_sentence_is_one_of_the_corpus_with_a_term_and_an_everyday_word() {
    let stretches = showcase(&SAMPLE);
    let sentence: String = (stretches.iter())
        .map(
            |(Stretch::Between(text)
             | Stretch::Term { text, .. }
             | Stretch::Everyday { text, .. })| text.as_str(),
        )
        .collect();
    assert!(
        SAMPLE.documents().iter().any(|document| document.text.contains(&sentence)),
        "{sentence}"
    );
    assert!(stretches.iter().any(|stretch| matches!(stretch, Stretch::Term { .. })));
    assert!(stretches.iter().any(|stretch| matches!(stretch, Stretch::Everyday { .. })));
}

#[test]
fn the_route_takes_45_minutes_and_a_presentation_follows_it() {
    assert_eq!(ROUTE.iter().map(|leg| leg.minutes).sum::<u32>(), 45);
    let visited: Vec<_> = std::iter::successors(Some(0), |&number| lesson_after(number))
        .map(|number| CONTENTS[number].0)
        .collect();
    assert_eq!(visited, ROUTE.iter().map(|leg| leg.lesson).collect::<Vec<_>>());
}

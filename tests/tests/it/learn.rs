use termsift_browser_tests::{Page, until};

use crate::arithmetic::check_equations;
use crate::common::*;

#[test]
fn every_lesson_has_an_exercise_that_refuses_a_wrong_answer_and_takes_the_right_one() {
    let page = Page::open("#/learn");
    let lessons =
        until(|| page.texts("nav[aria-label=Lessons] ol a"), |lessons| lessons.len() >= 5);
    for lesson in lessons {
        page.click_text("nav[aria-label=Lessons] a", &lesson);
        page.wait_for_text("article h1", &lesson);
        page.wait_for("#exercise");
        assert_no_broken_numbers(&page);
        check_equations(&page, "article");

        let is_right = || {
            page.each::<Option<String>>("#feedback", "node.dataset.right") == [Some("true".into())]
        };
        let choices = page.texts("#exercise .choice");
        let right_choices = choices.iter().filter(|choice| {
            page.click_text("#exercise .choice", choice);
            is_right()
        });
        if !choices.is_empty() {
            assert_eq!(right_choices.count(), 1, "{lesson}: {choices:?}");
            continue;
        }
        let answers = |answer: &str| {
            page.fill("#answer", answer);
            page.click("#check");
            is_right()
        };
        assert!(!answers("-987654"), "{lesson}");
        page.click("#reveal");
        page.wait_for_none("#reveal");
        let solution = page.text("#feedback");
        let figures =
            solution.split(|letter: char| !letter.is_ascii_digit() && !".,−".contains(letter));
        let mut figures = figures
            .map(|figure| figure.trim_matches(['.', ',']))
            .filter(|figure| !figure.is_empty());
        assert!(figures.any(answers), "{lesson} takes no number of its own solution: {solution}");
    }
}

#[test]
fn the_tour_points_at_something_at_every_stop_and_ends() {
    let page = Page::open("");
    page.click("#start-tour");
    let stops =
        number(page.wait_for_text("#tour .note", "1 of ").trim_start_matches("1 of ")) as usize;
    for stop in 1..=stops {
        page.wait_for_text("#tour .note", &format!("{stop} of {stops}"));
        page.wait_for("[data-toured]");
        page.click("#tour-next");
    }
    page.wait_for_none("#tour, [data-toured]");
}

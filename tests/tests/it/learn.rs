use termsift_browser_tests::{Key, Page, until};

use crate::arithmetic::check_equations;
use crate::common::*;

const LESSONS: &str = "nav[aria-label=Lessons]";

/// Types into the box of the step with this number, from 1, and says whether it is taken as right.
fn answer(page: &Page, step: usize, typed: &str) -> bool {
    let step = format!("#exercise .steps > :nth-child({step})");
    page.fill(&format!("{step} input"), typed);
    page.wait_for(&format!("{step} .feedback[data-right]"));
    page.count(&format!("{step} .feedback[data-right=true]")) == 1
}

fn givens(page: &Page) -> Vec<f64> {
    until(|| numbers(page, "#exercise .givens dt > math > mn"), |givens| !givens.is_empty())
}

#[test]
fn every_lesson_has_sums_that_add_up_and_an_exercise_without_its_answers() {
    let page = Page::open("#/learn");
    let lessons = until(|| page.texts(&format!("{LESSONS} ol a")), |lessons| lessons.len() >= 5);
    let mut equations = 0;
    for lesson in lessons {
        page.click_text(&format!("{LESSONS} a"), &lesson);
        page.wait_for_text("article h1", &lesson);
        page.wait_for("#exercise");
        page.each::<()>(".prediction .choice:first-child", "node.click()");
        assert_no_broken_numbers(&page);
        equations += check_equations(&page, "article");
        assert_eq!(page.count("#exercise .answer"), 0, "{lesson}");
        let [exercise, example] =
            ["#exercise", ".example"].map(|part| page.texts(&format!("{part} :is(.task, .data)")));
        assert_ne!(exercise, example);
    }
    assert!(equations > 50, "{equations}");
}

#[test]
fn an_exercise_checks_each_step_and_progress_outlives_a_reload() {
    let page = open_small("learn/cw", "");
    let [f, head, head_elsewhere, all] = givens(&page)[..] else { panic!("CW takes four counts") };
    let weight = head.log10() * (all / (head + head_elsewhere)).log10();
    assert!(!answer(&page, 1, "987"));
    page.wait_for_text("#exercise .feedback", "log");
    assert!(answer(&page, 1, &format!("{weight:.3}")));
    assert!(answer(&page, 2, &format!("{:.2}", f * weight).replace('.', ",")));
    page.wait_for_text("#progress", "1 of ");

    page.reload();
    page.wait_for(&format!("{LESSONS} [data-page=cw] .done"));
    page.wait_for_text("#exercise .tally", "All right");
    let task = page.text("#exercise .task");
    page.click("#another");
    until(|| page.text("#exercise .task"), |other| *other != task);
    assert!(!answer(&page, 1, "987"));
    page.click("#exercise .reveal");
    page.wait_for("#exercise .answer");
    assert_eq!(check_equations(&page, "#exercise"), 1);
}

#[test]
fn the_matrix_waits_for_a_prediction() {
    let page = open_small("learn/plots", "");
    page.wait_for(".prediction");
    assert_eq!(page.count("article .heat-map"), 0);
    page.click_text(".prediction .choice", "NCV");
    page.wait_for("article .heat-map");
    let with_ot = numbers(&page, "article .heat-map tbody tr:first-child td");
    let is_right = with_ot.iter().all(|&rho| rho >= with_ot[3]);
    page.wait_for(&format!(".prediction [data-right={is_right}]"));
}

#[test]
fn the_ten_sentences_ask_for_counts_and_show_no_score() {
    let page = open_small("learn/by-hand", "");
    page.click("#open-tiny");
    page.wait_for_text("details[open] .task", "CW for “network bridge”");
    assert_eq!(page.count("#term, .answer"), 0);
    page.fill("details[open] .steps input", "3");
    page.wait_for("details[open] .feedback[data-right=true]");
}

#[test]
fn the_quiz_is_marked_at_the_end_and_saved() {
    let page = open_small("learn/quiz", "&seed=4");
    page.click(".question .choice");
    page.wait_for_text("#quiz-result", "answered 1 of 10");
    assert_eq!(page.count(".question .feedback"), 0);
    page.click("#finish-quiz");
    until(|| page.count(".question .feedback"), |&marked| marked == 10);
    let right = page.count(".question [data-right=true]");
    page.fill("#student", "A Student");
    let result = saved_text(&page, "#finish-quiz");
    for part in ["Name: A Student", "Corpus: Small", "Seed: 4", &format!("Result: {right} of 10")] {
        assert!(result.contains(part), "{result}");
    }
}

#[test]
fn a_worksheet_has_no_answers_and_its_key_has_the_same_problems() {
    let page = open_small("learn/worksheet", "&seed=12");
    let tasks = until(|| page.texts(".sheet .task"), |tasks| tasks.len() >= 6);
    assert_eq!(page.count(".sheet .answer"), 0);
    page.click("article a[data-page=key]");
    page.wait_for(".sheet .answer");
    assert_eq!(page.texts(".sheet .task"), tasks);
    assert!(check_equations(&page, "article") > 20);
}

#[test]
fn the_route_is_presented_one_figure_at_a_time_in_large_type() {
    let page = open_small("learn/route", "");
    let type_size = || page.each::<f64>("body", "parseFloat(getComputedStyle(node).fontSize)")[0];
    let usual = type_size();
    page.click("#route a.button");
    page.wait_for("#slide .concordance");
    assert!(type_size() > 1.2 * usual && page.count(".bar, #exercise") == 0);
    page.press(Key::Right);
    page.wait_for_text("#slide-number", "2 of 3");
    page.press(Key::Right);
    page.wait_for("#slide #exercise");
    assert_eq!(page.count("#slide .concordance"), 0);
    page.press(Key::Right);
    page.wait_for_text("#slide h1", "Phrases");
    page.press(Key::Escape);
    page.wait_for(LESSONS);
}

#[test]
fn a_sentence_names_the_threshold_that_decided_and_keeps_its_word_in_view() {
    let page = Page::open("#/learn/phrases");
    let decisions = page.wait_for_text("#sentence .decisions", "is one unit");
    assert!(decisions.contains("MI = ") && decisions.contains("in this corpus"), "{decisions}");
    let long = "Routers forward packets ".to_owned()
        + &"and then they wait ".repeat(8)
        + "for the default gateway.";
    page.fill("#typed-sentence", &long);
    page.click("#parse");
    page.wait_for_text("#sentence .caption", "default gateway");
    let is_in_view = "(({ left, right }, frame) => left >= frame.left && right <= frame.right)(
        node.getBoundingClientRect(), node.closest('.scroll-x').getBoundingClientRect())";
    while !page.text("#sentence .caption").starts_with("“gateway”") {
        page.click("#sentence .step-on");
    }
    until(|| page.each::<bool>("#sentence .in-focus rect", is_in_view), |words| words == &[true]);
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

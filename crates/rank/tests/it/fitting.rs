//! The contingency table, and thresholds fitted to marks.

use termsift_rank::unithood::{Contingency, Marked, PairCounts, Thresholds, fit};

#[test]
fn the_unithood_papers_table_1_gives_its_figures() {
    let table = Contingency { true_merges: 449, false_merges: 6, missed: 40, rightly_apart: 510 };
    let figures = [table.precision(), table.recall(), table.f1(), table.accuracy()];
    assert_eq!(
        figures.map(|share| format!("{:.2}", 100.0 * share.unwrap())),
        ["98.68", "91.82", "95.13", "95.42"]
    );
    assert_eq!(Contingency::default().precision(), None);
}

/// With both parts on 1,000 pages, MI rises with n_s: 0.52 at 100, 0.88 at 175, 0.904 at 180.
fn marked(is_unit: impl Fn(u64) -> bool) -> Vec<Marked> {
    (1..=40)
        .map(|step| 5 * step)
        .map(|n_s| {
            (
                PairCounts { n_s, n_x: 1000, n_y: 1000, n_xy: None, pages: 10_000_000_000 },
                is_unit(n_s),
            )
        })
        .collect()
}

#[test]
fn fitting_finds_the_line_that_the_marks_draw() {
    let (marked, start) = (marked(|n_s| n_s > 100), Thresholds::default());
    assert_eq!(Contingency::of(&marked, &start).missed, 15, "n_s from 105 to 175");
    let found = fit(&marked, &start);
    assert_eq!(
        found.fitted,
        Contingency { true_merges: 20, rightly_apart: 20, ..Contingency::default() }
    );
    assert_eq!(Contingency::of(&marked, &found.thresholds), found.fitted);
    assert!(found.cross_validated.accuracy() >= Some(0.95) && found.cross_validated.total() == 40);
}

#[test]
fn marks_without_a_pattern_do_worse_when_cross_validated() {
    let found = fit(&marked(|n_s| n_s % 10 == 0), &Thresholds::default());
    assert!(found.cross_validated.accuracy() < found.fitted.accuracy(), "{found:?}");
}

#[test]
fn thresholds_that_are_right_already_stay() {
    let start = Thresholds::default();
    let marked: Vec<Marked> = marked(|_| false).into_iter().take(20).collect();
    assert_eq!(fit(&marked, &start).thresholds, start);
}

#[test]
fn fitting_again_does_not_flatter_the_cross_validated_figure() {
    let marked = marked(|n_s| n_s % 15 == 0 || n_s % 35 == 0 || n_s > 170);
    let first = fit(&marked, &Thresholds::default());
    assert_eq!(fit(&marked, &first.thresholds).cross_validated, first.cross_validated);
    // Five marks, of which the one unit is never among the four that a fold is fitted to.
    let few = [marked[0], marked[1], marked[3], marked[4], (marked[29].0, true)];
    let again = fit(&few, &fit(&few, &Thresholds::default()).thresholds);
    assert_eq!((again.fitted.missed, again.cross_validated.missed), (0, 1));
}

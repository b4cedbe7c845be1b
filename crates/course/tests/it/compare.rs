use termsift_course::compare::{
    Coverage, Curve, Histogram, Located, Movement, Scatter, continues_drag,
};
use termsift_rank::{Measure, Settings};

use crate::support::*;

#[test]
fn a_candidate_has_the_same_rank_in_every_figure() {
    let ranks = |key: &str| {
        [Measure::Ot, Measure::Ncv]
            .map(|measure| SAMPLE.column(measure).ranks[SAMPLE.find_key(key).unwrap()])
    };
    let curve = Curve::new(&SAMPLE, Measure::Ot, 200);
    assert_eq!(curve.points.len(), 200);
    for point in &curve.points {
        let located = Located::new(&SAMPLE, SAMPLE.find_key(&point.key).unwrap(), Measure::Ot, 200);
        assert_eq!((located.place, located.rank), (Some(point.place), ranks(&point.key)[0]));
    }
    assert!(
        curve.marks.iter().all(|&(place, rank)| rank == ranks(&curve.points[place - 1].key)[0])
    );
    assert!(curve.marks.last().unwrap().1 > 200, "the axis skips the ranks that are not plotted");
    let scatter = Scatter::new(&SAMPLE, [Measure::Ot, Measure::Ncv], 200);
    assert!(
        scatter
            .points
            .iter()
            .chain(scatter.favoured.iter().flatten())
            .all(|pair| pair.ranks == ranks(&pair.key))
    );
}

#[test]
fn the_coverage_holds_just_the_plotted_candidates_and_owns_up_to_a_cut_among_ties() {
    let whole = SAMPLE.whole_frequency_cut(709).candidates;
    for plotted in [whole, whole + 1, SAMPLE.len()] {
        let coverage = Coverage::new(&SAMPLE, plotted);
        assert!(
            SAMPLE.ids().all(|a| coverage.holds(&SAMPLE.key(a), SAMPLE.counts(a).domain.f)
                == (a.index() < plotted))
        );
        assert_eq!(coverage.description().contains("alphabetically"), plotted == whole + 1);
    }
    assert_eq!(Located::new(&SAMPLE, SAMPLE.ids().last().unwrap(), Measure::Th, whole).place, None);
}

#[test]
fn a_few_huge_scores_do_not_squeeze_the_histogram() {
    let histogram = Histogram::new((0..=300).map(f64::from).chain([1e6]).collect()).unwrap();
    assert!(histogram.bin_width < 11.0 && histogram.highest == 1e6);
    assert_eq!(histogram.counts.iter().sum::<u32>() as usize + histogram.beyond, 302);
    assert!(Histogram::new(Vec::new()).is_none());
}

fn with(changes: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::default();
    changes.iter().for_each(|(name, value)| settings.set(name, value).unwrap());
    settings
}

#[test]
fn a_drag_lasts_while_one_slider_moves() {
    let (start, dragged) = (with(&[]), with(&[("theta", "1.5")]));
    assert!(continues_drag(&start, &dragged, &with(&[("theta", "2")])));
    assert!(continues_drag(&start, &start, &dragged), "it may pass its starting value");
    assert!(!continues_drag(
        &start,
        &dragged,
        &with(&[("theta", "1.5"), ("clumping-weight", "2")])
    ));
    assert!(!continues_drag(&start, &with(&[("clumping", "off")]), &start));
}

#[test]
fn a_movement_names_the_change_and_only_the_measure_that_it_touches() {
    let movement = Movement::between(&SAMPLE, &SAMPLE.rescored(&with(&[("specificity", "off")])));
    assert_eq!(movement.changes, ["specificity on → off"]);
    let [movers] = &movement.movers[..] else { panic!("only OT has evidences") };
    assert!(movers.rose.iter().all(|moved| moved.ranks[1] < moved.ranks[0]));
    assert!(movers.fell.iter().all(|moved| moved.ranks[1] > moved.ranks[0]));
}

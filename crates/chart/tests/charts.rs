use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use termsift_chart::{Axis, Chart, Ink, PointLabel, Scale, Series, Shape, for_page, for_slide};

fn line_chart(title: &str, scale: Scale, points: &[(f64, f64)]) -> Chart {
    let x = Axis::spanning("rank", Scale::Whole, points.iter().map(|point| point.0));
    let y = Axis::spanning("frequency", scale, points.iter().map(|point| point.1));
    let line =
        Series::new(Shape::Line { width: 2.0 }, Ink::Blue, points.to_vec()).named("in the domain");
    Chart::new(title, x, y, vec![line])
}

fn texts(svg: &str) -> Vec<&str> {
    svg.split("</text>")
        .filter_map(|piece| Some(piece[piece.rfind("<text")?..].split_once('>')?.1.trim()))
        .collect()
}

#[test]
fn a_log_axis_puts_ten_halfway_between_one_and_a_hundred() {
    assert_eq!(Axis::new("", Scale::Log, 1.0, 100.0).fraction(10.0), 0.5);
    assert_eq!(Axis::new("", Scale::Linear, 10.0, 0.0).fraction(2.5), 0.75);
}

#[test]
fn a_count_axis_has_a_place_for_zero_and_a_tick_for_each_decade() {
    let svg =
        for_page(&line_chart("", Scale::LogCount, &[(1.0, 0.0), (2.0, 1500.0)]), 400.0, 300.0);
    assert_eq!(texts(&svg), ["1", "2", "0", "1", "10", "100", "1k", "rank", "frequency"]);
}

#[test]
fn a_slide_has_its_title_legend_and_own_colours_while_the_page_uses_the_theme() {
    let chart = line_chart("Ranked by OT", Scale::Linear, &[(1.0, 3.0), (2.0, 5.0)]);
    let slide = for_slide(&chart, "Wind energy");
    assert_eq!(texts(&slide).last(), Some(&"Wind energy"));
    assert_eq!(texts(&slide)[..2], ["Ranked by OT", "in the domain"]);
    assert!(slide.contains("stroke=\"#0066A6\"") && !slide.contains("var("));
    let page = for_page(&chart, 400.0, 300.0);
    assert!(page.contains("stroke=\"var(--blue)\"") && !page.contains("\"#"));
}

#[test]
fn markup_in_a_title_stays_text() {
    let svg = for_slide(&line_chart("<script>]]> R&D\u{1}", Scale::Linear, &[]), "");
    assert_eq!(texts(&svg)[0], "&lt;script&gt;]]&gt; R&amp;D");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(7), ..Default::default() })]

    #[test]
    fn any_points_give_a_picture_without_nan(
        points in prop::collection::vec((-1e9..1e9, prop_oneof![Just(0.0), -1e-6..1e-6, -1e15..1e15]), 0..6),
        scale in prop::sample::select(vec![Scale::Linear, Scale::Whole, Scale::Log, Scale::LogCount, Scale::SignedLog]),
    ) {
        let svg = for_page(&line_chart("", scale, &points), 300.0, 200.0);
        prop_assert!(svg.trim_end().ends_with("</svg>") && !svg.contains("NaN") && !svg.contains("inf"));
    }
}

#[test]
fn each_bar_of_a_waterfall_starts_where_the_last_one_ended() {
    // The running sums are 3, −1 and 1, so the axis runs from −1 to 3.
    let spans = termsift_chart::waterfall_spans(&[3.0, -4.0, 2.0]);
    assert_eq!(spans, [(0.25, 1.0), (1.0, 0.0), (0.0, 0.5), (0.25, 0.5)]);
}

#[test]
fn a_heat_map_prints_its_names_and_numbers() {
    let matrix = [vec![Some(1.0), Some(-0.25)], vec![Some(-0.25), None]];
    let svg =
        termsift_chart::heat_map_for_slide("Agreement", "", &["OT".into(), "TH".into()], &matrix);
    assert_eq!(
        texts(&svg)[..9],
        ["Agreement", "OT", "OT", "1.00", "−0.25", "TH", "TH", "−0.25", "undefined"]
    );
}

#[test]
fn a_signed_log_axis_gives_each_decade_equal_room_on_both_sides_of_zero() {
    let axis = Axis::new("", Scale::SignedLog, -1e4, 1e4);
    let [a, b, c] = [10.0, 100.0, 1000.0].map(|value| axis.fraction(value));
    assert!((2.0 * b - a - c).abs() < 1e-4);
    assert!((axis.fraction(-100.0) + b - 1.0).abs() < 1e-12 && axis.fraction(0.0) == 0.5);
}

#[test]
fn a_label_is_drawn_whole_or_not_at_all() {
    let mut chart = line_chart("", Scale::Linear, &[(0.0, 10.0), (10.0, 0.0)]);
    let long = "a name that is far longer than this plot is wide";
    chart.labels = ["rotor", "rotor blade", long]
        .map(|text| PointLabel { at: (5.0, 5.0), text: text.into(), ink: Ink::Text })
        .into();
    assert!(texts(&for_page(&chart, 300.0, 200.0)).ends_with(&["rotor", "rotor blade"]));
}

#[test]
fn a_long_caption_keeps_every_word() {
    let caption = "theta=0.5, ".repeat(40);
    let slide = for_slide(&line_chart("", Scale::Linear, &[]), &caption);
    let lines: Vec<_> = texts(&slide).into_iter().filter(|text| text.contains("theta")).collect();
    assert!(lines.len() > 3);
    assert_eq!(lines.join(" "), caption.trim());
}

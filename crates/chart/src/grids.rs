//! Slides for the two figures that the page sets as tables: a heat map and a waterfall.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::Ink;
use crate::canvas::{Canvas, MARGIN, SLIDE, slide};

const TOP: f64 = 46.0;

fn signed(value: f64) -> String {
    format!("{value:.2}").replace('-', "−")
}

/// Spearman's ρ between each two of `names`.
pub fn heat_map_for_slide(
    title: &str,
    caption: &str,
    names: &[String],
    matrix: &[Vec<Option<f64>>],
) -> String {
    slide(title, caption, |canvas| {
        let (left, top, count) = (120.0, TOP + 20.0, names.len() as f64);
        let (width, height) = ((SLIDE.0 - MARGIN - left) / count, (SLIDE.1 - 36.0 - top) / count);
        let corner =
            |row: usize, column: usize| (left + column as f64 * width, top + row as f64 * height);
        for (row, (name, cells)) in names.iter().zip(matrix).enumerate() {
            canvas.label(
                name,
                (left - 8.0, corner(row, 0).1 + height / 2.0),
                Ink::Text,
                HPos::Right,
            );
            canvas.label(
                name,
                (corner(0, row).0 + width / 2.0, top - 12.0),
                Ink::Text,
                HPos::Center,
            );
            for (column, rho) in cells.iter().enumerate() {
                let ((x, y), value) = (corner(row, column), rho.unwrap_or(0.0));
                let hue = if value < 0.0 { Ink::Vermilion } else { Ink::Blue };
                canvas.block(
                    (x + 1.0, y + 1.0),
                    (x + width - 1.0, y + height - 1.0),
                    hue.on_paper().mix(0.04 + 0.5 * value.abs()),
                );
                canvas.label(
                    &rho.map_or("undefined".into(), signed),
                    (x + width / 2.0, y + height / 2.0),
                    Ink::Text,
                    HPos::Center,
                );
            }
        }
        let legend = "Spearman’s ρ: 1 is the same order, 0 an unrelated one, and −1 the reverse.";
        canvas.label(legend, (MARGIN, SLIDE.1 - 18.0), Ink::Muted, HPos::Left);
    })
}

/// Where each bar of a waterfall starts and ends, from 0 to 1 across it. The last is the total's.
pub fn waterfall_spans(values: &[f64]) -> Vec<(f64, f64)> {
    let mut total = 0.0;
    let mut spans: Vec<(f64, f64)> = values
        .iter()
        .map(|value| {
            (total, {
                total += value;
                total
            })
        })
        .collect();
    spans.push((0.0, total));
    let (low, high) = spans
        .iter()
        .fold((0.0, 0.0), |(low, high): (f64, f64), &(_, end)| (low.min(end), high.max(end)));
    let across = |value: f64| (value - low) / (high - low).max(f64::MIN_POSITIVE);
    spans.into_iter().map(|(from, to)| (across(from), across(to))).collect()
}

/// Named values, and last their total.
pub fn waterfall_for_slide(title: &str, caption: &str, rows: &[(String, f64)], ink: Ink) -> String {
    let values: Vec<f64> =
        rows.iter().take(rows.len().saturating_sub(1)).map(|row| row.1).collect();
    let spans = waterfall_spans(&values);
    let paint = |canvas: &Canvas| {
        let height = ((SLIDE.1 - MARGIN - TOP) / rows.len() as f64).min(44.0);
        let x = |fraction: f64| 150.0 + fraction * (SLIDE.0 - 230.0);
        let zero = x(spans[0].0);
        canvas.rule((zero, TOP), (zero, TOP + height * rows.len() as f64), Ink::Muted);
        for (at, ((name, value), &(from, to))) in rows.iter().zip(&spans).enumerate() {
            let y = TOP + (at as f64 + 0.5) * height;
            let colour = if to < from { Ink::Muted } else { ink }
                .on_paper()
                .mix(if at == values.len() { 1.0 } else { 0.65 });
            canvas.label(name, (MARGIN, y), Ink::Text, HPos::Left);
            canvas.block(
                (x(from.min(to)), y - 0.32 * height),
                (x(from.max(to)) + 1.0, y + 0.32 * height),
                colour,
            );
            canvas.label(&signed(*value), (SLIDE.0 - MARGIN, y), Ink::Text, HPos::Right);
        }
    };
    slide(title, caption, paint)
}

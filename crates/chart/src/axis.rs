//! An axis: where a value falls along it, and which values get a tick.

use crate::Ink;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Linear,
    /// Linear, with ticks at whole numbers only.
    Whole,
    /// For positive values.
    Log,
    /// Logarithmic, with a place for 0 just below 1.
    LogCount,
    /// Linear near 0 and logarithmic far from it, in both directions.
    SignedLog,
}

/// Where 0 stands on a [`Scale::LogCount`] axis, in decades.
const ZERO_COUNT: f64 = -0.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub label: String,
    pub scale: Scale,
    /// The value at the left or bottom end. It may exceed `to`.
    pub from: f64,
    pub to: f64,
    pub ink: Ink,
    /// Values to mark, each with its label. With none, the axis finds round ones.
    pub marks: Vec<(f64, String)>,
}

impl Axis {
    pub fn new(label: impl Into<String>, scale: Scale, from: f64, to: f64) -> Self {
        Self { label: label.into(), scale, from, to, ink: Ink::Muted, marks: Vec::new() }
    }

    /// An axis that just holds the finite ones among `values`.
    pub fn spanning(
        label: impl Into<String>,
        scale: Scale,
        values: impl IntoIterator<Item = f64>,
    ) -> Self {
        let ends = values.into_iter().filter(|value| value.is_finite()).map(|value| (value, value));
        let (from, to) = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0.0, 1.0));
        Self::new(label, scale, from, to)
    }

    pub fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub fn marked(self, marks: Vec<(f64, String)>) -> Self {
        Self { marks, ..self }
    }

    fn scaled(&self, value: f64) -> f64 {
        match self.scale {
            Scale::Linear | Scale::Whole => value,
            Scale::Log => value.max(f64::MIN_POSITIVE).log10(),
            Scale::LogCount if value < 1.0 => ZERO_COUNT * (1.0 - value),
            Scale::LogCount => value.log10(),
            Scale::SignedLog => (2.0 * value).asinh(),
        }
    }

    /// How far along the axis `value` lies, from 0 to 1.
    pub fn fraction(&self, value: f64) -> f64 {
        let (from, to) = (self.scaled(self.from), self.scaled(self.to));
        let fraction = (self.scaled(value) - from) / (to - from);
        if fraction.is_nan() { 0.5 } else { fraction.clamp(0.0, 1.0) }
    }

    /// About `wanted` round values within the axis, each with its label.
    pub(crate) fn ticks(&self, wanted: usize) -> Vec<(f64, String)> {
        if !self.marks.is_empty() {
            return self.marks.clone();
        }
        let (low, high) = (self.from.min(self.to), self.from.max(self.to));
        let values = match self.scale {
            _ if !(high - low).is_normal() => vec![low],
            Scale::Linear => round_steps(low, high, (high - low) / wanted as f64),
            Scale::Whole => round_steps(low, high, ((high - low) / wanted as f64).max(1.0)),
            Scale::Log => decades(low.max(f64::MIN_POSITIVE), high, wanted),
            Scale::LogCount => [vec![0.0], decades(1.0, high, wanted)].concat(),
            Scale::SignedLog => self.signed_decades(low, high, wanted),
        };
        let slack = 1e-9;
        let within =
            |value: &f64| (low - low.abs() * slack..=high + high.abs() * slack).contains(value);
        values.into_iter().filter(within).map(|value| (value, short(value))).collect()
    }

    /// 0, and the powers of ten on either side and a round value near each end, where they stand far enough apart.
    fn signed_decades(&self, low: f64, high: f64, wanted: usize) -> Vec<f64> {
        let mut values = vec![0.0];
        for (sign, end) in [(1.0, high), (-1.0, -low)] {
            let mut last = self.fraction(0.0);
            let powers = (0..).map(|power| 10f64.powi(power)).take_while(|&power| power <= end);
            let near_end = powers.clone().last().and_then(|power| {
                [5.0 * power, 3.0 * power].into_iter().find(|&value| value <= end)
            });
            for power in powers.chain(near_end) {
                let at = self.fraction(sign * power);
                if (at - last).abs() > 0.55 / wanted as f64 {
                    values.push(sign * power);
                    last = at;
                }
            }
        }
        values
    }
}

fn round_steps(low: f64, high: f64, least_step: f64) -> Vec<f64> {
    let unit = 10f64.powf(least_step.log10().floor());
    let step = [1.0, 2.0, 5.0]
        .into_iter()
        .map(|m| m * unit)
        .find(|&step| step >= least_step)
        .unwrap_or(10.0 * unit);
    ((low / step).floor() as i64..=(high / step).ceil() as i64).map(|i| i as f64 * step).collect()
}

fn decades(low: f64, high: f64, wanted: usize) -> Vec<f64> {
    let (first, last) = (low.log10().floor() as i32, high.max(low).log10().ceil() as i32);
    let count = (last - first).max(1) as usize;
    let multiples: &[f64] = if count == 1 { &[1.0, 2.0, 5.0] } else { &[1.0] };
    let powers = (first..=last).step_by(count.div_ceil(wanted + 1));
    powers.flat_map(|power| multiples.iter().map(move |m| m * 10f64.powi(power))).collect()
}

fn short(value: f64) -> String {
    let (unit, suffix) = match value.abs() {
        0.0 => return "0".into(),
        size if !(1e-4..1e12).contains(&size) => return format!("{value:.0e}").replace('-', "−"),
        1e9.. => (1e9, "G"),
        1e6.. => (1e6, "M"),
        1e3.. => (1e3, "k"),
        _ => (1.0, ""),
    };
    let digits = format!("{:.4}", value / unit).replace('-', "−");
    format!("{}{suffix}", digits.trim_end_matches('0').trim_end_matches('.'))
}

//! The engine's settings, by the names that they have in links.

use crate::exit::Exit;
use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use termsift_rank::{Measure, Settings};

/// `defaults` with each `NAME=VALUE` applied in turn.
pub(crate) fn assign(mut defaults: Settings, assignments: &[String]) -> Result<Settings> {
    let usage = |cause: String| Exit::Usage(format!("{cause}; see `termsift settings`"));
    for assignment in assignments.iter().flat_map(|joined| joined.split('&')) {
        let (name, value) = assignment
            .split_once('=')
            .ok_or_else(|| usage(format!("--set takes NAME=VALUE, not {assignment:?}")))?;
        defaults.set(name, value).map_err(|error| usage(error.to_string()))?;
    }
    Ok(defaults)
}

pub(crate) fn measure_parser() -> impl TypedValueParser<Value = Measure> {
    let values = Measure::ALL
        .iter()
        .map(|measure| PossibleValue::new(measure.name()).help(measure.description()));
    PossibleValuesParser::new(values)
        .try_map(|name| Measure::from_name(&name).ok_or("no such measure"))
}

/// One of `values` by its name, with hyphens for its spaces.
pub(crate) fn named<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let flag = move |value: T| name(value).replace(' ', "-");
    let find = move |given: String| {
        values.iter().copied().find(|&value| flag(value).eq_ignore_ascii_case(&given))
    };
    let names = values.iter().map(|&value| &*flag(value).leak());
    PossibleValuesParser::new(names).try_map(move |given| find(given).ok_or("no such value"))
}

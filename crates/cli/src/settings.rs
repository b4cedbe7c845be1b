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

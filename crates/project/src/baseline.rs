//! What a setting is when a link or a stored project does not name it.
//!
//! These are the defaults of the release that brought each setting. They never change, so a new
//! default cannot change what an old link or project shows.

use termsift_rank::{SettingError, Settings};

use crate::every_setting;

const VALUES: &[(&str, &str)] = &[
    ("candidates", "maximal"),
    ("leave-out", "on"),
    ("contrast-mode", "built-in"),
    ("swap", "off"),
    ("unithood", "uh"),
    ("offline-counts", "corpus"),
    ("mi-high", "0.9"),
    ("mi-low", "0.02"),
    ("id-threshold", "6"),
    ("idr-low", "0.93"),
    ("idr-high", "1.35"),
    ("ou-threshold", "-8.39"),
    ("min-pages", "3"),
    ("smoothing", "zipf-mandelbrot"),
    ("theta", "1"),
    ("length-factor", "plus-one"),
    ("occurrence", "on"),
    ("occurrence-weight", "1"),
    ("existence", "on"),
    ("existence-weight", "1"),
    ("specificity", "on"),
    ("specificity-weight", "1"),
    ("uniqueness", "on"),
    ("uniqueness-weight", "1"),
    ("exclusivity", "on"),
    ("exclusivity-weight", "1"),
    ("pervasiveness", "on"),
    ("pervasiveness-weight", "1"),
    ("clumping", "on"),
    ("clumping-weight", "1"),
];

pub fn settings() -> Settings {
    let mut settings = Settings::default();
    for (name, value) in VALUES {
        settings.set(name, value).expect("a released setting keeps its name and values");
    }
    settings
}

/// The names and values that differ from the baseline.
pub fn changes(settings: &Settings) -> Vec<(String, String)> {
    let mut values = every_setting(settings);
    values.retain(|(name, value)| !VALUES.contains(&(name, value)));
    values
}

/// The baseline with these names and values.
pub(crate) fn with(
    values: impl IntoIterator<Item = (String, String)>,
) -> Result<Settings, SettingError> {
    let mut settings = settings();
    values.into_iter().try_for_each(|(name, value)| settings.set(&name, &value))?;
    Ok(settings)
}

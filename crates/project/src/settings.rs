//! Settings as a project file and an export record them.

use termsift_rank::Settings;

/// Every name with its value, so that a record does not depend on any default.
pub fn every_setting(settings: &Settings) -> Vec<(String, String)> {
    let value = |name: String| settings.get(&name).map(|value| (name, value));
    Settings::list().into_iter().filter_map(|info| value(info.name)).collect()
}

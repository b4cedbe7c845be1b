//! Phrases that messages share.

pub(crate) use termsift_course::numbers::{count, counted};
use termsift_read::Language;

const MOST_NAMED: usize = 5;

/// "a, b, c, d, e and 7 more"
pub(crate) fn some_of(names: &[String]) -> String {
    match names.split_at_checked(MOST_NAMED) {
        Some((named, rest @ [_, ..])) => {
            format!("{} and {} more", named.join(", "), count(rest.len()))
        }
        _ => names.join(", "),
    }
}

/// "French" for `fr`.
pub(crate) fn language_name(code: &str) -> String {
    Language::named(code).map_or(code, |language| language.name).into()
}

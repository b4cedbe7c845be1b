//! Phrases that messages share.

use termsift_read::Language;

const MOST_NAMED: usize = 5;

/// 12,345
pub(crate) fn count(value: impl TryInto<u64>) -> String {
    let digits = value.try_into().unwrap_or(0).to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// "1 document", "2 documents"
pub(crate) fn counted(value: impl TryInto<u64>, noun: &str) -> String {
    let value = value.try_into().unwrap_or(0);
    format!("{} {noun}{}", count(value), if value == 1 { "" } else { "s" })
}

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

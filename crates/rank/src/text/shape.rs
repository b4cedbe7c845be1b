//! What a token's spelling says about its chances of being part of a term.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Plain,
    Hyphenated,
    /// The word "and".
    And,
    /// The ending of a possessive.
    Apostrophe,
    /// One letter: part of "vitamin C", but no term alone.
    Letter,
    /// Numbers, pieces of equations, addresses and punctuation, which join no phrase.
    Noise,
}

const LONGEST_WORD: usize = 80;

impl Shape {
    pub(super) fn of(form: &str) -> Shape {
        if matches!(form, "'s" | "’s" | "'S" | "’S" | "'" | "’") {
            Shape::Apostrophe
        } else if is_noise(form) {
            Shape::Noise
        } else if form.eq_ignore_ascii_case("and") {
            Shape::And
        } else if form.trim_end_matches('.').chars().count() == 1 && is_cased(form) {
            Shape::Letter
        } else if form.contains('-') {
            Shape::Hyphenated
        } else {
            Shape::Plain
        }
    }
}

fn is_cased(form: &str) -> bool {
    form.starts_with(|first: char| first.is_lowercase() || first.is_uppercase())
}

fn is_noise(form: &str) -> bool {
    // "C++" and "C#" end in signs that mark an equation anywhere else.
    let stem = form.trim_end_matches(['+', '#']);
    form.len() > LONGEST_WORD
        || !stem.contains(char::is_alphabetic)
        || !stem.starts_with(char::is_alphanumeric)
        || stem.ends_with(['-', '/'])
        || stem.contains(is_operator)
        || is_address(stem)
}

fn is_operator(sign: char) -> bool {
    "=<>^{}[]|\\*~@%$€£±×÷·;:!?\"".contains(sign) || ('\u{2190}'..='\u{22FF}').contains(&sign)
}

fn is_address(form: &str) -> bool {
    let endings = [".com", ".org", ".net", ".edu", ".gov", ".html", ".htm", ".pdf"];
    form.starts_with("www.")
        || endings.iter().any(|ending| form.ends_with(ending))
        || form.split_once('/').is_some_and(|(host, _)| host.contains('.'))
}

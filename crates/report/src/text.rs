//! Keeps users' text inert wherever it is written.

use std::borrow::Cow;

/// `text` with a space for each character that would break a line, steer a terminal, reorder
/// what follows it, or make XML ill-formed.
pub fn one_line(text: &str) -> Cow<'_, str> {
    if text.contains(steers) { text.replace(steers, " ").into() } else { text.into() }
}

pub(crate) fn steers(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

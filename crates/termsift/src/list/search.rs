//! What a search box matches.

use termsift_rank::plain;

/// Letter case and the kind of apostrophe do not matter.
pub(crate) struct Search {
    /// What stands between the stars. The first part must begin the text, and the last must end it.
    parts: Vec<String>,
}

impl Search {
    /// Words without a `*` may stand anywhere.
    pub(crate) fn new(typed: &str) -> Self {
        let typed = plain(typed);
        let pattern = if typed.contains('*') { typed } else { format!("*{typed}*") };
        Self { parts: pattern.split('*').map(String::from).collect() }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.parts.iter().all(String::is_empty)
    }

    pub(crate) fn matches(&self, text: &str) -> bool {
        let [first, middle @ .., last] = &self.parts[..] else { return true };
        let text = plain(text);
        let inner = text.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
        let after =
            |rest| middle.iter().try_fold(rest, |rest: &str, it| Some(rest.split_once(it)?.1));
        inner.and_then(after).is_some()
    }
}

//! Sorted words in one allocation.

use std::borrow::Cow;

use super::Key;

/// Ends the entry of an abbreviation, which thus sorts right after the word with its letters.
pub(super) const IN_CAPITALS: char = '\u{1}';

#[derive(Clone)]
pub(crate) struct Vocabulary {
    letters: String,
    bounds: Vec<(u32, u32)>,
}

impl Vocabulary {
    pub(crate) fn from_sorted<'a>(entries: impl IntoIterator<Item = &'a str>) -> Self {
        let mut vocabulary = Self { letters: String::new(), bounds: Vec::new() };
        entries.into_iter().for_each(|entry| vocabulary.push(entry));
        vocabulary
    }

    /// Adds an entry that sorts after all the others.
    pub(crate) fn push(&mut self, entry: &str) {
        let start = self.letters.len() as u32;
        self.letters.push_str(entry);
        self.bounds.push((start, self.letters.len() as u32));
    }

    pub(crate) fn len(&self) -> usize {
        self.bounds.len()
    }

    pub(crate) fn keys(&self) -> impl ExactSizeIterator<Item = Key> + Clone + use<> {
        Key::all(self.len())
    }

    /// In lower case.
    pub(crate) fn word(&self, key: Key) -> &str {
        self.slice(self.bounds[key]).trim_end_matches(IN_CAPITALS)
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.keys().map(|key| self.word(key))
    }

    /// The words as they are stored, with the mark of an abbreviation.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &str> {
        self.bounds.iter().map(|&bounds| self.slice(bounds))
    }

    /// The word as users see its key: in capitals only if that is needed to tell it from another.
    pub(crate) fn shown(&self, key: Key) -> Cow<'_, str> {
        let is_second = key
            .index()
            .checked_sub(1)
            .is_some_and(|before| self.word(Key::new(before)) == self.word(key));
        if is_second { self.word(key).to_uppercase().into() } else { self.word(key).into() }
    }

    /// The inverse of [`Vocabulary::shown`].
    pub(crate) fn key_shown_as(&self, shown: &str) -> Option<Key> {
        self.key(shown).or_else(|| {
            self.key(&format!("{}{IN_CAPITALS}", shown.to_lowercase()))
                .filter(|&key| self.shown(key) == shown)
        })
    }

    /// The key of an entry. A word that has none gets the abbreviation's with its letters.
    pub(crate) fn key(&self, entry: &str) -> Option<Key> {
        let at = self.bounds.partition_point(|&bounds| self.slice(bounds) < entry);
        let found = self.slice(*self.bounds.get(at)?);
        (found == entry || found.strip_suffix(IN_CAPITALS) == Some(entry)).then(|| Key::new(at))
    }

    fn slice(&self, (start, end): (u32, u32)) -> &str {
        &self.letters[start as usize..end as usize]
    }
}

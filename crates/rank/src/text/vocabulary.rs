//! Sorted words in one allocation.

use super::Key;

pub(crate) struct Vocabulary {
    letters: String,
    bounds: Vec<(u32, u32)>,
}

impl Vocabulary {
    pub(crate) fn from_sorted<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let mut vocabulary = Self { letters: String::new(), bounds: Vec::new() };
        words.into_iter().for_each(|word| vocabulary.push(word));
        vocabulary
    }

    /// Adds a word that sorts after all the others.
    pub(crate) fn push(&mut self, word: &str) {
        let start = self.letters.len() as u32;
        self.letters.push_str(word);
        self.bounds.push((start, self.letters.len() as u32));
    }

    pub(crate) fn len(&self) -> usize {
        self.bounds.len()
    }

    pub(crate) fn word(&self, key: Key) -> &str {
        self.slice(self.bounds[key])
    }

    pub(crate) fn keys(&self) -> impl ExactSizeIterator<Item = Key> + Clone + use<> {
        Key::all(self.len())
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.bounds.iter().map(|&bounds| self.slice(bounds))
    }

    pub(crate) fn key(&self, word: &str) -> Option<Key> {
        let found = self.bounds.binary_search_by(|&bounds| self.slice(bounds).cmp(word));
        found.ok().map(Key::new)
    }

    fn slice(&self, (start, end): (u32, u32)) -> &str {
        &self.letters[start as usize..end as usize]
    }
}

//! Finds the keys behind what a user wrote. The corpus's own tokens say where to cut it.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use termsift_parse::tidy;
use unicode_normalization::UnicodeNormalization;

use super::build::fold;
use super::{END, Key, MAX_WORDS, Text};

/// For each plain form, the keys that it has in the text, the commonest first.
pub(super) type Readings = FxHashMap<String, Vec<Key>>;

/// In bytes. No token of a term is longer.
const LONGEST_TOKEN: usize = 200;

/// Text with case, spacing, ligatures and the kind of apostrophe evened out.
pub fn plain(text: &str) -> String {
    let text = if text.is_ascii() {
        fold(text)
    } else {
        fold(&text.nfkc().collect::<String>()).into_owned().into()
    };
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Where the first token of a text can end, the latest first: not between two letters or digits.
fn token_ends(text: &str) -> Vec<usize> {
    let word = text[..text.floor_char_boundary(LONGEST_TOKEN)].split(' ').next().unwrap_or(text);
    let ends = word.char_indices().rev().map(|(at, last)| (at + last.len_utf8(), last));
    let is_end = |&(end, last): &(usize, char)| {
        !last.is_alphanumeric() || !text[end..].starts_with(char::is_alphanumeric)
    };
    ends.filter(is_end).map(|(end, _)| end).collect()
}

impl Text {
    /// The key sequences of the text that `written` can stand for, the likeliest first.
    pub(crate) fn sequences_for(&self, written: &str) -> Vec<Vec<Key>> {
        let mut found = Vec::new();
        self.continue_sequence(&mut Vec::new(), &plain(&tidy(written)), &mut found);
        let has_its_case = |keys: &Vec<Key>| keys.iter().all(|&key| self.has_case_of(key, written));
        if found.len() > 1 && found.iter().any(has_its_case) {
            found.retain(has_its_case);
        }
        found
    }

    /// Tells "WHO" from "who", where the text has both.
    fn has_case_of(&self, key: Key, written: &str) -> bool {
        let capitals = self.vocabulary.word(key).to_uppercase();
        self.vocabulary
            .key_shown_as(&capitals)
            .is_none_or(|abbreviation| (abbreviation == key) == written.contains(&capitals))
    }

    fn continue_sequence(&self, start: &mut Vec<Key>, rest: &str, found: &mut Vec<Vec<Key>>) {
        if rest.is_empty() && !start.is_empty() && !found.contains(start) {
            found.push(start.clone());
        }
        for end in token_ends(rest) {
            for key in self.keys_for(&rest[..end]) {
                start.push(key);
                if start.len() <= MAX_WORDS && !self.find(start).is_empty() {
                    self.continue_sequence(start, rest[end..].trim_start(), found);
                }
                start.pop();
            }
        }
    }

    /// Whether a sentence has this plain text, however it was cut into tokens.
    pub(crate) fn has_written(&self, wanted: &str) -> bool {
        let first_word = wanted.split(' ').next().unwrap_or_default();
        let ends = first_word.char_indices().map(|(at, letter)| at + letter.len_utf8());
        let first_keys = ends.filter_map(|end| self.readings().get(&wanted[..end])).flatten();
        first_keys.flat_map(|&key| self.places(&[key])).any(|&place| {
            let mut rest = wanted;
            for word in &self.words[place.index()..self.sentence_at(place).positions().end] {
                match rest.trim_start().strip_prefix(&*fold(self.form(word))) {
                    Some("") => return true,
                    Some(shorter) => rest = shorter,
                    None => break,
                }
            }
            false
        })
    }

    fn readings(&self) -> &Readings {
        self.readings.get_or_init(|| self.all_readings())
    }

    fn keys_for(&self, word: &str) -> Vec<Key> {
        let mut keys = self.readings().get(word).cloned().unwrap_or_default();
        keys.extend(self.vocabulary.key(word).filter(|key| !keys.contains(key)));
        if keys.is_empty() {
            let mut uninflected = self.language.inflection.to_key.replace(word);
            keys.extend(uninflected.find_map(|word| self.vocabulary.key(&word)));
        }
        keys
    }

    fn all_readings(&self) -> Readings {
        let mut uses: FxHashMap<(u32, Key), u32> = FxHashMap::default();
        for (word, &key) in self.words.iter().zip(&self.keys).filter(|(_, key)| **key != END) {
            *uses.entry((word.form, key)).or_default() += 1;
        }
        let mut uses: Vec<_> = uses.into_iter().collect();
        uses.sort_unstable_by_key(|&((_, key), count)| (Reverse(count), key));
        let mut readings = Readings::default();
        for ((form, key), _) in uses {
            let keys = readings.entry(plain(&self.spellings[form as usize])).or_default();
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        readings
    }
}

//! Finds the keys behind what a user wrote, without a parser.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::build::fold;
use super::{END, Key, MAX_WORDS, Text};

/// For each plain form, the keys that it has in the text, the commonest first.
pub(super) type Readings = FxHashMap<String, Vec<Key>>;

const PLURAL_ENDINGS: [(&str, &str); 4] = [("s", ""), ("ies", "y"), ("es", ""), ("es", "is")];

/// Text with case, spacing, ligatures and the kind of apostrophe evened out.
pub(crate) fn plain(text: &str) -> String {
    let text = if text.is_ascii() {
        fold(text)
    } else {
        fold(&text.nfkc().collect::<String>()).into_owned().into()
    };
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Text {
    /// The key sequences of the text that `written` can stand for, the likeliest first.
    pub(crate) fn sequences_for(&self, written: &str) -> Vec<Vec<Key>> {
        let written = plain(written);
        let words: Vec<&str> = written.split(' ').flat_map(|word| self.tokens_of(word)).collect();
        if words.len() > MAX_WORDS {
            return Vec::new();
        }
        words.iter().fold(vec![Vec::new()], |starts, word| {
            let keys = self.keys_for(word);
            let longer = starts
                .iter()
                .flat_map(|start| keys.iter().map(|&key| [&start[..], &[key]].concat()));
            longer.filter(|keys| !self.find(keys).is_empty()).collect()
        })
    }

    /// Whether a sentence has this plain text, however it was cut into tokens.
    pub(crate) fn has_written(&self, wanted: &str) -> bool {
        let first_word = wanted.split(' ').next().unwrap_or_default();
        let ends = first_word.char_indices().map(|(at, letter)| at + letter.len_utf8());
        let first_keys = ends.filter_map(|end| self.readings().get(&wanted[..end])).flatten();
        first_keys.flat_map(|&key| self.places(&[key])).any(|&place| {
            let mut rest = wanted;
            for word in &self.words[place as usize..self.sentence_at(place).positions().end] {
                match rest.trim_start().strip_prefix(&*fold(&self.spellings[word.form as usize])) {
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

    /// Parts a possessive from its ending, as the tokenizer does.
    fn tokens_of<'a>(&self, word: &'a str) -> Vec<&'a str> {
        match word.strip_suffix("'s").or(word.strip_suffix('\'')) {
            Some(owner) if !self.keys_for(owner).is_empty() => vec![owner, &word[owner.len()..]],
            _ => vec![word],
        }
    }

    fn keys_for(&self, word: &str) -> Vec<Key> {
        let mut keys = self.readings().get(word).cloned().unwrap_or_default();
        keys.extend(self.vocabulary.key(word).filter(|key| !keys.contains(key)));
        if keys.is_empty() {
            keys.extend(PLURAL_ENDINGS.iter().find_map(|(plural, singular)| {
                self.vocabulary.key(&format!("{}{singular}", word.strip_suffix(plural)?))
            }));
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

//! What general text says about a word.

use rustc_hash::FxHashMap;

use crate::bytes::{FormatError, Reader};
use crate::hash;
use crate::rules::Rules;

/// All zero for an unknown word.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry {
    /// The number of binary digits in the word's count.
    pub frequency: u8,
    /// How often it has a capital within a sentence, from 1 (hardly ever) to 4 (nearly always).
    pub capitals: u8,
    /// Its class among a few dozen, by the words on either side.
    pub coarse: u8,
    /// Its class among some hundreds.
    pub fine: u8,
    /// How often it follows what comes before nouns, and what comes before verbs.
    pub usage: u8,
    /// 1 if the model has weights for the word itself.
    pub trained: u8,
    /// Its commonest tag in general text, and how dominant that is, and its second tag.
    pub tags: [u8; 2],
}

impl Entry {
    pub(crate) fn tag_class(self) -> u16 {
        u16::from_le_bytes(self.tags)
    }

    pub(crate) fn is_known(self) -> bool {
        self.frequency > 0
    }

    /// Whether it is an ordinary word, which has a capital only for its place.
    pub(crate) fn is_common(self) -> bool {
        matches!(self.capitals, 1 | 2)
    }

    pub(crate) fn is_name(self) -> bool {
        self.capitals == 4
    }
}

/// What is known of a language's words.
pub(crate) struct Lexicon {
    pub rules: Rules,
    /// By the hash of a word's [`fold`]ed spelling.
    entries: FxHashMap<u64, Entry>,
}

impl Lexicon {
    #[cfg(feature = "train")]
    pub(crate) fn empty(rules: Rules) -> Self {
        Self { rules, entries: FxHashMap::default() }
    }

    pub(crate) fn is_function_word(&self, word: &str) -> bool {
        self.rules.words.function.has(word)
    }

    /// The entry for the folded word that the parts spell.
    pub(crate) fn get(&self, parts: &[&str]) -> Entry {
        self.entries.get(&hash::text(parts)).copied().unwrap_or_default()
    }

    pub(crate) fn look_up(&self, word: &str) -> Entry {
        self.get(&[&fold(word)])
    }

    /// Reads the rules, the words, one a line, then a column for each field of [`Entry`].
    pub(crate) fn read(reader: &mut Reader) -> Result<Self, FormatError> {
        let rules = postcard::from_bytes(reader.block()?)?;
        let words: Vec<u64> = reader.text()?.lines().map(|word| hash::text(&[word])).collect();
        let columns = reader.block()?;
        if columns.len() != 8 * words.len() {
            return Err(FormatError::Damaged);
        }
        let entry = |row: usize| {
            let [frequency, capitals, coarse, fine, usage, trained, first, second] =
                std::array::from_fn(|column| columns[column * words.len() + row]);
            Entry { frequency, capitals, coarse, fine, usage, trained, tags: [first, second] }
        };
        let entries = words.iter().enumerate().map(|(row, &word)| (word, entry(row))).collect();
        Ok(Self { rules, entries })
    }
}

/// The word in lower case, with every digit as 0 and typographic marks as the treebank types them.
pub(crate) fn fold(word: &str) -> String {
    let mut folded = String::with_capacity(word.len());
    for character in word.chars() {
        match character {
            '0'..='9' => folded.push('0'),
            '\0'..='\x7f' => folded.push(character.to_ascii_lowercase()),
            '‘' | '’' => folded.push('\''),
            '“' | '”' | '„' | '«' | '»' => folded.push('"'),
            '–' | '−' => folded.push('-'),
            '—' => folded.push_str("--"),
            '…' => folded.push_str("..."),
            '•' | '●' | '▪' | '◦' => folded.push('*'),
            '€' | '£' | '¥' => folded.push('$'),
            _ => folded.extend(character.to_lowercase()),
        }
    }
    folded
}

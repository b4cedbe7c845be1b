//! What general text says about a word.

use rustc_hash::FxHashMap;

use crate::bytes::{FormatError, Reader};
use crate::rules::Rules;
use crate::{Tag, hash};

/// The bytes that a model stores for each word.
pub(crate) const COLUMNS: usize = 10;

/// All zero for an unknown word.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LexiconEntry {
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
    /// The number of the edit that gives its lemma in the word list, or 0.
    pub edit: u8,
}

impl LexiconEntry {
    /// The `edit` of a word that the list has as a lemma.
    pub(crate) const UNCHANGED: u8 = 1;

    pub(crate) fn usual_tag(self) -> Option<Tag> {
        Tag::ALL.get(usize::from(self.tags[0].checked_sub(1)? / 4)).copied()
    }

    pub(crate) fn usual_tags(self) -> impl Iterator<Item = Tag> {
        let second = Tag::ALL.get(usize::from(self.tags[1]).wrapping_sub(1));
        self.usual_tag().into_iter().chain(second.copied())
    }

    pub(crate) fn tag_class(self) -> u16 {
        u16::from_le_bytes(self.tags)
    }

    pub(crate) fn is_known(self) -> bool {
        self.frequency > 0
    }

    /// Whether it has a capital only for its place.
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
    entries: FxHashMap<u64, LexiconEntry>,
}

impl Lexicon {
    #[cfg(feature = "train")]
    pub(crate) fn empty(rules: Rules) -> Self {
        Self { rules, entries: FxHashMap::default() }
    }

    pub(crate) fn is_function_word(&self, word: &str) -> bool {
        self.rules.words.function.has(word)
    }

    /// Whether a word is known, and is no name.
    pub(crate) fn is_ordinary(&self, entry: LexiconEntry) -> bool {
        entry.is_common()
            || self.rules.writing.capitalised_nouns && entry.usual_tag() == Some(Tag::Noun)
    }

    /// The entry for the folded word that the parts spell.
    pub(crate) fn get(&self, parts: &[&str]) -> LexiconEntry {
        self.by_hash(hash::text(parts))
    }

    pub(crate) fn by_hash(&self, hash: u64) -> LexiconEntry {
        self.entries.get(&hash).copied().unwrap_or_default()
    }

    pub(crate) fn look_up(&self, word: &str) -> LexiconEntry {
        self.get(&[&fold(word)])
    }

    /// Reads the rules, then the words, one a line and each without the start that it shares
    /// with the last, then a column for that start's length and one for each field of an entry.
    pub(crate) fn read(reader: &mut Reader) -> Result<Self, FormatError> {
        let rules = postcard::from_bytes(reader.block()?)?;
        let (words, columns) = (reader.text()?, reader.block()?);
        let count = words.lines().count();
        if columns.len() != COLUMNS * count {
            return Err(FormatError::Damaged);
        }
        let mut word = Vec::new();
        let mut entries = FxHashMap::with_capacity_and_hasher(count, <_>::default());
        for (row, rest) in words.lines().enumerate() {
            let [shared, frequency, capitals, coarse, fine, usage, trained, first, second, edit]: [u8; COLUMNS] =
                std::array::from_fn(|column| columns[column * count + row]);
            word.truncate(shared.into());
            word.extend(rest.bytes());
            let tags = [first, second];
            let entry =
                LexiconEntry { frequency, capitals, coarse, fine, usage, trained, tags, edit };
            entries.insert(hash::bytes(&word), entry);
        }
        Ok(Self { rules, entries })
    }
}

/// The word in lower case, with every digit as 0 and typographic marks as the treebank types them.
pub(crate) fn fold(word: &str) -> String {
    if word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return word.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(word.len());
    for character in word.chars() {
        match character {
            '0'..='9' => folded.push('0'),
            '\0'..='\x7f' => folded.push(character.to_ascii_lowercase()),
            '‘' | '’' | '‚' | '‹' | '›' => folded.push('\''),
            '“' | '”' | '„' | '«' | '»' => folded.push('"'),
            '–' | '−' => folded.push('-'),
            '—' => folded.push_str("--"),
            '¿' | '¡' => folded.push('('),
            '…' => folded.push_str("..."),
            '•' | '●' | '▪' | '◦' => folded.push('*'),
            '€' | '£' | '¥' => folded.push('$'),
            _ => folded.extend(character.to_lowercase()),
        }
    }
    folded
}

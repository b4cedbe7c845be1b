//! The result of parsing, compact enough to pass between workers.

use serde::{Deserialize, Serialize};

use crate::bytes::{FormatError, Header};
use crate::{ModelId, Relation, Tag, tree};

const HEADER: Header = Header { magic: *b"TSPD", version: 2 };

/// One token of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    /// Byte offset of the token's first character in the original text.
    pub start: u32,
    /// Byte offset just past its last character.
    pub end: u32,
    /// Index in [`Parsed::strings`] of its form: as written, but for ligatures and line breaks.
    pub form: u32,
    /// Index in [`Parsed::strings`] of its lemma.
    pub lemma: u32,
    /// Position in the sentence of the token it depends on, counted from 1; 0 for a root.
    pub head: u16,
    pub tag: Tag,
    pub relation: Relation,
}

/// The sentences of one text. Their dependencies never form a cycle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parsed {
    /// The forms and lemmas that tokens refer to. One string can stand here more than once.
    pub strings: Vec<Box<str>>,
    pub tokens: Vec<Token>,
    /// For each sentence, the index in `tokens` just past its last token.
    pub sentence_ends: Vec<u32>,
    /// Pairs of indices in `strings`, ordered by the first: a closed compound's lemma, and one
    /// of its parts.
    pub compounds: Vec<[u32; 2]>,
    /// The model that made it. CoNLL-U has none.
    pub model: Option<ModelId>,
}

impl Parsed {
    pub fn sentences(&self) -> impl Iterator<Item = &[Token]> {
        let starts = std::iter::once(&0).chain(&self.sentence_ends);
        starts.zip(&self.sentence_ends).map(|(&from, &to)| &self.tokens[from as usize..to as usize])
    }

    pub fn form(&self, token: &Token) -> &str {
        &self.strings[token.form as usize]
    }

    pub fn lemma(&self, token: &Token) -> &str {
        &self.strings[token.lemma as usize]
    }

    /// The lower-case lemmas of a closed compound's parts, its head last. Other words have none.
    pub fn compound_parts(&self, token: &Token) -> impl Iterator<Item = &str> {
        let lemma = token.lemma;
        let pairs = &self.compounds[self.compounds.partition_point(|pair| pair[0] < lemma)..];
        let own = pairs.iter().take_while(move |pair| pair[0] == lemma);
        own.map(|pair| &*self.strings[pair[1] as usize])
    }

    /// Adds the sentences of a run that starts `offset` bytes into the text.
    pub fn append(&mut self, run: Parsed, offset: usize) {
        let (strings, tokens) = (self.strings.len() as u32, self.tokens.len() as u32);
        self.model = self.model.or(run.model);
        self.strings.extend(run.strings);
        self.compounds.extend(run.compounds.iter().map(|pair| pair.map(|id| id + strings)));
        self.sentence_ends.extend(run.sentence_ends.iter().map(|end| end + tokens));
        self.tokens.extend(run.tokens.iter().map(|token| Token {
            start: token.start + offset as u32,
            end: token.end + offset as u32,
            form: token.form + strings,
            lemma: token.lemma + strings,
            ..*token
        }));
    }

    /// The parse as a message for another worker.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_extend(self, HEADER.to_bytes()).expect("a vector has room")
    }

    /// Reads what [`Parsed::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Parsed, FormatError> {
        match postcard::take_from_bytes::<Parsed>(HEADER.strip(bytes)?)? {
            (parsed, []) if parsed.is_sound() => Ok(parsed),
            _ => Err(FormatError::Damaged),
        }
    }

    fn is_sound(&self) -> bool {
        let is_tree = |sentence: &[Token]| {
            let heads: Vec<usize> = sentence.iter().map(|token| token.head.into()).collect();
            heads.iter().all(|&head| head <= heads.len()) && tree::depths(&heads).is_ok()
        };
        let has_strings =
            |token: &Token| (token.form.max(token.lemma) as usize) < self.strings.len();
        self.sentence_ends.is_sorted()
            && self.sentence_ends.last().map_or(0, |&end| end as usize) == self.tokens.len()
            && self.tokens.iter().all(has_strings)
            && self.compounds.as_flattened().iter().all(|&id| (id as usize) < self.strings.len())
            && self.sentences().all(is_tree)
    }
}

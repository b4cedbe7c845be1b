//! The result of parsing, compact enough to pass between workers.

use crate::bytes::{FormatError, Header, Reader, put_block};
use crate::{Relation, Tag, tree};

const HEADER: Header = Header { magic: *b"TSPD", version: 1 };

/// One token of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parsed {
    /// The forms and lemmas that tokens refer to. One string can stand here more than once.
    pub strings: Vec<Box<str>>,
    pub tokens: Vec<Token>,
    /// For each sentence, the index in `tokens` just past its last token.
    pub sentence_ends: Vec<u32>,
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

    /// Adds the sentences of a run that starts `offset` bytes into the text.
    pub fn append(&mut self, run: Parsed, offset: usize) {
        let (strings, tokens) = (self.strings.len() as u32, self.tokens.len() as u32);
        self.strings.extend(run.strings);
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
        let mut out = HEADER.to_bytes();
        out.extend((self.strings.len() as u32).to_le_bytes());
        for string in &self.strings {
            put_block(&mut out, string.as_bytes());
        }
        out.extend((self.tokens.len() as u32).to_le_bytes());
        for token in &self.tokens {
            for number in [token.start, token.end, token.form, token.lemma] {
                out.extend(number.to_le_bytes());
            }
            out.extend(token.head.to_le_bytes());
            out.extend([token.tag as u8, token.relation as u8]);
        }
        out.extend((self.sentence_ends.len() as u32).to_le_bytes());
        out.extend(self.sentence_ends.iter().flat_map(|end| end.to_le_bytes()));
        out
    }

    /// Reads what [`Parsed::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Parsed, FormatError> {
        let mut reader = Reader(HEADER.strip(bytes)?);
        let parsed = Parsed {
            strings: reader.list(|reader| reader.text().map(Box::from))?,
            tokens: reader.list(read_token)?,
            sentence_ends: reader.list(Reader::u32)?,
        };
        if reader.0.is_empty() && parsed.is_sound() {
            Ok(parsed)
        } else {
            Err(FormatError::Damaged)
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
            && self.sentences().all(is_tree)
    }
}

fn read_token(reader: &mut Reader) -> Result<Token, FormatError> {
    let (start, end, form, lemma) = (reader.u32()?, reader.u32()?, reader.u32()?, reader.u32()?);
    let head = u16::from_le_bytes(reader.array()?);
    let [tag, relation] = reader.array()?.map(usize::from);
    let tag = *Tag::ALL.get(tag).ok_or(FormatError::Damaged)?;
    let relation = *Relation::ALL.get(relation).ok_or(FormatError::Damaged)?;
    Ok(Token { start, end, form, lemma, head, tag, relation })
}

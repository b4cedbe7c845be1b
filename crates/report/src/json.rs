//! JSON, in the shape that scripts rely on.

use crate::text::steers;
use crate::{CountedForm, ListHeader, ListedTerm};
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;
use std::cell::RefCell;
use std::io::{self, Write};

const VERSION: u32 = 1;

#[derive(Serialize)]
struct JsonList<'a, S, C, M> {
    version: u32,
    language: &'a str,
    settings: S,
    candidates: C,
    #[serde(skip_serializing_if = "Option::is_none")]
    spearman: Option<M>,
}

#[derive(Serialize)]
struct JsonCandidate<'a, S> {
    term: &'a str,
    key: &'a str,
    head: &'a str,
    forms: &'a [CountedForm],
    freq: u32,
    docs: u32,
    contrast_freq: u32,
    scores: S,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    abbreviations: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variants: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'a str>,
    #[serde(skip_serializing_if = "str::is_empty")]
    note: &'a str,
    #[serde(skip_serializing_if = "String::is_empty")]
    example: String,
    #[serde(skip_serializing_if = "str::is_empty")]
    definition: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    subject: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    translations: Vec<&'a str>,
    headword: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    part_of_speech: Option<&'a str>,
}

pub(crate) fn write(
    header: &ListHeader,
    rows: &mut dyn Iterator<Item = ListedTerm>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let measures = &header.measures;
    let list = JsonList {
        version: VERSION,
        language: &header.language,
        settings: Object(header.settings.iter().map(|(name, value)| (name, value))),
        candidates: Array(RefCell::new(rows.map(|row| Scored(row, measures)))),
        spearman: header.spearman.as_ref().map(|rows| {
            Object(measures.iter().zip(rows.iter().map(|row| Object(measures.iter().zip(row)))))
        }),
    };
    write_json(&list, out)
}

/// A row, and the names of its scores.
struct Scored<'a>(ListedTerm, &'a [String]);

impl Serialize for Scored<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(row, measures) = self;
        let candidate = JsonCandidate {
            term: &row.term,
            key: &row.key,
            head: &row.head,
            forms: &row.forms,
            freq: row.freq,
            docs: row.docs,
            contrast_freq: row.contrast_freq,
            scores: Object(measures.iter().zip(&row.scores)),
            chance: row.chance,
            abbreviations: row.abbreviations(),
            variants: row.variants(),
            status: row.concept.verdict.map(|verdict| verdict.name()),
            note: &row.concept.note,
            example: row.example(),
            definition: row.definition(),
            subject: &row.concept.subject,
            translations: row.translations(),
            headword: &row.headword,
            part_of_speech: row
                .concept
                .terms
                .first()
                .and_then(|own| Some(own.part_of_speech?.name())),
        };
        candidate.serialize(serializer)
    }
}

/// Writes `value` as one line of JSON that is safe to print on a terminal.
pub fn write_json(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    let mut out = io::BufWriter::with_capacity(1 << 16, out);
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut out, TerminalSafe))?;
    out.write_all(b"\n")?;
    out.flush()
}

/// JSON itself escapes only the control characters below U+0020.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (at, character) in text.char_indices().filter(|&(_, character)| steers(character)) {
            write!(out, "{}\\u{:04x}", &text[written..at], u32::from(character))?;
            written = at + character.len_utf8();
        }
        out.write_all(&text.as_bytes()[written..])
    }
}

/// Pairs, written as an object in their own order.
struct Object<I>(I);

impl<K: Serialize, V: Serialize, I: Iterator<Item = (K, V)> + Clone> Serialize for Object<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}

/// Items, written as they are made.
struct Array<I>(RefCell<I>);

impl<I: Iterator<Item: Serialize>> Serialize for Array<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

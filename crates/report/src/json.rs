//! JSON, in the shape that scripts rely on.

use crate::text::steers;
use crate::{Entry, Form, Glossary, Status};
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;
use std::io::{self, Write};

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Document<S, C, M> {
    version: u32,
    settings: S,
    candidates: C,
    #[serde(skip_serializing_if = "Option::is_none")]
    spearman: Option<M>,
}

#[derive(Serialize)]
struct Candidate<'a, S> {
    term: &'a str,
    key: &'a str,
    head: &'a str,
    forms: &'a [Form],
    freq: u32,
    docs: u32,
    contrast_freq: u32,
    scores: S,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    abbreviations: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    variants: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<Status>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<&'a str>,
}

pub(crate) fn write(glossary: &Glossary, out: &mut dyn Write) -> io::Result<()> {
    let measures = &glossary.measures;
    let document = Document {
        version: VERSION,
        settings: Object(glossary.settings.iter().map(|(name, value)| (name, value))),
        candidates: Array(glossary.entries.iter().map(|entry| candidate(entry, measures))),
        spearman: glossary.spearman.as_ref().map(|rows| {
            Object(measures.iter().zip(rows.iter().map(|row| Object(measures.iter().zip(row)))))
        }),
    };
    write_json(&document, out)
}

fn candidate<'a>(entry: &'a Entry, measures: &'a [String]) -> impl Serialize {
    Candidate {
        term: &entry.term,
        key: &entry.key,
        head: &entry.head,
        forms: &entry.forms,
        freq: entry.freq,
        docs: entry.docs,
        contrast_freq: entry.contrast_freq,
        scores: Object(measures.iter().zip(&entry.scores)),
        chance: entry.chance,
        abbreviations: &entry.abbreviations,
        variants: &entry.variants,
        status: entry.status,
        note: entry.note.as_deref(),
        example: entry.example.as_deref(),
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
struct Array<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Array<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

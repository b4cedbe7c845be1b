//! Reads CoNLL-U, the format of Universal Dependencies.

pub(crate) mod compounds;

use std::ops::Range;

use crate::strings::Strings;
use crate::{Parsed, Relation, Tag, Token, tree};

/// A fault in a CoNLL-U file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ConlluError {
    /// Counted from 1.
    pub line: usize,
    pub cause: String,
}

/// A word line of the file.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub line: usize,
    /// Where it stands in the rebuilt text.
    pub span: Range<usize>,
    pub form: String,
    pub lemma: String,
    pub tag: Tag,
    pub head: usize,
    pub relation: Relation,
}

/// The text that a CoNLL-U file spells, with a blank line after each sentence, and its parse.
/// Hyphenated compounds become one token, and a relation outside the universal set is `dep`.
pub fn read_conllu(conllu: &str) -> Result<(String, Parsed), ConlluError> {
    let (text, sentences) = read_rows(conllu)?;
    let mut parsed = Parsed::default();
    let mut strings = Strings::default();
    for rows in sentences {
        parsed.tokens.extend(compounds::rejoin(&rows).iter().map(|row| Token {
            start: row.span.start as u32,
            end: row.span.end as u32,
            form: strings.id(&row.form),
            lemma: strings.id(&row.lemma),
            head: row.head as u16,
            tag: row.tag,
            relation: row.relation,
        }));
        parsed.sentence_ends.push(parsed.tokens.len() as u32);
    }
    parsed.strings = strings.into_list();
    Ok((text, parsed))
}

/// The rebuilt text and its sentences, with tokens as the file divides them.
pub(crate) fn read_rows(conllu: &str) -> Result<(String, Vec<Vec<Row>>), ConlluError> {
    let mut reader = RowReader::default();
    let mut sentences = Vec::new();
    let lines = conllu.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let lines = lines.map(str::trim).chain([""]);
    for (line, content) in (1..).zip(lines) {
        if content.is_empty() {
            sentences.extend(reader.end_sentence()?);
        } else if !content.starts_with('#') {
            reader.read(line, content).map_err(|cause| ConlluError { line, cause })?;
        }
    }
    Ok((reader.text, sentences))
}

#[derive(Default)]
struct RowReader {
    text: String,
    rows: Vec<Row>,
    /// The last word of the latest multiword token, and what is left of that token's text.
    multiword: (usize, Range<usize>),
}

impl RowReader {
    fn read(&mut self, line: usize, content: &str) -> Result<(), String> {
        let columns: Vec<&str> = content.split('\t').map(str::trim).collect();
        let [id, form, lemma, tag, _, _, head, relation, _, misc] = columns[..] else {
            return Err(format!("expected 10 columns parted by tabs, found {}", columns.len()));
        };
        if form.is_empty() {
            return Err("the word's form is empty".into());
        }
        if let Some((word, _empty_node)) = id.split_once('.') {
            return number("ID", word).map(drop);
        }
        if let Some((_, last)) = id.split_once('-') {
            self.multiword = (number("ID", last)?, self.write(form, misc));
            return Ok(());
        }
        let position = self.rows.len() + 1;
        if number("ID", id)? != position {
            return Err(format!("expected word {position} of the sentence, found ID {id}"));
        }
        if position > usize::from(u16::MAX) {
            return Err(format!("a sentence can have at most {} words", u16::MAX));
        }
        let span =
            if position <= self.multiword.0 { self.part(form) } else { self.write(form, misc) };
        let universal = relation.split(':').next().unwrap_or(relation);
        self.rows.push(Row {
            line,
            span,
            form: form.into(),
            lemma: if matches!(lemma, "_" | "") { form } else { lemma }.into(),
            tag: Tag::from_name(tag)
                .ok_or_else(|| format!("\"{tag}\" is not a universal part-of-speech tag"))?,
            head: number("head", head)?,
            relation: Relation::from_name(relation)
                .or_else(|| Relation::from_name(universal))
                .unwrap_or(Relation::Dep),
        });
        Ok(())
    }

    fn write(&mut self, form: &str, misc: &str) -> Range<usize> {
        let span = self.text.len()..self.text.len() + form.len();
        self.text.push_str(form);
        if !misc.split('|').any(|note| note == "SpaceAfter=No") {
            self.text.push(' ');
        }
        span
    }

    /// A word's share of its multiword token: "do" in "don't", but all of French "du" for "de".
    fn part(&mut self, form: &str) -> Range<usize> {
        let rest = &mut self.multiword.1;
        if !self.text[rest.clone()].starts_with(form) {
            return rest.clone();
        }
        rest.start += form.len();
        rest.start - form.len()..rest.start
    }

    fn end_sentence(&mut self) -> Result<Option<Vec<Row>>, ConlluError> {
        self.multiword = Default::default();
        let rows = std::mem::take(&mut self.rows);
        if rows.is_empty() {
            return Ok(None);
        }
        if let Some(Row { line, head, .. }) = rows.iter().find(|row| row.head > rows.len()) {
            let cause = format!("head {head} lies outside the sentence of {} words", rows.len());
            return Err(ConlluError { line: *line, cause });
        }
        tree::depths(&heads(&rows)).map_err(|index| ConlluError {
            line: rows[index].line,
            cause: "the heads form a cycle".into(),
        })?;
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push_str("\n\n");
        Ok(Some(rows))
    }
}

fn heads(rows: &[Row]) -> Vec<usize> {
    rows.iter().map(|row| row.head).collect()
}

fn number(column: &str, text: &str) -> Result<usize, String> {
    text.parse().map_err(|_| format!("the {column} \"{text}\" is not a whole number"))
}

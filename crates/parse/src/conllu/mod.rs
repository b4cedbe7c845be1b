//! Reads CoNLL-U, the format of Universal Dependencies.

pub(crate) mod compounds;
mod contractions;
mod spaces;

use std::cmp::Reverse;
use std::ops::Range;

use crate::strings::Strings;
use crate::{Parsed, Relation, Tag, Token, tidy, tree};
use contractions::Multiword;

/// In bytes. It bounds the search for a compound's head.
const LONGEST_COMPOUND: usize = 100;

/// A fault in a CoNLL-U file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ConlluError {
    /// Counted from 1.
    pub line: usize,
    pub cause: ConlluFault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConlluFault {
    #[error("expected 10 columns parted by tabs, found {0}")]
    Columns(usize),
    #[error("the word's form is empty")]
    EmptyForm,
    #[error("the {column} \"{text}\" is not a whole number")]
    NotANumber { column: &'static str, text: String },
    #[error("expected word {expected} of the sentence, found ID {found}")]
    OutOfOrder { expected: usize, found: String },
    #[error("a sentence can have at most {} words", u16::MAX)]
    TooLong,
    #[error("\"{0}\" is not a universal part-of-speech tag")]
    UnknownTag(String),
    #[error("head {head} lies outside the sentence of {words} words")]
    HeadOutside { head: usize, words: usize },
    #[error("the heads form a cycle")]
    Cycle,
}

/// A word line of the file.
#[derive(Clone, Debug)]
pub(crate) struct ConlluRow {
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
/// Contractions and hyphenated compounds become one token, and a relation outside the universal set is `dep`.
pub fn read_conllu(conllu: &str) -> Result<(String, Parsed), ConlluError> {
    let (text, sentences) = read_rows(conllu)?;
    let mut parsed = Parsed::default();
    let mut strings = Strings::default();
    let mut id = |word: &str| match tidy(word) {
        tidied if tidied.is_empty() => strings.id(word),
        tidied => strings.id(&tidied),
    };
    for rows in sentences {
        parsed.tokens.extend(compounds::rejoin(&rows).iter().map(|row| Token {
            start: row.span.start as u32,
            end: row.span.end as u32,
            form: id(&row.form),
            lemma: id(&row.lemma),
            head: row.head as u16,
            tag: row.tag,
            relation: row.relation,
        }));
        parsed.sentence_ends.push(parsed.tokens.len() as u32);
    }
    parsed.strings = strings.into_list();
    Ok((text, parsed))
}

/// The rebuilt text and its sentences, with hyphenated compounds as the file divides them.
pub(crate) fn read_rows(conllu: &str) -> Result<(String, Vec<Vec<ConlluRow>>), ConlluError> {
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
    rows: Vec<ConlluRow>,
    multiwords: Vec<Multiword>,
    /// What is left of the latest multiword token's text.
    unspent: Range<usize>,
}

impl RowReader {
    fn read(&mut self, line: usize, content: &str) -> Result<(), ConlluFault> {
        let columns: Vec<&str> = content.split('\t').map(str::trim).collect();
        let [id, form, lemma, tag, _, _, head, relation, _, misc] = columns[..] else {
            return Err(ConlluFault::Columns(columns.len()));
        };
        if content.split('\t').nth(1) == Some("") {
            return Err(ConlluFault::EmptyForm);
        }
        if let Some((word, _empty_node)) = id.split_once('.') {
            return number("ID", word).map(drop);
        }
        if let Some((_, last)) = id.split_once('-') {
            let rows = self.rows.len()..number("ID", last)?;
            self.unspent = self.write(form, misc);
            // Only a range that starts after the last one's end can be believed.
            if !rows.is_empty()
                && self.multiwords.last().is_none_or(|last| last.rows.end <= rows.start)
            {
                self.multiwords.push(Multiword { rows, span: self.unspent.clone() });
            }
            return Ok(());
        }
        let position = self.rows.len() + 1;
        if number("ID", id)? != position {
            return Err(ConlluFault::OutOfOrder { expected: position, found: id.into() });
        }
        if position > usize::from(u16::MAX) {
            return Err(ConlluFault::TooLong);
        }
        let is_part = self.multiwords.last().is_some_and(|token| position <= token.rows.end);
        let span = if is_part { self.part(form) } else { self.write(form, misc) };
        let universal = relation.split(':').next().unwrap_or(relation);
        self.rows.push(ConlluRow {
            line,
            span,
            form: form.into(),
            lemma: whole_lemma(form, lemma),
            tag: Tag::from_name(tag)
                .or(form.is_empty().then_some(Tag::X))
                .ok_or_else(|| ConlluFault::UnknownTag(tag.into()))?,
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
        if form.is_empty() || !misc.split('|').any(|note| note == "SpaceAfter=No") {
            self.text.push(' ');
        }
        span
    }

    /// A word's share of its multiword token, or all that is left if it does not spell it.
    fn part(&mut self, form: &str) -> Range<usize> {
        let rest = &mut self.unspent;
        if !self.text[rest.clone()].starts_with(form) {
            return rest.clone();
        }
        rest.start += form.len();
        rest.start - form.len()..rest.start
    }

    fn end_sentence(&mut self) -> Result<Option<Vec<ConlluRow>>, ConlluError> {
        let multiwords = std::mem::take(&mut self.multiwords);
        let rows = std::mem::take(&mut self.rows);
        if rows.is_empty() {
            return Ok(None);
        }
        if let Some(ConlluRow { line, head, .. }) = rows.iter().find(|row| row.head > rows.len()) {
            let cause = ConlluFault::HeadOutside { head: *head, words: rows.len() };
            return Err(ConlluError { line: *line, cause });
        }
        tree::depths(&heads(&rows))
            .map_err(|index| ConlluError { line: rows[index].line, cause: ConlluFault::Cycle })?;
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push_str("\n\n");
        let rows = spaces::remove(contractions::rejoin(rows, &multiwords, &self.text));
        Ok(Some(rows).filter(|rows| !rows.is_empty()))
    }
}

/// A missing lemma is the form. Some treebanks part a compound's lemma by underscores and drop its
/// linking letters; that becomes the form up to its head, and the head's lemma.
fn whole_lemma(form: &str, lemma: &str) -> String {
    if matches!(lemma, "_" | "") {
        return form.into();
    }
    let parts =
        lemma.rsplit_once('_').filter(|_| !form.contains('_') && form.len() <= LONGEST_COMPOUND);
    let Some((front, head)) = parts.filter(|(front, head)| !front.is_empty() && !head.is_empty())
    else {
        return lemma.into();
    };
    let shared = |text: &str, other: &str| {
        let lower = |letter: char| letter.to_lowercase().next();
        text.chars().zip(other.chars()).take_while(|&(a, b)| lower(a) == lower(b)).count()
    };
    let starts = form.char_indices().map(|(start, _)| start);
    let start = starts
        .max_by_key(|&start| (shared(&form[start..], head), Reverse(start.abs_diff(front.len()))));
    let written = &form[..start.unwrap_or(0)];
    // The front keeps the lemma's letter case as far as the two agree.
    let same = shared(written, front);
    front.chars().take(same).chain(written.chars().skip(same)).chain(head.chars()).collect()
}

fn heads(rows: &[ConlluRow]) -> Vec<usize> {
    rows.iter().map(|row| row.head).collect()
}

fn number(column: &'static str, text: &str) -> Result<usize, ConlluFault> {
    text.parse().map_err(|_| ConlluFault::NotANumber { column, text: text.into() })
}

//! A termbase as a table: a row for each concept, or a row for each term with its concept's id.

use std::collections::HashMap;

use termsift_project::{Concept, OwnFile, Quotation, Verdict, recognise_header};
use termsift_read::{Sheet, TableRow};
use termsift_report::glossary::{ConceptColumn, TermColumn};
use termsift_report::without_guard;

use super::entry::{ImportedConcept, ImportedTerm, language_code};
use super::error::{ImportError, Location};
use super::headings::{Content, Heading};
use crate::decisions::one_line;

/// How many rows of titles may stand above the header.
const MOST_TITLES: usize = 6;

struct Table<'a> {
    header: &'a TableRow,
    headings: Vec<Heading>,
    /// For each column, that of the term which it describes.
    term_columns: Vec<Option<usize>>,
    language: &'a str,
    /// Text that a spreadsheet would run has an apostrophe in front.
    is_guarded: bool,
    /// It is a list that Termsift exported, whose counts and scores are of no use here.
    is_ranking: bool,
}

pub(super) fn concepts(
    sheets: &[Sheet],
    language: &str,
    target: Option<&str>,
    is_guarded: bool,
) -> Result<Vec<Concept>, ImportError> {
    let mut filled = sheets.iter().map(|sheet| &sheet.rows[..]).filter(|rows| !rows.is_empty());
    let Some((header, rows)) = filled.clone().find_map(header_and_body) else {
        return plain_list(filled.next().unwrap_or_default(), language);
    };
    let is_ranking =
        recognise_header(header.cells.iter().map(String::as_str)) == Some(OwnFile::Results);
    let mut headings = headings(header);
    for (heading, cell) in headings.iter_mut().zip(&header.cells) {
        if heading.content == Content::Translation {
            let place = Location::Row(header.number);
            let code = target.ok_or(ImportError::UnnamedTarget { place, heading: cell.clone() })?;
            (heading.content, heading.language) =
                (Content::Term(TermColumn::Term), Some(code.into()));
        }
    }
    let term_columns = (0..headings.len()).map(|at| term_column(&headings, at, language)).collect();
    Table { header, headings, term_columns, language, is_guarded, is_ranking }.concepts(rows)
}

/// "Source" is the terms beside "Target", and otherwise where the definition or the context before it comes from.
fn headings(header: &TableRow) -> Vec<Heading> {
    let mut headings: Vec<Heading> = header.cells.iter().map(|cell| Heading::new(cell)).collect();
    let is_source = |cell: &String| cell.eq_ignore_ascii_case("source");
    if let Some(at) = header.cells.iter().position(is_source) {
        let has_target = headings.iter().any(|heading| heading.content == Content::Translation);
        let before = at.checked_sub(1).map(|before| headings[before].content);
        headings[at].content = match before {
            _ if has_target && !headings.iter().any(Heading::names_terms) => {
                Content::Term(TermColumn::Term)
            }
            Some(Content::Term(TermColumn::Context)) => Content::Term(TermColumn::ContextSource),
            Some(Content::Concept(ConceptColumn::Definition)) => {
                Content::Concept(ConceptColumn::DefinitionSource)
            }
            _ => Content::Unknown,
        };
    }
    headings
}

fn width(row: &TableRow) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// A title such as "English terms" has one cell where the table has more.
fn header_and_body(rows: &[TableRow]) -> Option<(&TableRow, &[TableRow])> {
    let is_wide = rows.iter().any(|row| width(row) > 1);
    let is_header = |row: &TableRow| {
        (width(row) > 1 || !is_wide) && headings(row).iter().any(Heading::names_terms)
    };
    let at = rows.iter().take(if is_wide { MOST_TITLES + 1 } else { 1 }).position(is_header)?;
    Some((&rows[at], &rows[at + 1..]))
}

/// With no header, only a single column is sure to be terms.
fn plain_list(rows: &[TableRow], language: &str) -> Result<Vec<Concept>, ImportError> {
    if let Some(row) = rows.iter().find(|row| width(row) > 1) {
        return Err(ImportError::NoTermColumn(Location::Row(row.number)));
    }
    let concept = |row: &TableRow| {
        let terms = vec![ImportedTerm::new(language, &row.cells.concat())];
        ImportedConcept { terms, ..ImportedConcept::new("") }.finish(&Location::Row(row.number))
    };
    rows.iter().map(concept).collect()
}

impl Table<'_> {
    fn concepts(&self, rows: &[TableRow]) -> Result<Vec<Concept>, ImportError> {
        let (mut concepts, mut by_id) = (Vec::new(), HashMap::new());
        let is_judged =
            rows.iter().any(|row| Verdict::from_name(self.cell(row, Content::Status)).is_some());
        for row in rows {
            let id = self.cell(row, Content::Concept(ConceptColumn::Id));
            // In a list under review, a row without a verdict is not yet a term.
            if self.is_ranking && is_judged && self.cell(row, Content::Status).is_empty() {
                continue;
            }
            let at = *by_id.get(id).unwrap_or(&concepts.len());
            if at == concepts.len() {
                by_id.extend((!id.is_empty()).then_some((id, at)));
                concepts.push((ImportedConcept::new(id), Location::Row(row.number)));
            }
            self.read(row, &mut concepts[at].0)?;
        }
        concepts.into_iter().map(|(concept, place)| concept.finish(&place)).collect()
    }

    /// The cells that are not empty, each with its column.
    fn cells<'r>(&self, row: &'r TableRow) -> impl Iterator<Item = (usize, &'r str)> {
        let text = |cell: &'r String| if self.is_guarded { without_guard(cell) } else { cell };
        let cells = row.cells.iter().map(text).enumerate().take(self.headings.len());
        cells.filter(|(_, cell)| !cell.is_empty())
    }

    fn cell<'r>(&self, row: &'r TableRow, content: Content) -> &'r str {
        self.cells(row).find(|&(at, _)| self.headings[at].content == content).map_or("", |it| it.1)
    }

    fn read(&self, row: &TableRow, concept: &mut ImportedConcept) -> Result<(), ImportError> {
        let place = Location::Row(row.number);
        if row.cells.iter().skip(self.headings.len()).any(|cell| !cell.is_empty()) {
            return Err(ImportError::TooManyCells(place));
        }
        let usual = match self.cell(row, Content::Language) {
            "" => self.language.into(),
            tag => language_code(tag, &place)?,
        };
        let language = |at: usize| self.headings[at].language.as_deref().unwrap_or(&usual);
        let mut others = Vec::new();
        for (at, text) in self.cells(row) {
            match self.headings[at].content {
                Content::Term(TermColumn::Term) => {
                    let term = ImportedTerm::new(language(at), text);
                    let term = self.described(term, at, row, concept)?;
                    concept.terms.push(term);
                }
                Content::Others(kind, usage) => {
                    for text in text.split([';', '|']).filter(|text| !text.trim().is_empty()) {
                        let mut other = ImportedTerm::new(language(at), text);
                        (other.term.kind, other.usage) = (kind, Some(usage));
                        others.push(other);
                    }
                }
                Content::Concept(ConceptColumn::Definition) => {
                    let source = self.cell(row, Content::Concept(ConceptColumn::DefinitionSource));
                    concept.define(text, source);
                }
                Content::Concept(ConceptColumn::Subject) => concept.subject(text),
                Content::Concept(ConceptColumn::Note) => concept.note(text),
                Content::Unknown if !self.is_ranking => {
                    concept.note_field(self.header.cell(at), text)
                }
                _ => {}
            }
        }
        concept.terms.append(&mut others);
        Ok(())
    }

    /// The term of a column, with what the columns that belong to it say.
    fn described(
        &self,
        mut term: ImportedTerm,
        column: usize,
        row: &TableRow,
        concept: &mut ImportedConcept,
    ) -> Result<ImportedTerm, ImportError> {
        let (place, mut context, mut source) = (Location::Row(row.number), "", "");
        for (at, text) in self.cells(row).filter(|&(at, _)| self.term_columns[at] == Some(column)) {
            let mut is_understood = true;
            match self.headings[at].content {
                Content::Term(TermColumn::PartOfSpeech) => term.set_part_of_speech(text),
                Content::Term(TermColumn::Kind) => is_understood = term.set_kind(text),
                Content::Term(TermColumn::Usage) => term.set_usage(text, &place)?,
                Content::Term(TermColumn::Context) => context = text,
                Content::Term(TermColumn::ContextSource) => source = text,
                Content::Term(TermColumn::Forms) => term.set_forms(text),
                Content::Status => match Verdict::from_name(text) {
                    None => is_understood = term.set_usage(text, &place).is_ok(),
                    verdict => concept.concept.verdict = verdict,
                },
                _ => {}
            }
            if !is_understood {
                concept.note_field(self.header.cell(at), text);
            }
        }
        term.term.context = Quotation::cited(&one_line(context), &one_line(source));
        Ok(term)
    }
}

/// The column of the term that a column describes: the one with its language and number or, where
/// each term has its own columns after it, the nearest before it.
fn term_column(headings: &[Heading], at: usize, language: &str) -> Option<usize> {
    let own = &headings[at];
    let is_term = |&other: &usize| {
        let other = &headings[other];
        other.names_terms() && (own.language.is_none() || own.language == other.language)
    };
    let mut terms = (0..headings.len()).filter(is_term);
    let is_repeated = headings.iter().filter(|other| other.content == own.content).count() > 1;
    let is_told = own.language.is_some() || own.number.is_some();
    let numbered = terms.clone().filter(|&other| headings[other].number == own.number);
    // A column that names no language describes the term in the project's.
    let is_foreign =
        |&other: &usize| headings[other].language.as_ref().is_some_and(|it| it != language);
    match numbered.min_by_key(is_foreign) {
        Some(named) if is_told || !is_repeated => Some(named),
        _ => (0..at).rfind(is_term).or(terms.next()),
    }
}

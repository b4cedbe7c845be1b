//! A list of candidates, with their counts and scores.

use serde::{Deserialize, Serialize};
use termsift_project::{Concept, Term, TermKind};

use crate::table::{Cell, Table};

/// What is known of a list before its first row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListHeader {
    pub language: String,
    /// The settings that made the list, as names and values.
    pub settings: Vec<(String, String)>,
    /// The measures' short names (`ot`, `th`, …), in the order of each row's scores.
    pub measures: Vec<String>,
    /// Spearman's ρ, rows and columns in the order of `measures`; a cell is `None` where undefined.
    pub spearman: Option<Vec<Vec<Option<f64>>>>,
    pub columns: OptionalColumns,
    /// How many rows follow.
    pub rows: usize,
}

/// The columns that a table has only if some row fills them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OptionalColumns {
    pub chance: bool,
    pub abbreviations: bool,
    pub variants: bool,
    pub status: bool,
    pub note: bool,
    pub example: bool,
    pub definition: bool,
    pub subject: bool,
    pub translations: bool,
}

/// One row of a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListedTerm {
    /// The form that the reviewer chose, or else the commonest.
    pub term: String,
    /// In dictionary form.
    pub headword: String,
    pub key: String,
    pub head: String,
    /// Most frequent first.
    pub forms: Vec<CountedForm>,
    pub freq: u32,
    pub docs: u32,
    pub contrast_freq: u32,
    /// In the order of [`ListHeader::measures`]; empty for a term that is no candidate.
    pub scores: Vec<f64>,
    /// The chance that this is a term, from 0 to 1.
    pub chance: Option<f64>,
    /// Its first term is the row's own.
    pub concept: Concept,
}

/// A written form and how often the text has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountedForm {
    pub text: String,
    pub count: u32,
}

impl ListedTerm {
    /// The forms as `rotor (5); rotors (2)`.
    pub(crate) fn counted_forms(&self) -> String {
        let forms = self.forms.iter().map(|form| format!("{} ({})", form.text, form.count));
        forms.collect::<Vec<_>>().join("; ")
    }

    pub(crate) fn abbreviations(&self) -> Vec<&str> {
        self.others(|own, it| it.language == own.language && it.kind == TermKind::Abbreviation)
    }

    pub(crate) fn variants(&self) -> Vec<&str> {
        self.others(|own, it| it.language == own.language && it.kind != TermKind::Abbreviation)
    }

    pub(crate) fn translations(&self) -> Vec<&str> {
        self.others(|own, it| it.language != own.language)
    }

    fn others(&self, is_wanted: fn(&Term, &Term) -> bool) -> Vec<&str> {
        let Some((own, others)) = self.concept.terms.split_first() else { return Vec::new() };
        others.iter().filter(|other| is_wanted(own, other)).map(Term::text).collect()
    }

    /// The contexts of all its terms.
    pub(crate) fn example(&self) -> String {
        let mut sentences: Vec<&str> = Vec::new();
        for context in self.concept.terms.iter().filter_map(|term| term.context.as_ref()) {
            if !sentences.contains(&context.text.as_str()) {
                sentences.push(&context.text);
            }
        }
        sentences.join(" ")
    }

    pub(crate) fn definition(&self) -> &str {
        self.concept.definition.as_ref().map_or("", |definition| &definition.text)
    }
}

type Column = (&'static str, fn(&ListedTerm) -> Cell<'static>);

const BEFORE_SCORES: [Column; 7] = [
    ("term", |row| row.term.clone().into()),
    ("key", |row| row.key.clone().into()),
    ("head", |row| row.head.clone().into()),
    ("forms", |row| row.counted_forms().into()),
    ("freq", |row| f64::from(row.freq).into()),
    ("docs", |row| f64::from(row.docs).into()),
    ("contrast_freq", |row| f64::from(row.contrast_freq).into()),
];

impl OptionalColumns {
    fn filled(self) -> Vec<Column> {
        let all: [(bool, Column); 9] = [
            (self.chance, ("chance", |row| row.chance.into())),
            (self.abbreviations, ("abbreviations", |row| row.abbreviations().join("; ").into())),
            (self.variants, ("variants", |row| row.variants().join("; ").into())),
            (self.status, ("status", |row| row.concept.verdict.map(|it| it.name()).into())),
            (self.note, ("note", |row| row.concept.note.clone().into())),
            (self.example, ("example", |row| row.example().into())),
            (self.definition, ("definition", |row| row.definition().to_owned().into())),
            (self.subject, ("subject", |row| row.concept.subject.clone().into())),
            (self.translations, ("translations", |row| row.translations().join("; ").into())),
        ];
        all.into_iter().filter_map(|(is_filled, column)| is_filled.then_some(column)).collect()
    }
}

impl ListHeader {
    /// The terms, the settings and the Spearman matrix.
    pub(crate) fn tables<'a>(self, rows: impl Iterator<Item = ListedTerm> + 'a) -> Vec<Table<'a>> {
        let Self { settings, measures, spearman, columns, .. } = self;
        let (after_scores, scores) = (columns.filled(), measures.len());
        let header: Vec<&str> = std::iter::once("rank")
            .chain(BEFORE_SCORES.map(|(name, _)| name))
            .chain(measures.iter().map(String::as_str))
            .chain(after_scores.iter().map(|&(name, _)| name))
            .collect();
        let rows = rows.zip(1u32..).map(move |(row, rank)| {
            std::iter::once(f64::from(rank).into())
                .chain(BEFORE_SCORES.iter().map(|(_, cell)| cell(&row)))
                .chain((0..scores).map(|measure| row.scores.get(measure).copied().into()))
                .chain(after_scores.iter().map(|(_, cell)| cell(&row)))
                .collect()
        });
        let settings = settings.into_iter().map(|(name, value)| vec![name.into(), value.into()]);
        let mut tables = vec![
            Table::new("Terms", header, rows),
            Table::new("Settings", ["setting", "value"], settings),
        ];
        if let Some(matrix) = spearman {
            let rows = measures.clone().into_iter().zip(matrix).map(|(measure, row)| {
                std::iter::once(measure.into()).chain(row.into_iter().map(Cell::from)).collect()
            });
            tables.push(Table::new("Spearman", ["ρ".to_owned()].into_iter().chain(measures), rows));
        }
        tables
    }
}

//! A glossary: concepts, with no scores. As a table it has a row for each concept.

use serde::{Deserialize, Serialize};
use termsift_project::{Concept, Quotation, Term};

use crate::table::{Cell, Table};

/// Parts the written forms of a term.
pub const BETWEEN_FORMS: &str = " | ";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Glossary {
    pub title: String,
    /// The language that comes first.
    pub language: String,
    /// In the order in which to write them.
    pub concepts: Vec<Concept>,
}

/// A column that describes a concept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConceptColumn {
    Id,
    Definition,
    DefinitionSource,
    Subject,
    Note,
}

/// A column that describes a term. Its heading also names the term's place and language: `Usage 2 (fr)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TermColumn {
    Term,
    PartOfSpeech,
    Kind,
    Usage,
    Context,
    ContextSource,
    Forms,
}

impl ConceptColumn {
    pub const ALL: [Self; 5] =
        [Self::Id, Self::Definition, Self::DefinitionSource, Self::Subject, Self::Note];

    pub fn heading(self) -> &'static str {
        ["ID", "Definition", "Definition source", "Subject", "Note"][self as usize]
    }

    fn text(self, concept: &Concept) -> String {
        let definition = concept.definition.as_ref();
        match self {
            Self::Id => concept.public_id(),
            Self::Definition => definition.map(|it| it.text.clone()).unwrap_or_default(),
            Self::DefinitionSource => definition.map(Quotation::source).unwrap_or_default(),
            Self::Subject => concept.subject.clone(),
            Self::Note => concept.note.clone(),
        }
    }
}

impl TermColumn {
    pub const ALL: [Self; 7] = [
        Self::Term,
        Self::PartOfSpeech,
        Self::Kind,
        Self::Usage,
        Self::Context,
        Self::ContextSource,
        Self::Forms,
    ];

    pub fn heading(self) -> &'static str {
        ["Term", "Part of speech", "Type", "Usage", "Context", "Context source", "Written forms"]
            [self as usize]
    }

    fn text(self, term: &Term) -> String {
        let context = term.context.as_ref();
        match self {
            Self::Term => term.text().into(),
            Self::PartOfSpeech => term.part_of_speech.map_or("", |it| it.name()).into(),
            Self::Kind => term.kind.name().into(),
            Self::Usage => term.usage.name().into(),
            Self::Context => context.map(|it| it.text.clone()).unwrap_or_default(),
            Self::ContextSource => context.map(Quotation::source).unwrap_or_default(),
            Self::Forms => written_forms(term),
        }
    }
}

/// Empty if the headword says it all.
pub(crate) fn written_forms(term: &Term) -> String {
    if term.forms == [term.text()] { String::new() } else { term.forms.join(BETWEEN_FORMS) }
}

/// The languages of the concepts' terms, with `first` in front whether they have it or not.
pub(crate) fn languages<'a>(
    first: &'a str,
    concepts: impl IntoIterator<Item = &'a Concept>,
) -> Vec<&'a str> {
    let mut languages = vec![first];
    for term in concepts.into_iter().flat_map(|concept| &concept.terms) {
        if !languages.contains(&term.language.as_str()) {
            languages.push(&term.language);
        }
    }
    languages
}

enum Column {
    Concept(ConceptColumn),
    /// Of the term with this language and this place, from 0.
    Term(TermColumn, String, usize),
}

impl Column {
    fn heading(&self) -> String {
        match self {
            Self::Concept(column) => column.heading().into(),
            Self::Term(column, language, 0) => format!("{} ({language})", column.heading()),
            Self::Term(column, language, at) => {
                format!("{} {} ({language})", column.heading(), at + 1)
            }
        }
    }

    fn text(&self, concept: &Concept) -> String {
        match self {
            Self::Concept(column) => column.text(concept),
            Self::Term(column, language, at) => {
                let terms = concept.terms_in(language);
                terms.get(*at).map(|term| column.text(term)).unwrap_or_default()
            }
        }
    }
}

impl Glossary {
    /// What a reader wants comes first: the terms and the definition. Each term's details follow.
    pub(crate) fn table(self) -> Table<'static> {
        let mut places = Vec::new();
        for language in languages(&self.language, &self.concepts) {
            let most = self.concepts.iter().map(|concept| concept.terms_in(language).len()).max();
            places.extend((0..most.unwrap_or(0).max(1)).map(|at| (language, at)));
        }
        let of_terms = |columns: &'static [TermColumn]| {
            places.iter().flat_map(move |&(language, at)| {
                columns.iter().map(move |&column| Column::Term(column, language.into(), at))
            })
        };
        let is_filled =
            |column: &Column| self.concepts.iter().any(|concept| !column.text(concept).is_empty());
        let [id, described @ ..] = ConceptColumn::ALL.map(Column::Concept);
        let columns: Vec<Column> = std::iter::once(id)
            .chain(of_terms(&TermColumn::ALL[..1]))
            .chain(described)
            .chain(of_terms(&TermColumn::ALL[1..]).filter(is_filled))
            .collect();
        let header: Vec<String> = columns.iter().map(Column::heading).collect();
        let row = move |concept| columns.iter().map(|it| Cell::from(it.text(&concept))).collect();
        Table::new("Glossary", header, self.concepts.into_iter().map(row))
    }
}

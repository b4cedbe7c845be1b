//! What the headings of a termbase's table say: Termsift's own, and the usual ones of other tools.

use termsift_project::{TermKind, Usage};
use termsift_read::Language;
use termsift_report::glossary::{ConceptColumn, TermColumn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Content {
    Concept(ConceptColumn),
    Term(TermColumn),
    /// A term in the second language.
    Translation,
    /// Any number of further terms.
    Others(TermKind, Usage),
    /// That of the row's term, in a table with a row for each term.
    Language,
    /// A verdict or a usage.
    Status,
    Unknown,
}

#[derive(Clone, Debug)]
pub(super) struct Heading {
    pub content: Content,
    pub language: Option<String>,
    /// Which of the language's terms it describes, from 1.
    pub number: Option<usize>,
}

fn content(name: &str) -> Option<Content> {
    use Content::*;
    let is_named = |heading: &str| heading.eq_ignore_ascii_case(name);
    let own = (ConceptColumn::ALL.into_iter().find(|it| is_named(it.heading())).map(Concept))
        .or(TermColumn::ALL.into_iter().find(|it| is_named(it.heading())).map(Term));
    own.or_else(|| usual_content(name))
}

fn usual_content(name: &str) -> Option<Content> {
    use Content::*;
    let singular = name.strip_suffix('s').filter(|_| !matches!(name, "status" | "pos"));
    Some(match singular.unwrap_or(name) {
        "concept id" | "entry id" => Concept(ConceptColumn::Id),
        "definition" | "description" | "meaning" => Concept(ConceptColumn::Definition),
        "subject field" | "domain" => Concept(ConceptColumn::Subject),
        "note" | "comment" | "remark" => Concept(ConceptColumn::Note),
        "term" | "headword" | "preferred term" | "source term" => Term(TermColumn::Term),
        "pos" => Term(TermColumn::PartOfSpeech),
        "term type" => Term(TermColumn::Kind),
        "example" => Term(TermColumn::Context),
        "target" | "target term" | "translation" => Translation,
        "abbreviation" | "acronym" => Others(TermKind::Abbreviation, Usage::Admitted),
        "variant" => Others(TermKind::Variant, Usage::Admitted),
        "synonym" => Others(TermKind::FullForm, Usage::Admitted),
        "deprecated" | "deprecated term" | "forbidden term" => {
            Others(TermKind::FullForm, Usage::Deprecated)
        }
        "language" => Language,
        "status" => Status,
        _ => return None,
    })
}

impl Heading {
    /// As in `Usage 2 (fr)`, `French term`, `Definition_EN` or `de-CH`.
    pub(super) fn new(cell: &str) -> Self {
        let lower = cell.to_lowercase();
        let words = lower.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let (numbers, words): (Vec<&str>, Vec<&str>) =
            words.partition(|it| it.parse::<u8>().is_ok());
        let number = numbers.first().and_then(|number| number.parse().ok());
        let heading = |content, language| Self { content, language, number };
        if let Some(content) = content(&words.join(" ")) {
            return heading(content, None);
        }
        // Many short words are some language's code, so only brackets vouch for a rare one.
        let language = |word: &str| {
            let is_bracketed =
                (2..=3).contains(&word.len()) && lower.ends_with(&format!("({word})"));
            let named = Language::named(word).filter(|it| it.is_supported() || word.len() > 3);
            named.map(|language| language.code.to_owned()).or(is_bracketed.then(|| word.into()))
        };
        let found =
            words.iter().enumerate().rev().filter_map(|(at, word)| Some((at, language(word)?)));
        for (at, code) in found {
            let has_region = words.get(at + 1).is_some_and(|word| word.len() == 2);
            let rest =
                [&words[..at], &words[at + 1 + usize::from(has_region)..]].concat().join(" ");
            match if rest.is_empty() { Some(Content::Translation) } else { content(&rest) } {
                Some(Content::Translation) => {
                    return heading(Content::Term(TermColumn::Term), Some(code));
                }
                Some(content) => return heading(content, Some(code)),
                None => {}
            }
        }
        heading(Content::Unknown, None)
    }

    pub(super) fn names_terms(&self) -> bool {
        self.content == Content::Term(TermColumn::Term)
    }
}

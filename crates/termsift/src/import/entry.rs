//! A concept as a file gives it, field by field.

use termsift_project::{
    Concept, ConceptId, PartOfSpeech, Quotation, Term, TermKind, Usage, Verdict,
};
use termsift_report::glossary::BETWEEN_FORMS;

use super::error::{ImportError, Location};
use crate::decisions::{append, one_line};

const MOST_TERMS: usize = 200;

#[derive(Default)]
pub(super) struct ImportedTerm {
    pub term: Term,
    /// `None` if the file does not say.
    pub usage: Option<Usage>,
}

#[derive(Default)]
pub(super) struct ImportedConcept {
    pub concept: Concept,
    pub terms: Vec<ImportedTerm>,
}

/// In lower case, with letters alone, so that `properNoun` is `proper noun`.
fn value_key(value: &str) -> String {
    value.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "")
}

/// The main part of a tag such as `en-GB`, or the code of a language's name.
pub(super) fn language_code(tag: &str, place: &Location) -> Result<String, ImportError> {
    let main = tag.trim().split(['-', '_']).next().unwrap_or_default().to_lowercase();
    let is_code = (2..=3).contains(&main.len()) && main.bytes().all(|it| it.is_ascii_lowercase());
    let named = termsift_read::Language::named(tag).map(|language| language.code.into());
    let unknown = || ImportError::UnknownLanguage { place: place.clone(), value: tag.into() };
    named.or(is_code.then_some(main)).ok_or_else(unknown)
}

impl ImportedTerm {
    pub(super) fn new(language: &str, text: &str) -> Self {
        let headword = one_line(text);
        Self {
            term: Term { headword: headword.clone(), ..Term::new(language, &headword) },
            usage: None,
        }
    }

    pub(super) fn set_forms(&mut self, forms: &str) {
        let forms = forms.split(BETWEEN_FORMS).map(one_line).filter(|form| !form.is_empty());
        let forms: Vec<String> = forms.collect();
        if !forms.is_empty() {
            self.term.forms = forms;
        }
    }

    pub(super) fn set_part_of_speech(&mut self, value: &str) {
        self.term.part_of_speech = Some(match value_key(value).as_str() {
            "noun" | "n" | "nounphrase" | "np" => PartOfSpeech::Noun,
            "propernoun" | "propn" | "name" => PartOfSpeech::ProperNoun,
            "adjective" | "adj" => PartOfSpeech::Adjective,
            "verb" | "v" => PartOfSpeech::Verb,
            "adverb" | "adv" => PartOfSpeech::Adverb,
            _ => PartOfSpeech::Other,
        });
    }

    /// Says whether the value is a type of term.
    pub(super) fn set_kind(&mut self, value: &str) -> bool {
        self.term.kind = match value_key(value).as_str() {
            "fullform" => TermKind::FullForm,
            "abbreviation" | "abbrev" | "abbreviatedform" | "acronym" | "initialism" => {
                TermKind::Abbreviation
            }
            "variant" | "shortform" => TermKind::Variant,
            _ => return false,
        };
        true
    }

    /// An unknown usage is an error, since it may mean that the term must not be used.
    pub(super) fn set_usage(&mut self, value: &str, place: &Location) -> Result<(), ImportError> {
        let key = value_key(value);
        let key = key.trim_end_matches("admnsts").trim_end_matches("term");
        self.usage = Some(match key {
            "preferred" | "standardized" | "legal" | "regulated" | "approved" => Usage::Preferred,
            "admitted" | "allowed" | "permitted" => Usage::Admitted,
            "deprecated" | "superseded" | "notrecommended" | "obsolete" | "forbidden"
            | "prohibited" | "donotuse" => Usage::Deprecated,
            _ => {
                return Err(ImportError::UnknownUsage {
                    place: place.clone(),
                    value: value.into(),
                });
            }
        });
        Ok(())
    }
}

impl ImportedConcept {
    pub(super) fn new(id: &str) -> Self {
        let (own, id) = (ConceptId::from_text(id), one_line(id));
        let concept = Concept {
            id: own.unwrap_or_default(),
            imported_id: if own.is_some() { String::new() } else { id },
            verdict: Some(Verdict::Accepted),
            ..Concept::default()
        };
        Self { concept, terms: Vec::new() }
    }

    pub(super) fn note(&mut self, text: &str) {
        append(&mut self.concept.note, &one_line(text));
    }

    /// Keeps in the note a field that Termsift does not have.
    pub(super) fn note_field(&mut self, name: &str, value: &str) {
        if !value.trim().is_empty() {
            self.note(&format!("{name}: {value}"));
        }
    }

    pub(super) fn subject(&mut self, text: &str) {
        append(&mut self.concept.subject, &one_line(text));
    }

    pub(super) fn define(&mut self, text: &str, source: &str) {
        let definition = Quotation::cited(&one_line(text), &one_line(source));
        match &self.concept.definition {
            None => self.concept.definition = definition,
            Some(first) if first.text != one_line(text) => self.note_field("definition", text),
            Some(_) => {}
        }
    }

    /// Of the terms whose usage is not given, each language's first is preferred, unless another is.
    pub(super) fn finish(self, place: &Location) -> Result<Concept, ImportError> {
        let Self { mut concept, terms } = self;
        if terms.is_empty() {
            return Err(ImportError::NoTerm(place.clone()));
        } else if terms.len() > MOST_TERMS {
            return Err(ImportError::TooManyTerms(place.clone(), MOST_TERMS));
        }
        let preferred = terms.iter().filter(|term| term.usage == Some(Usage::Preferred));
        let mut led: Vec<String> = preferred.map(|it| it.term.language.clone()).collect();
        for ImportedTerm { mut term, usage } in terms {
            let is_led = led.contains(&term.language);
            term.usage = usage.unwrap_or(if is_led { Usage::Admitted } else { Usage::Preferred });
            led.extend((term.usage == Usage::Preferred).then(|| term.language.clone()));
            if concept.terms.iter().all(|other| !other.is(&term)) {
                concept.terms.push(term);
            }
        }
        Ok(concept)
    }
}

//! TBX of either year and any dialect, with data categories as attributes or as tags.

use termsift_project::{Concept, Quotation};
use termsift_report::tbx::{EMPTY_ID, FIGURES_NOTE, FORMS_NOTE};

use super::entry::{ImportedConcept, ImportedTerm, language_code};
use super::error::ImportError;
use super::xml::{Element, walk};
use crate::decisions::one_line;

/// Who changed what and when, and links, are not kept.
const PASSED_OVER: [&str; 4] = ["transacGrp", "transac", "ref", "termCompList"];

pub(super) fn concepts(text: &str, language: &str) -> Result<Vec<Concept>, ImportError> {
    let check_root = |root: &Element| match root.name.as_str() {
        "martif" | "tbx" => Ok(()),
        _ => Err(ImportError::NotTbx(root.location())),
    };
    let mut concepts = Vec::new();
    walk(text, check_root, |element| {
        let is_entry = matches!(element.name.as_str(), "termEntry" | "conceptEntry");
        if is_entry && element.attribute("id") != EMPTY_ID {
            concepts.push(concept(element, language)?);
        }
        Ok(is_entry)
    })?;
    Ok(concepts)
}

/// A value of a data category, with the source that its group gives.
struct Field<'a> {
    category: &'a str,
    element: &'a Element,
    source: &'a str,
}

fn category(element: &Element) -> &str {
    Some(element.attribute("type")).filter(|kind| !kind.is_empty()).unwrap_or(&element.name)
}

fn is_language(element: &&Element) -> bool {
    matches!(element.name.as_str(), "langSet" | "langSec")
}

fn is_term(element: &&Element) -> bool {
    matches!(element.name.as_str(), "tig" | "ntig" | "termSec")
}

/// Those of this level, in or out of groups.
fn fields(level: &Element) -> Vec<Field<'_>> {
    let is_field =
        |it: &&Element| !is_language(it) && !is_term(it) && !PASSED_OVER.contains(&&*it.name);
    let mut all = Vec::new();
    for element in level.children.iter().filter(is_field) {
        if !element.name.ends_with("Grp") {
            let category = if element.name == "term" { "term" } else { category(element) };
            all.push(Field { category, element, source: "" });
            continue;
        }
        let mut group = fields(element);
        let source = group.iter().position(|field| field.category == "source");
        if let Some(at) = source.filter(|&at| at > 0 && element.name == "descripGrp") {
            group[0].source = &group.remove(at).element.text;
        }
        all.append(&mut group);
    }
    all
}

fn concept(entry: &Element, own_language: &str) -> Result<Concept, ImportError> {
    let mut concept = ImportedConcept::new(entry.attribute("id"));
    fields(entry).iter().for_each(|field| describe(&mut concept, field));
    let mut sections = Vec::new();
    for section in entry.children.iter().filter(is_language) {
        match section.attribute("lang") {
            "" => return Err(ImportError::NoLanguage(section.location())),
            tag => sections.push((language_code(tag, &section.location())?, section)),
        }
    }
    // Of several definitions, that in the project's language is the one to show.
    sections.sort_by_key(|(language, _)| language != own_language);
    for (language, section) in sections {
        fields(section).iter().for_each(|field| describe(&mut concept, field));
        for level in section.children.iter().filter(is_term) {
            add_term(&mut concept, &language, level)?;
        }
    }
    concept.finish(&entry.location())
}

fn describe(concept: &mut ImportedConcept, field: &Field) {
    let text = &field.element.text;
    match field.category {
        "definition" => concept.define(text, field.source),
        "subjectField" => concept.subject(text),
        "note" => concept.note(text),
        other => concept.note_field(other, text),
    }
}

fn add_term(
    concept: &mut ImportedConcept,
    language: &str,
    level: &Element,
) -> Result<(), ImportError> {
    let fields = fields(level);
    let written =
        fields.iter().find(|it| it.category == "term" && !it.element.text.trim().is_empty());
    let written = written.ok_or_else(|| ImportError::NoTerm(level.location()))?;
    let mut term = ImportedTerm::new(language, &written.element.text);
    for field in &fields {
        let text = field.element.text.trim();
        match field.category {
            _ if text.is_empty() => {}
            "term" => {}
            "partOfSpeech" => term.set_part_of_speech(text),
            "termType" if term.set_kind(text) => {}
            "administrativeStatus" | "normativeAuthorization" | "usageStatus" => {
                term.set_usage(text, &field.element.location())?
            }
            "context" if term.term.context.is_none() => {
                term.term.context = Quotation::cited(&one_line(text), &one_line(field.source))
            }
            "note" if text.starts_with(FIGURES_NOTE) => {}
            "note" if text.starts_with(FORMS_NOTE) => term.set_forms(&text[FORMS_NOTE.len()..]),
            _ => describe(concept, field),
        }
    }
    concept.terms.push(term);
    Ok(())
}

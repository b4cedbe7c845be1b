//! TBX-Basic. The editions of 2008 and 2019 differ here only in their root and in four names.

use std::collections::HashSet;
use std::io::{self, Write};

use quick_xml::events::{BytesDecl, BytesText, Event};
use termsift_project::{Concept, PartOfSpeech, Quotation, Term, TermKind, Usage};

use crate::glossary::{languages, written_forms};
use crate::{Glossary, ListHeader, ListedTerm, one_line};

/// Starts the note that holds a term's written forms.
pub const FORMS_NOTE: &str = "Written forms: ";
/// Starts the note that holds a candidate's counts and scores.
pub const FIGURES_NOTE: &str = "freq=";

/// The id of the blank concept in a file that has no other.
pub const EMPTY_ID: &str = "empty";

type Xml<'a> = quick_xml::Writer<&'a mut dyn Write>;

pub(crate) struct Edition {
    root: &'static str,
    root_attributes: &'static [(&'static str, &'static str)],
    header: &'static str,
    /// The constraint file that makes a 2008 document TBX-Basic; in 2019 the root's type does.
    constraints: Option<&'static str>,
    concept: &'static str,
    language: &'static str,
    term: &'static str,
}

pub(crate) const EDITION_2008: Edition = Edition {
    root: "martif",
    root_attributes: &[("type", "TBX-Basic")],
    header: "martifHeader",
    constraints: Some("TBXBasicXCSV02.xcs"),
    concept: "termEntry",
    language: "langSet",
    term: "tig",
};

pub(crate) const EDITION_2019: Edition = Edition {
    root: "tbx",
    root_attributes: &[
        ("xmlns", "urn:iso:std:iso:30042:ed-2"),
        ("type", "TBX-Basic"),
        ("style", "dca"),
    ],
    header: "tbxHeader",
    constraints: None,
    concept: "conceptEntry",
    language: "langSec",
    term: "termSec",
};

struct ConceptEntry {
    id: String,
    concept: Concept,
    /// For a row of a list: the note on its first term.
    figures: Option<String>,
}

impl Edition {
    pub(crate) fn list(
        &self,
        header: &ListHeader,
        rows: &mut dyn Iterator<Item = ListedTerm>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut entries = rows.zip(1u32..).map(|(row, rank)| {
            let figures = Some(figures(&row, &header.measures));
            let mut concept = row.concept;
            concept.terms.iter_mut().take(1).for_each(|term| term.headword = row.term.clone());
            ConceptEntry { id: format!("c{rank}"), concept, figures }
        });
        self.document(&header.language, &header.settings, &mut entries, out)
    }

    pub(crate) fn glossary(&self, glossary: Glossary, out: &mut dyn Write) -> io::Result<()> {
        let mut taken = HashSet::new();
        let mut entries = glossary.concepts.into_iter().map(|concept| {
            let mut id = Some(concept.public_id())
                .filter(|id| is_xml_name(id))
                .unwrap_or_else(|| concept.id.to_string());
            while !taken.insert(id.clone()) {
                id = format!("{id}-{}", taken.len());
            }
            ConceptEntry { id, concept, figures: None }
        });
        self.document(&glossary.language, &[], &mut entries, out)
    }

    fn document(
        &self,
        language: &str,
        settings: &[(String, String)],
        entries: &mut dyn Iterator<Item = ConceptEntry>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut xml = Xml::new_with_indent(out, ' ', 2);
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        let code = one_line(language);
        let attributes = [self.root_attributes, &[("xml:lang", &code)]].concat();
        let mut entries = entries.peekable();
        // Both schemas demand a concept with a term, so an empty list has a blank one.
        let blank = entries.peek().is_none().then(|| {
            let (note, terms) = ("This list has no terms.".into(), vec![Term::new(language, "")]);
            let concept = Concept { note, terms, ..Concept::default() };
            ConceptEntry { id: EMPTY_ID.into(), concept, figures: None }
        });
        parent(&mut xml, self.root, &attributes, |xml| {
            parent(xml, self.header, &[], |xml| self.header(xml, settings))?;
            parent(xml, "text", &[], |xml| {
                parent(xml, "body", &[], |xml| {
                    entries.chain(blank).try_for_each(|entry| self.concept(xml, entry, language))
                })
            })
        })?;
        xml.into_inner().write_all(b"\n")
    }

    fn header(&self, xml: &mut Xml, settings: &[(String, String)]) -> io::Result<()> {
        parent(xml, "fileDesc", &[], |xml| {
            parent(xml, "sourceDesc", &[], |xml| {
                leaf(xml, "p", None, "Extracted with Termsift")?;
                settings
                    .iter()
                    .try_for_each(|(name, value)| leaf(xml, "p", None, &format!("{name}={value}")))
            })
        })?;
        self.constraints.map_or(Ok(()), |file| {
            parent(xml, "encodingDesc", &[], |xml| leaf(xml, "p", Some("XCSURI"), file))
        })
    }

    fn concept(&self, xml: &mut Xml, entry: ConceptEntry, first: &str) -> io::Result<()> {
        let ConceptEntry { id, concept, mut figures } = entry;
        let is_listed = figures.is_some();
        parent(xml, self.concept, &[("id", &id)], |xml| {
            filled(xml, "descrip", Some("subjectField"), &concept.subject)?;
            quotation(xml, "definition", concept.definition.as_ref())?;
            filled(xml, "note", None, &concept.note)?;
            for language in languages(first, [&concept]) {
                let terms: Vec<&Term> =
                    concept.terms.iter().filter(|term| term.language == language).collect();
                if terms.is_empty() {
                    continue;
                }
                parent(xml, self.language, &[("xml:lang", &one_line(language))], |xml| {
                    terms.into_iter().try_for_each(|term| {
                        let forms = Some(written_forms(term))
                            .filter(|forms| !is_listed && !forms.is_empty())
                            .map(|forms| format!("{FORMS_NOTE}{forms}"));
                        let note = figures.take().or(forms).unwrap_or_default();
                        self.term(xml, term, concept.is_accepted(), &note)
                    })
                })?;
            }
            Ok(())
        })
    }

    /// Only an accepted term has a usage.
    fn term(&self, xml: &mut Xml, term: &Term, is_accepted: bool, note: &str) -> io::Result<()> {
        parent(xml, self.term, &[], |xml| {
            leaf(xml, "term", None, term.text())?;
            let notes = [
                ("partOfSpeech", term.part_of_speech.map(part_of_speech)),
                ("termType", (is_accepted || term.kind != TermKind::FullForm).then(|| kind(term))),
                ("administrativeStatus", is_accepted.then(|| status(term.usage))),
            ];
            for (category, value) in notes {
                filled(xml, "termNote", Some(category), value.unwrap_or_default())?;
            }
            quotation(xml, "context", term.context.as_ref())?;
            filled(xml, "note", None, note)
        })
    }
}

fn is_xml_name(id: &str) -> bool {
    id.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && id.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-.".contains(letter))
}

fn part_of_speech(part: PartOfSpeech) -> &'static str {
    if part == PartOfSpeech::ProperNoun { "properNoun" } else { part.name() }
}

fn kind(term: &Term) -> &'static str {
    if term.kind == TermKind::FullForm { "fullForm" } else { term.kind.name() }
}

fn status(usage: Usage) -> &'static str {
    match usage {
        Usage::Preferred => "preferredTerm-admn-sts",
        Usage::Admitted => "admittedTerm-admn-sts",
        Usage::Deprecated => "deprecatedTerm-admn-sts",
    }
}

/// TBX-Basic has no field for a count or a score, so they go in a note.
fn figures(row: &ListedTerm, measures: &[String]) -> String {
    let ListedTerm { freq, docs, contrast_freq, .. } = row;
    let mut figures =
        vec![format!("{FIGURES_NOTE}{freq}, docs={docs}, contrast_freq={contrast_freq}")];
    let scores = measures.iter().map(String::as_str).zip(row.scores.iter().copied());
    figures.extend(
        scores
            .chain(row.chance.map(|chance| ("chance", chance)))
            .filter(|(_, score)| score.is_finite())
            .map(|(name, score)| format!("{name}={score:.4}")),
    );
    if !row.forms.is_empty() {
        figures.push(format!("forms: {}", row.counted_forms()));
    }
    figures.join(", ")
}

fn quotation(xml: &mut Xml, category: &str, quotation: Option<&Quotation>) -> io::Result<()> {
    let Some(quotation) = quotation else { return Ok(()) };
    let text = |xml: &mut Xml| leaf(xml, "descrip", Some(category), &quotation.text);
    match quotation.source() {
        source if source.is_empty() => text(xml),
        source => parent(xml, "descripGrp", &[], |xml| {
            text(xml)?;
            leaf(xml, "admin", Some("source"), &source)
        }),
    }
}

fn parent(
    xml: &mut Xml,
    name: &str,
    attributes: &[(&str, &str)],
    children: impl FnOnce(&mut Xml) -> io::Result<()>,
) -> io::Result<()> {
    let element = xml.create_element(name).with_attributes(attributes.iter().copied());
    element.write_inner_content(children).map(drop)
}

fn leaf(xml: &mut Xml, name: &str, kind: Option<&str>, text: &str) -> io::Result<()> {
    let element = xml.create_element(name).with_attributes(kind.map(|kind| ("type", kind)));
    element.write_text_content(BytesText::new(&one_line(text))).map(drop)
}

/// A leaf, if there is any text for it.
fn filled(xml: &mut Xml, name: &str, kind: Option<&str>, text: &str) -> io::Result<()> {
    if text.is_empty() { Ok(()) } else { leaf(xml, name, kind, text) }
}

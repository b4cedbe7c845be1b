//! TBX-Basic. The editions of 2008 and 2019 differ here only in their root and in four names.

use crate::{Entry, Glossary, Status, one_line};
use quick_xml::events::{BytesDecl, BytesText, Event};
use std::io::{self, Write};

pub(crate) const MIME_TYPE: &str = "application/x-tbx+xml";
const LANGUAGE: (&str, &str) = ("xml:lang", "en");

type Xml<'a> = quick_xml::Writer<&'a mut dyn Write>;

struct Edition {
    root: &'static str,
    root_attributes: &'static [(&'static str, &'static str)],
    header: &'static str,
    /// The constraint file that makes a 2008 document TBX-Basic; in 2019 the root's type does.
    constraints: Option<&'static str>,
    concept: &'static str,
    language: &'static str,
    term: &'static str,
}

pub(crate) fn write_2008(glossary: &Glossary, out: &mut dyn Write) -> io::Result<()> {
    let edition = Edition {
        root: "martif",
        root_attributes: &[("type", "TBX-Basic"), LANGUAGE],
        header: "martifHeader",
        constraints: Some("TBXBasicXCSV02.xcs"),
        concept: "termEntry",
        language: "langSet",
        term: "tig",
    };
    edition.document(glossary, out)
}

pub(crate) fn write_2019(glossary: &Glossary, out: &mut dyn Write) -> io::Result<()> {
    let edition = Edition {
        root: "tbx",
        root_attributes: &[
            ("xmlns", "urn:iso:std:iso:30042:ed-2"),
            ("type", "TBX-Basic"),
            ("style", "dca"),
            LANGUAGE,
        ],
        header: "tbxHeader",
        constraints: None,
        concept: "conceptEntry",
        language: "langSec",
        term: "termSec",
    };
    edition.document(glossary, out)
}

impl Edition {
    fn document(&self, glossary: &Glossary, out: &mut dyn Write) -> io::Result<()> {
        let mut xml = Xml::new_with_indent(out, ' ', 2);
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        parent(&mut xml, self.root, self.root_attributes, |xml| {
            parent(xml, self.header, &[], |xml| self.header(xml, glossary))?;
            parent(xml, "text", &[], |xml| parent(xml, "body", &[], |xml| self.body(xml, glossary)))
        })?;
        xml.into_inner().write_all(b"\n")
    }

    fn header(&self, xml: &mut Xml, glossary: &Glossary) -> io::Result<()> {
        parent(xml, "fileDesc", &[], |xml| {
            parent(xml, "sourceDesc", &[], |xml| {
                leaf(xml, "p", None, "Extracted with Termsift")?;
                let mut settings = glossary.settings.iter();
                settings
                    .try_for_each(|(name, value)| leaf(xml, "p", None, &format!("{name}={value}")))
            })
        })?;
        self.constraints.map_or(Ok(()), |file| {
            parent(xml, "encodingDesc", &[], |xml| leaf(xml, "p", Some("XCSURI"), file))
        })
    }

    fn body(&self, xml: &mut Xml, glossary: &Glossary) -> io::Result<()> {
        if glossary.entries.is_empty() {
            // Both schemas demand a concept with a term, so an empty list has a blank one.
            return parent(xml, self.concept, &[("id", "empty")], |xml| {
                leaf(xml, "note", None, "This list has no terms.")?;
                parent(xml, self.language, &[LANGUAGE], |xml| {
                    parent(xml, self.term, &[], |xml| leaf(xml, "term", None, ""))
                })
            });
        }
        glossary.entries.iter().zip(1u32..).try_for_each(|(entry, rank)| {
            parent(xml, self.concept, &[("id", &format!("c{rank}"))], |xml| {
                entry.note.iter().try_for_each(|note| leaf(xml, "note", None, note))?;
                parent(xml, self.language, &[LANGUAGE], |xml| {
                    self.terms(xml, entry, &glossary.measures)
                })
            })
        })
    }

    fn terms(&self, xml: &mut Xml, entry: &Entry, measures: &[String]) -> io::Result<()> {
        parent(xml, self.term, &[], |xml| {
            leaf(xml, "term", None, &entry.term)?;
            if let Some(status) = entry.status {
                leaf(xml, "termNote", Some("administrativeStatus"), administrative_status(status))?;
            }
            entry
                .example
                .iter()
                .try_for_each(|example| leaf(xml, "descrip", Some("context"), example))?;
            leaf(xml, "note", None, &figures(entry, measures))
        })?;
        let abbreviations = entry.abbreviations.iter().map(|text| (text, "abbreviation"));
        let variants = entry.variants.iter().map(|text| (text, "variant"));
        abbreviations.chain(variants).try_for_each(|(text, kind)| {
            parent(xml, self.term, &[], |xml| {
                leaf(xml, "term", None, text)?;
                leaf(xml, "termNote", Some("termType"), kind)
            })
        })
    }
}

fn administrative_status(status: Status) -> &'static str {
    match status {
        Status::Accepted => "preferredTerm-admn-sts",
        Status::Rejected => "deprecatedTerm-admn-sts",
    }
}

/// TBX-Basic has no field for a count or a score, so they go in a note.
fn figures(entry: &Entry, measures: &[String]) -> String {
    let counts =
        [("freq", entry.freq), ("docs", entry.docs), ("contrast_freq", entry.contrast_freq)];
    let scores = measures.iter().map(String::as_str).zip(entry.scores.iter().copied());
    let mut figures: Vec<_> =
        counts.iter().map(|(name, count)| format!("{name}={count}")).collect();
    figures.extend(
        scores
            .chain(entry.chance.map(|chance| ("chance", chance)))
            .filter(|(_, score)| score.is_finite())
            .map(|(name, score)| format!("{name}={score:.4}")),
    );
    if !entry.forms.is_empty() {
        figures.push(format!("forms: {}", entry.counted_forms()));
    }
    figures.join(", ")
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

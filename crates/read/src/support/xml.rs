//! XML as a stream of elements and text, without namespace prefixes.

use super::corrupt;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use std::borrow::Cow;

pub(crate) enum Node<'a> {
    Open(Element<'a>),
    Close(Element<'a>),
    Text(Cow<'a, str>),
}

#[derive(Clone)]
pub(crate) struct Element<'a>(BytesStart<'a>);

impl Element<'_> {
    pub(crate) fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    /// The attribute's value, which is empty if it is absent.
    pub(crate) fn get(&self, name: &str) -> String {
        let attribute =
            self.0.attributes().flatten().find(|a| a.key.local_name().into_inner() == name);
        attribute
            .and_then(|a| a.normalized_value(XmlVersion::Implicit1_0).ok())
            .unwrap_or_default()
            .into_owned()
    }
}

pub(crate) struct Xml<'a> {
    reader: Reader<&'a [u8]>,
    open: Vec<Element<'a>>,
}

impl<'a> Xml<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        Self { reader, open: Vec::new() }
    }

    pub(crate) fn next(&mut self) -> Result<Option<Node<'a>>, String> {
        loop {
            return Ok(Some(match self.reader.read_event().map_err(corrupt)? {
                Event::Start(start) => {
                    self.open.push(Element(start.clone()));
                    Node::Open(Element(start))
                }
                Event::End(_) => {
                    Node::Close(self.open.pop().ok_or_else(|| corrupt("a stray end tag"))?)
                }
                Event::Text(text) => Node::Text(text.into_inner()),
                Event::CData(text) => Node::Text(text.into_inner()),
                Event::GeneralRef(reference) => Node::Text(resolve(&reference)),
                Event::Eof if self.open.is_empty() => return Ok(None),
                Event::Eof => return Err(corrupt("its XML stops halfway")),
                _ => continue,
            }));
        }
    }

    /// The name of the innermost open element.
    pub(crate) fn inside(&self) -> &str {
        self.open.last().map_or("", Element::name)
    }

    /// Passes over the rest of the innermost open element, and its end.
    pub(crate) fn skip(&mut self) -> Result<(), String> {
        let depth = self.open.len();
        while self.open.len() >= depth && self.next()?.is_some() {}
        Ok(())
    }

    /// The text in the rest of the innermost open element. `stand_in` names the elements whose content is not text,
    /// by giving what to put in their place.
    pub(crate) fn text(
        &mut self,
        stand_in: fn(&str) -> Option<&'static str>,
    ) -> Result<String, String> {
        let (depth, mut text) = (self.open.len(), String::new());
        while self.open.len() >= depth
            && let Some(node) = self.next()?
        {
            match node {
                Node::Text(part) => text.push_str(&part),
                Node::Open(element) => {
                    if let Some(replacement) = stand_in(element.name()) {
                        text.push_str(replacement);
                        self.skip()?;
                    }
                }
                Node::Close(_) => {}
            }
        }
        Ok(text)
    }
}

/// Entities that a file defines itself are never expanded, so they can neither fetch nor multiply anything.
fn resolve(reference: &BytesRef<'_>) -> Cow<'static, str> {
    match reference.resolve_char_ref() {
        Ok(Some(c)) => c.to_string().into(),
        _ => quick_xml::escape::resolve_predefined_entity(reference).unwrap_or(" ").into(),
    }
}

/// Every element of one name.
pub(crate) fn elements<'a>(text: &'a str, name: &str) -> Result<Vec<Element<'a>>, String> {
    let (mut xml, mut found) = (Xml::new(text), Vec::new());
    while let Some(node) = xml.next()? {
        if let Node::Open(element) = node
            && element.name() == name
        {
            found.push(element);
        }
    }
    Ok(found)
}

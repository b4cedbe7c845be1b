//! XML as a stream of elements and text, without namespace prefixes.

use crate::Cause;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::name::QName;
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
        self.find(|key| key.local_name().into_inner() == name)
    }

    /// As [`Self::get`], for `r:id` where there is an `id` too.
    pub(crate) fn get_prefixed(&self, name: &str) -> String {
        self.find(|key| key.prefix().is_some() && key.local_name().into_inner() == name)
    }

    fn find(&self, is_wanted: impl Fn(QName<'_>) -> bool) -> String {
        let attribute = self.0.attributes().flatten().find(|attribute| is_wanted(attribute.key));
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

    pub(crate) fn next(&mut self) -> Result<Option<Node<'a>>, Cause> {
        loop {
            return Ok(Some(match self.reader.read_event().map_err(Cause::corrupt)? {
                Event::Start(start) => {
                    self.open.push(Element(start.clone()));
                    Node::Open(Element(start))
                }
                Event::End(_) => {
                    Node::Close(self.open.pop().ok_or_else(|| Cause::corrupt("a stray end tag"))?)
                }
                Event::Text(text) => Node::Text(text.into_inner()),
                Event::CData(text) => Node::Text(text.into_inner()),
                Event::GeneralRef(reference) => Node::Text(resolve(&reference)),
                Event::Eof if self.open.is_empty() => return Ok(None),
                Event::Eof => return Err(Cause::corrupt("its XML stops halfway")),
                _ => continue,
            }));
        }
    }

    /// The name of the innermost open element.
    pub(crate) fn inside(&self) -> &str {
        self.open.last().map_or("", Element::name)
    }

    /// The name of the element around the innermost one.
    pub(crate) fn parent(&self) -> &str {
        self.open.iter().nth_back(1).map_or("", Element::name)
    }

    /// How many elements are open.
    pub(crate) fn depth(&self) -> usize {
        self.open.len()
    }

    /// The next node, until the element that was innermost at `depth` has ended.
    pub(crate) fn next_within(&mut self, depth: usize) -> Result<Option<Node<'a>>, Cause> {
        if self.open.len() >= depth { self.next() } else { Ok(None) }
    }

    /// Passes over the rest of the innermost open element, and its end.
    pub(crate) fn skip(&mut self) -> Result<(), Cause> {
        let depth = self.open.len();
        while self.next_within(depth)?.is_some() {}
        Ok(())
    }

    /// The text in the rest of the innermost open element. `stand_in` names the elements whose content is not text,
    /// by giving what to put in their place.
    pub(crate) fn text(
        &mut self,
        stand_in: fn(&Element<'_>) -> Option<&'static str>,
    ) -> Result<String, Cause> {
        let (depth, mut text) = (self.open.len(), String::new());
        while let Some(node) = self.next_within(depth)? {
            match node {
                Node::Text(part) => text.push_str(&part),
                Node::Open(element) => {
                    if let Some(replacement) = stand_in(&element) {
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

/// What stands for an element of TMX or XLIFF that holds the original file's markup: around words, or in the place
/// of one.
pub(crate) fn inline_code(element: &Element<'_>) -> Option<&'static str> {
    let kinds = || ["ctype", "type", "subType"].map(|name| element.get(name));
    let is_break = |kind: &String| matches!(&**kind, "lb" | "pb" | "x-br" | "xlf:lb" | "xlf:pb");
    match element.name() {
        "bpt" | "ept" | "it" | "ut" => Some(""),
        "ph" | "x" if kinds().iter().any(is_break) => Some("\n\n"),
        "ph" | "x" => Some(" "),
        _ => None,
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
pub(crate) fn elements<'a>(text: &'a str, name: &str) -> Result<Vec<Element<'a>>, Cause> {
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

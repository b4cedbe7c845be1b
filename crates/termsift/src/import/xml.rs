//! XML as a small tree, with each element's line and without namespace prefixes.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::error::{ImportError, Location};

const DEEPEST: usize = 40;

#[derive(Default)]
pub(super) struct Element {
    pub name: String,
    line: usize,
    attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    /// With that of its children.
    pub text: String,
}

impl Element {
    fn new(start: &BytesStart, line: usize) -> Result<Self, quick_xml::Error> {
        let mut attributes = Vec::new();
        for attribute in start.attributes() {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
            attributes.push((attribute.key.local_name().into_inner().into(), value.into()));
        }
        let name = start.local_name().into_inner().into();
        Ok(Self { name, line, attributes, ..Self::default() })
    }

    /// Empty if it has none.
    pub(super) fn attribute(&self, name: &str) -> &str {
        self.attributes.iter().find(|(own, _)| own == name).map_or("", |(_, value)| value)
    }

    pub(super) fn location(&self) -> Location {
        Location::Element { name: self.name.clone(), line: self.line }
    }
}

/// Gives `take` each element as it ends. One that it takes is not kept in its parent.
pub(super) fn walk(
    text: &str,
    check_root: impl Fn(&Element) -> Result<(), ImportError>,
    mut take: impl FnMut(&Element) -> Result<bool, ImportError>,
) -> Result<(), ImportError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut open, mut line, mut counted) = (Vec::<Element>::new(), 1, 0);
    loop {
        let position = reader.buffer_position() as usize;
        line += text.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        let malformed = |cause: String| ImportError::Malformed { line, cause };
        let content = match reader.read_event().map_err(|error| malformed(error.to_string()))? {
            Event::Start(start) => {
                let element = Element::new(&start, line).map_err(|it| malformed(it.to_string()))?;
                match open.len() {
                    0 => check_root(&element)?,
                    DEEPEST => return Err(ImportError::TooDeep(element.location())),
                    _ => {}
                }
                open.push(element);
                continue;
            }
            Event::End(_) => {
                let Some(element) = open.pop() else { continue };
                if let Some(parent) = open.last_mut()
                    && !take(&element)?
                {
                    parent.text.push_str(&element.text);
                    parent.children.push(element);
                }
                continue;
            }
            Event::Text(text) => text.into_inner(),
            Event::CData(text) => text.into_inner(),
            Event::GeneralRef(reference) => {
                let written = format!("&{};", reference.into_inner());
                let resolved = quick_xml::escape::unescape(&written);
                resolved.map_err(|error| malformed(error.to_string()))?.into_owned().into()
            }
            Event::Eof => {
                return open.last().map_or(Ok(()), |it| Err(ImportError::CutShort(it.location())));
            }
            _ => continue,
        };
        open.last_mut().into_iter().for_each(|element| element.text.push_str(&content));
    }
}

//! What the formatting of a paragraph or a run says about its text, directly or through a style.

use crate::Cause;
use crate::support::styles::{is_code_font, is_code_style, is_symbol_font};
use crate::support::xml::{Node, Xml};
use std::collections::HashMap;

/// Styles may be based on one another in a circle.
const MAX_ANCESTORS: usize = 20;

/// What is not stated is inherited.
#[derive(Clone, Default)]
pub(super) struct Properties {
    style: Option<String>,
    pub is_hidden: Option<bool>,
    pub is_raised: Option<bool>,
    font: Option<String>,
    pub has_code_style: bool,
    /// A line of the table of contents, which only repeats a heading.
    pub is_contents: bool,
    /// A tracked change has deleted the paragraph's end, so the next one continues it.
    pub end_is_deleted: bool,
}

impl Properties {
    /// Reads to the end of the open `pPr`, `rPr` or `style`.
    pub(super) fn read(xml: &mut Xml<'_>) -> Result<Self, Cause> {
        // The run properties inside a paragraph's are those of its end mark.
        let (mut found, depth, of_text) = (Self::default(), xml.depth(), xml.inside() != "pPr");
        while let Some(node) = xml.next_within(depth)? {
            let Node::Open(element) = node else { continue };
            let value = element.get("val");
            match element.name() {
                "pStyle" => found.style = Some(value),
                "del" => found.end_is_deleted = true,
                // The formatting before a tracked change.
                "pPrChange" | "rPrChange" => xml.skip()?,
                _ if !of_text => {}
                "rStyle" | "basedOn" => found.style = Some(value),
                "name" => found.note_name(&value),
                "vanish" => found.is_hidden = Some(!matches!(&*value, "0" | "false" | "off")),
                "vertAlign" => found.is_raised = Some(value == "superscript"),
                "rFonts" => found.font = Some(element.get("ascii")).filter(|font| !font.is_empty()),
                _ => {}
            }
        }
        Ok(found)
    }

    /// Word translates a style's id, but not its name.
    fn note_name(&mut self, name: &str) {
        let lower_case = name.to_lowercase();
        let level = lower_case.strip_prefix("toc").or_else(|| lower_case.strip_prefix("contents"));
        self.is_contents |= level.is_some_and(|level| level.trim().parse::<u8>().is_ok());
        self.has_code_style |= is_code_style(name);
    }

    pub(super) fn inherit(&mut self, from: &Self) {
        self.is_hidden = self.is_hidden.or(from.is_hidden);
        self.is_raised = self.is_raised.or(from.is_raised);
        self.font = self.font.take().or_else(|| from.font.clone());
        self.has_code_style |= from.has_code_style;
        self.is_contents |= from.is_contents;
    }

    pub(super) fn is_code(&self) -> bool {
        self.has_code_style || self.font.as_deref().is_some_and(is_code_font)
    }

    pub(super) fn is_symbol(&self) -> bool {
        self.font.as_deref().is_some_and(is_symbol_font)
    }
}

/// A document's styles, by id.
#[derive(Default)]
pub(super) struct Styles(HashMap<String, Properties>);

impl Styles {
    pub(super) fn read(part: &str) -> Result<Self, Cause> {
        let (mut xml, mut styles) = (Xml::new(part), HashMap::new());
        while let Some(node) = xml.next()? {
            if let Node::Open(element) = node
                && element.name() == "style"
            {
                styles.insert(element.get("styleId"), Properties::read(&mut xml)?);
            }
        }
        Ok(Self(styles))
    }

    /// Adds what the properties' style says, and the styles that it is based on.
    pub(super) fn apply(&self, mut properties: Properties) -> Properties {
        let Some(id) = properties.style.take() else { return properties };
        properties.note_name(&id);
        let ancestors =
            std::iter::successors(self.0.get(&id), |style| self.0.get(style.style.as_ref()?));
        ancestors.take(MAX_ANCESTORS).for_each(|style| properties.inherit(style));
        properties
    }
}

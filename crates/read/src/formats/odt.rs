//! OpenDocument text. Headers and footers are in another part, left unread.

use crate::support::blocks::Blocks;
use crate::support::package::Package;
use crate::support::styles::{from_symbol_font, is_code_font, is_code_style, is_symbol_font};
use crate::support::xml::{Element, Node, Xml};
use crate::support::{Prose, Reading};
use crate::{Cause, ReadOptions};
use std::collections::HashMap;

const MANIFEST: &str = "META-INF/manifest.xml";
const NAMED_STYLES: &str = "styles.xml";
/// Styles may be based on one another in a circle.
const MAX_ANCESTORS: usize = 20;

pub(crate) fn read(bytes: &[u8], _: &ReadOptions) -> Reading {
    let mut package = Package::open(bytes)?;
    if package.has(MANIFEST) && package.part(MANIFEST)?.contains("encryption-data") {
        return Err(Cause::Password);
    }
    let mut styles = Styles::default();
    if package.has(NAMED_STYLES) {
        styles.add(&package.part(NAMED_STYLES)?)?;
    }
    // Direct formatting makes a style of its own, under a name such as P1.
    let content = package.part("content.xml")?;
    styles.add(&content)?;
    Ok(prose(&mut Xml::new(&content), &styles)?.into())
}

/// What a style does to its text.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Hidden,
    Raised,
    Symbol,
    CodeFont,
    CodeStyle,
}

/// Each style's parent and its own effect, by name.
#[derive(Default)]
struct Styles(HashMap<String, (String, Option<Effect>)>);

impl Styles {
    fn add(&mut self, part: &str) -> Result<(), Cause> {
        let mut xml = Xml::new(part);
        while let Some(node) = xml.next()? {
            let Node::Open(element) = node else { continue };
            match element.name() {
                "style" => {
                    let style = (element.get("parent-style-name"), own_effect(&mut xml)?);
                    self.0.insert(element.get("name"), style);
                }
                "body" => break,
                _ => {}
            }
        }
        Ok(())
    }

    fn effect(&self, name: &str) -> Option<Effect> {
        let parent = |name: &&str| self.0.get(*name).map(|(parent, _)| parent.as_str());
        let names = || std::iter::successors(Some(name), parent).take(MAX_ANCESTORS);
        let stated = || names().find_map(|name| self.0.get(name)?.1);
        names().any(is_code_style).then_some(Effect::CodeStyle).or_else(stated)
    }
}

/// Reads to the end of the open style.
fn own_effect(xml: &mut Xml<'_>) -> Result<Option<Effect>, Cause> {
    let (mut effect, depth) = (None, xml.depth());
    while let Some(node) = xml.next_within(depth)? {
        if let Node::Open(element) = node
            && element.name() == "text-properties"
        {
            let font = element.get("font-name");
            let effects = [
                (element.get("display") == "none", Effect::Hidden),
                (is_symbol_font(&font), Effect::Symbol),
                (element.get("text-position").starts_with("super"), Effect::Raised),
                (is_code_font(&font), Effect::CodeFont),
            ];
            effect = effects.into_iter().find_map(|(holds, effect)| holds.then_some(effect));
        }
    }
    Ok(effect)
}

fn prose(xml: &mut Xml<'_>, styles: &Styles) -> Result<Prose, Cause> {
    let mut blocks = Blocks::default();
    let spaces =
        |element: &Element<'_>| matches!(element.name(), "s" | "tab" | "line-break").then_some(" ");
    while let Some(node) = xml.next()? {
        match node {
            Node::Open(element) => match element.name() {
                name @ ("p" | "h" | "span") => {
                    match (styles.effect(&element.get("style-name")), name == "span") {
                        (Some(Effect::Hidden), _) | (Some(Effect::CodeStyle), false) => {
                            blocks.leave_out(&xml.text(spaces)?);
                        }
                        (None, _) | (_, false) => {}
                        (Some(Effect::Raised), true) => blocks.push_raised(&xml.text(spaces)?),
                        (Some(Effect::Symbol), true) => {
                            let text = xml.text(spaces)?;
                            blocks.push(&String::from_iter(text.chars().map(from_symbol_font)));
                        }
                        (Some(_), true) => blocks.push_as(&xml.text(spaces)?, true),
                    }
                }
                "section" if element.get("display") == "none" => {
                    blocks.leave_out(&xml.text(spaces)?)
                }
                "hidden-text" if element.get("is-hidden") == "true" => xml.skip()?,
                // `tracked-changes` holds the deleted text; `title` and `desc` describe a picture.
                "tracked-changes" | "annotation" | "note-citation" | "table-of-content"
                | "alphabetical-index" | "illustration-index" | "table-index" | "title"
                | "desc" | "object" | "binary-data" | "script" | "number" | "ruby-text"
                | "forms" | "automatic-styles" => xml.skip()?,
                "s" => blocks.push(" "),
                "line-break" => blocks.end_line(),
                "tab" => blocks.end_block(),
                "note" | "frame" | "custom-shape" => blocks.begin_aside(),
                _ => {}
            },
            Node::Close(element) => match element.name() {
                "p" | "h" => blocks.end_block(),
                "note" | "frame" | "custom-shape" => blocks.end_aside(),
                _ => {}
            },
            Node::Text(text) => blocks.push(&text),
        }
    }
    Ok(blocks.finish())
}

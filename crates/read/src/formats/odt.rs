//! OpenDocument text. Headers and footers are in another part, left unread.

use crate::support::blocks::Blocks;
use crate::support::package::Package;
use crate::support::xml::{Node, Xml};
use crate::support::{PROTECTED, Reading, is_code_style};
use std::collections::HashSet;

const MANIFEST: &str = "META-INF/manifest.xml";

pub(crate) fn read(bytes: &[u8]) -> Reading {
    let mut package = Package::open(bytes)?;
    if package.has(MANIFEST) && package.part(MANIFEST)?.contains("encryption-data") {
        return Err(PROTECTED.into());
    }
    Ok(prose(&mut Xml::new(&package.part("content.xml")?))?.into())
}

fn prose(xml: &mut Xml<'_>) -> Result<String, String> {
    let mut blocks = Blocks::default();
    // Direct formatting makes a style of its own, under a name such as P1.
    let (mut left_out, mut raised) = (HashSet::new(), HashSet::new());
    let mut style = String::new();
    while let Some(node) = xml.next()? {
        match node {
            Node::Open(element) => match element.name() {
                "style" => {
                    style = element.get("name");
                    if is_code_style(&element.get("parent-style-name")) {
                        left_out.insert(style.clone());
                    }
                }
                "text-properties" if element.get("display") == "none" => {
                    _ = left_out.insert(style.clone())
                }
                "text-properties" if element.get("text-position").starts_with("super") => {
                    _ = raised.insert(style.clone())
                }
                "p" | "h" | "span" => {
                    let name = element.get("style-name");
                    if is_code_style(&name) || left_out.contains(&name) {
                        xml.skip()?;
                    } else if element.name() == "span" && raised.contains(&name) {
                        blocks.push_raised(&xml.text(|_| None)?);
                    }
                }
                // `tracked-changes` holds the deleted text; `title` and `desc` describe a picture.
                "tracked-changes" | "annotation" | "note-citation" | "table-of-content"
                | "alphabetical-index" | "illustration-index" | "table-index" | "title"
                | "desc" | "object" | "binary-data" | "script" | "number" | "ruby-text"
                | "forms" => xml.skip()?,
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
            // Number styles hold text too, such as a currency sign.
            Node::Text(text) if !matches!(xml.inside(), "text" | "currency-symbol") => {
                blocks.push(&text)
            }
            Node::Text(_) => {}
        }
    }
    Ok(blocks.finish())
}

//! Word documents: the body, then footnotes and endnotes. Headers, footers and comments are other parts, left unread.

use crate::support::blocks::Blocks;
use crate::support::package::Package;
use crate::support::xml::{Element, Node, Xml};
use crate::support::{Reading, is_code_style};

pub(crate) fn read(bytes: &[u8]) -> Reading {
    let mut package = Package::open(bytes)?;
    let body = package.main_part()?;
    let notes = package
        .links(&body)?
        .into_iter()
        .filter(|link| matches!(&*link.kind, "footnotes" | "endnotes"));
    let mut blocks = Blocks::default();
    for path in std::iter::once(body).chain(notes.map(|link| link.path)) {
        read_part(&mut Xml::new(&package.part(&path)?), &mut blocks)?;
    }
    Ok(blocks.finish().into())
}

/// What the properties of a paragraph or a run say about its text.
#[derive(Default)]
struct Properties {
    left_out: bool,
    raised: bool,
    /// A tracked change has deleted the paragraph's end, so the next one continues it.
    end_is_deleted: bool,
}

fn read_part(xml: &mut Xml<'_>, blocks: &mut Blocks) -> Result<(), String> {
    let (mut raised, mut end_is_deleted) = (false, false);
    while let Some(node) = xml.next()? {
        match node {
            Node::Open(element) => match element.name() {
                // `Fallback` repeats a drawing's text for older programs.
                "del" | "moveFrom" | "Fallback" | "oMath" | "rt" | "sdtPr" | "sdtEndPr" => {
                    xml.skip()?
                }
                name @ ("pPr" | "rPr") => {
                    let properties = properties(xml, name)?;
                    if properties.left_out {
                        xml.skip()?;
                    } else if name == "pPr" {
                        end_is_deleted = properties.end_is_deleted;
                    } else {
                        raised = properties.raised;
                    }
                }
                "r" => raised = false,
                "t" if raised => blocks.push_raised(&xml.text(|_| None)?),
                "t" => blocks.push(&xml.text(|_| None)?),
                "noBreakHyphen" => blocks.push("-"),
                "br" | "cr" => blocks.end_line(),
                "tab" | "tc" => blocks.end_block(),
                "txbxContent" => blocks.begin_aside(),
                _ => {}
            },
            Node::Close(element) => match element.name() {
                "p" if !std::mem::take(&mut end_is_deleted) => blocks.end_block(),
                "txbxContent" => blocks.end_aside(),
                _ => {}
            },
            Node::Text(_) => {}
        }
    }
    Ok(())
}

/// Reads to the end of the open `pPr` or `rPr`.
fn properties(xml: &mut Xml<'_>, name: &str) -> Result<Properties, String> {
    let mut found = Properties::default();
    while let Some(node) = xml.next()? {
        match node {
            Node::Open(element) => match element.name() {
                "pStyle" => found.left_out = is_left_out_style(&element),
                "vanish" if name == "rPr" => {
                    found.left_out = !matches!(&*element.get("val"), "0" | "false" | "off")
                }
                "vertAlign" => found.raised = element.get("val") == "superscript",
                "del" => found.end_is_deleted = true,
                // The formatting before a tracked change.
                "pPrChange" | "rPrChange" => xml.skip()?,
                _ => {}
            },
            Node::Close(element) if element.name() == name => break,
            _ => {}
        }
    }
    Ok(found)
}

/// Code, or a line of the table of contents, which only repeats a heading.
fn is_left_out_style(style: &Element<'_>) -> bool {
    let id = style.get("val");
    let level = id.strip_prefix("TOC").or_else(|| id.strip_prefix("Contents"));
    is_code_style(&id) || level.is_some_and(|level| level.parse::<u8>().is_ok())
}

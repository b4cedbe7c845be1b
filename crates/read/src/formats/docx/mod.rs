//! Word documents: the body, then footnotes and endnotes. Headers, footers and comments are other parts, left unread.

mod properties;

use crate::decode::decode;
use crate::names::extension;
use crate::support::blocks::Blocks;
use crate::support::package::{Package, Relationship};
use crate::support::styles::{from_symbol_font, is_symbol_font};
use crate::support::xml::{Element, Node, Xml};
use crate::support::{Prose, Reading, html};
use crate::{Cause, ReadOptions};
use properties::{Properties, Styles};

pub(crate) fn read(bytes: &[u8], _: &ReadOptions) -> Reading {
    Ok(prose(&mut Package::open(bytes)?, false)?.into())
}

fn prose(package: &mut Package<'_>, is_embedded: bool) -> Result<Prose, Cause> {
    let body = package.main_part()?;
    let links = package.links(&body)?;
    let styles = match links.iter().find(|link| link.kind == "styles" && package.has(&link.path)) {
        Some(link) => Styles::read(&package.part(&link.path)?)?,
        None => Styles::default(),
    };
    let notes = links.iter().filter(|link| matches!(&*link.kind, "footnotes" | "endnotes"));
    let (blocks, warnings) = Default::default();
    let mut document =
        WordDocument { package, links: &links, styles, is_embedded, blocks, warnings };
    for path in std::iter::once(&body).chain(notes.map(|link| &link.path)) {
        let part = document.package.part(path)?;
        document.read_part(&mut Xml::new(&part))?;
    }
    document.warnings.dedup();
    Ok(Prose { warnings: document.warnings, ..document.blocks.finish() })
}

struct WordDocument<'a, 'b> {
    package: &'a mut Package<'b>,
    links: &'a [Relationship],
    styles: Styles,
    is_embedded: bool,
    blocks: Blocks,
    warnings: Vec<String>,
}

impl WordDocument<'_, '_> {
    fn read_part(&mut self, xml: &mut Xml<'_>) -> Result<(), Cause> {
        // A text box holds paragraphs inside a paragraph.
        let (mut paragraph, mut interrupted) = (Properties::default(), Vec::new());
        let mut run = Properties::default();
        while let Some(node) = xml.next()? {
            match node {
                Node::Open(element) => match element.name() {
                    // `Fallback` repeats a drawing's text for older programs.
                    "del" | "moveFrom" | "Fallback" | "oMath" | "rt" | "sdtPr" | "sdtEndPr" => {
                        xml.skip()?
                    }
                    "pPr" => {
                        paragraph = self.styles.apply(Properties::read(xml)?);
                        if paragraph.has_code_style || paragraph.is_contents {
                            self.blocks.leave_out(&xml.text(|_| None)?);
                            paragraph = Properties::default();
                        }
                    }
                    "r" => run = paragraph.clone(),
                    "rPr" => {
                        run = self.styles.apply(Properties::read(xml)?);
                        run.inherit(&paragraph);
                    }
                    "t" => self.push(&xml.text(|_| None)?, &run),
                    "sym" | "noBreakHyphen" | "br" | "cr" | "tab"
                        if run.is_hidden == Some(true) => {}
                    "sym" => self.blocks.push(&symbol(&element).to_string()),
                    "noBreakHyphen" => self.blocks.push("-"),
                    "br" | "cr" => self.blocks.end_line(),
                    "tab" | "ptab" | "tc" => self.blocks.end_block(),
                    "altChunk" => self.embed(&element.get("id"))?,
                    "txbxContent" => {
                        interrupted.push(std::mem::take(&mut paragraph));
                        self.blocks.begin_aside();
                    }
                    _ => {}
                },
                Node::Close(element) => match element.name() {
                    "p" if !std::mem::take(&mut paragraph).end_is_deleted => {
                        self.blocks.end_block()
                    }
                    "txbxContent" => {
                        paragraph = interrupted.pop().unwrap_or_default();
                        self.blocks.end_aside();
                    }
                    _ => {}
                },
                Node::Text(_) => {}
            }
        }
        Ok(())
    }

    fn push(&mut self, text: &str, run: &Properties) {
        if run.is_hidden == Some(true) {
            self.blocks.leave_out(text);
        } else if run.is_symbol() {
            self.blocks.push(&String::from_iter(text.chars().map(from_symbol_font)));
        } else if run.is_raised == Some(true) {
            self.blocks.push_raised(text);
        } else {
            self.blocks.push_as(text, run.is_code());
        }
    }

    /// Adds a file that Word would convert on opening the document.
    fn embed(&mut self, id: &str) -> Result<(), Cause> {
        let link = self.links.iter().find(|link| link.id == id);
        let path = &link.ok_or_else(|| Cause::corrupt("an embedded part is missing"))?.path;
        let bytes = self.package.bytes(path)?;
        let prose = match extension(path).as_str() {
            _ if bytes.starts_with(b"PK\x03\x04") && !self.is_embedded => {
                let mut inner = Package::open(&bytes)?;
                inner.budget = self.package.budget;
                let prose = prose(&mut inner, true)?;
                self.package.budget = inner.budget;
                Some(prose)
            }
            "html" | "htm" | "xhtml" => Some(html::page(&decode(&bytes).unwrap_or_default())),
            "txt" => {
                let mut blocks = Blocks::default();
                blocks.push_lines(&decode(&bytes).unwrap_or_default());
                Some(blocks.finish())
            }
            _ => None,
        };
        match prose {
            Some(prose) => {
                self.blocks.push_prose(&prose);
                self.warnings.extend(prose.warnings);
            }
            None => self.warnings.push(format!(
                "an embedded .{} part was not read; open the file in Word and save it again",
                extension(path)
            )),
        }
        Ok(())
    }
}

/// Other symbol fonts draw pictures, which only part words.
fn symbol(element: &Element<'_>) -> char {
    let c = u32::from_str_radix(&element.get("char"), 16).ok().and_then(char::from_u32);
    match c {
        Some(c) if is_symbol_font(&element.get("font")) => from_symbol_font(c),
        Some(c) if ('\u{100}'..'\u{e000}').contains(&c) => c,
        _ => ' ',
    }
}

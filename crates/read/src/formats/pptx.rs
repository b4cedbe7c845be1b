//! PowerPoint presentations: each slide that is shown, then its diagrams and the speaker's notes. A slide is a page.

use crate::support::Reading;
use crate::support::blocks::Blocks;
use crate::support::package::Package;
use crate::support::styles::{from_symbol_font, is_code_font, is_symbol_font};
use crate::support::xml::{self, Node, Xml};
use crate::{Cause, ReadOptions};

pub(crate) fn read(bytes: &[u8], _: &ReadOptions) -> Reading {
    let mut package = Package::open(bytes)?;
    let presentation = package.main_part()?;
    let links = package.links(&presentation)?;
    let mut blocks = Blocks::default();
    for slide in xml::elements(&package.part(&presentation)?, "sldId")? {
        let id = slide.get_prefixed("id");
        let link = links.iter().find(|link| link.id == id);
        let path = &link.ok_or_else(|| Cause::corrupt("a slide is missing"))?.path;
        blocks.start_page();
        if !read_part(&package.part(path)?, &mut blocks)? {
            continue;
        }
        let parts = package.links(path)?;
        for kind in ["diagramData", "notesSlide"] {
            for part in parts.iter().filter(|part| part.kind == kind) {
                read_part(&package.part(&part.path)?, &mut blocks)?;
            }
        }
    }
    Ok(blocks.finish().into())
}

/// Whether the part is shown.
fn read_part(part: &str, blocks: &mut Blocks) -> Result<bool, Cause> {
    let mut xml = Xml::new(part);
    let (mut font, mut is_raised, mut shape_depth) = (String::new(), false, 0);
    while let Some(node) = xml.next()? {
        match node {
            Node::Open(element) => match element.name() {
                "sld" if matches!(&*element.get("show"), "0" | "false") => {
                    blocks.leave_out(&xml.text(|end| (end.name() == "endParaRPr").then_some(" "))?);
                    return Ok(false);
                }
                "sp" => shape_depth = xml.depth(),
                // The date, the footer and the number stand on every slide.
                "ph" if shape_depth > 0
                    && matches!(&*element.get("type"), "dt" | "ftr" | "hdr" | "sldNum") =>
                {
                    while xml.next_within(shape_depth)?.is_some() {}
                    shape_depth = 0;
                }
                "Fallback" | "oMath" | "fld" => xml.skip()?,
                "r" => (font, is_raised) = (String::new(), false),
                "rPr" => {
                    is_raised = element.get("baseline").parse().is_ok_and(|shift: i32| shift > 0)
                }
                "latin" => font = element.get("typeface"),
                // A diagram has a `t` of its own, which holds paragraphs.
                "t" if xml.parent() == "r" => {
                    let text = xml.text(|_| None)?;
                    // PowerPoint moves the Symbol font's letters up even in a run of another font.
                    let is_symbol =
                        |c| is_symbol_font(&font) || ('\u{f020}'..='\u{f0ff}').contains(&c);
                    let drawn =
                        text.chars().map(|c| if is_symbol(c) { from_symbol_font(c) } else { c });
                    match (String::from_iter(drawn), is_raised) {
                        (text, true) => blocks.push_raised(&text),
                        (text, false) => blocks.push_as(&text, is_code_font(&font)),
                    }
                }
                "br" => blocks.end_line(),
                _ => {}
            },
            Node::Close(element) if element.name() == "p" => blocks.end_block(),
            Node::Close(element) if element.name() == "sp" => shape_depth = 0,
            _ => {}
        }
    }
    Ok(true)
}

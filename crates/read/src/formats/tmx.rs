//! TMX translation memories.

use crate::ReadOptions;
use crate::aligned::AlignedSegments;
use crate::decode::decode;
use crate::support::xml::{Node, Xml, inline_code};
use crate::support::{Content, Reading};

pub(crate) fn read(bytes: &[u8], _: &ReadOptions) -> Reading {
    let source = decode(bytes)?;
    let (mut xml, mut aligned) = (Xml::new(&source), AlignedSegments::default());
    let mut side = None;
    while let Some(node) = xml.next()? {
        let Node::Open(element) = node else { continue };
        match element.name() {
            // Naming the source first makes it the first side. `*all*` stays empty, and is dropped.
            "header" => _ = aligned.labelled(&element.get("srclang")),
            "tu" => aligned.next_unit(),
            "tuv" => side = Some(aligned.labelled(&element.get("lang"))),
            "seg" => {
                if let Some(side) = side {
                    aligned.push(side, &xml.text(inline_code)?);
                }
            }
            _ => {}
        }
    }
    Ok(Content::Aligned(aligned))
}

//! XLIFF 1.2 and 2: the source if it is English, and otherwise the target.

use crate::decode::decode;
use crate::support::Reading;
use crate::support::translation::EnglishSide;
use crate::support::xml::{Node, Xml};

pub(crate) fn read(bytes: &[u8]) -> Reading {
    let source = decode(bytes)?;
    let (mut xml, mut side) = (Xml::new(&source), EnglishSide::default());
    let mut english = Some("source");
    while let Some(node) = xml.next()? {
        let Node::Open(element) = node else { continue };
        match element.name() {
            // Version 2 names the languages on the root, and 1.2 on each file.
            "xliff" | "file" => {
                let from = element.get("srcLang") + &element.get("source-language");
                let to = element.get("trgLang") + &element.get("target-language");
                if !from.is_empty() {
                    let sides = [("source", from), ("target", to)];
                    english = sides
                        .iter()
                        .find(|(_, language)| side.is_english(language))
                        .map(|(name, _)| *name);
                }
            }
            // Suggestions from a translation memory have a source and a target of their own.
            "header" | "alt-trans" | "matches" | "ignorable" => xml.skip()?,
            name if Some(name) == english => side.push_segment(&mut xml)?,
            _ => {}
        }
    }
    side.finish()
}

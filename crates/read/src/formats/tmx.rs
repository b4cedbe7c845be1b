//! TMX translation memories: the English side.

use crate::decode::decode;
use crate::support::Reading;
use crate::support::translation::EnglishSide;
use crate::support::xml::{Node, Xml};

pub(crate) fn read(bytes: &[u8]) -> Reading {
    let source = decode(bytes)?;
    let (mut xml, mut side) = (Xml::new(&source), EnglishSide::default());
    // A unit may hold both British and American English, and should count once.
    let mut unit_is_read = false;
    while let Some(node) = xml.next()? {
        let Node::Open(element) = node else { continue };
        match element.name() {
            "tu" => unit_is_read = false,
            "tuv" if unit_is_read || !side.is_english(&element.get("lang")) => xml.skip()?,
            "seg" => {
                side.push_segment(&mut xml)?;
                unit_is_read = true;
            }
            _ => {}
        }
    }
    side.finish()
}

//! XLIFF 1.2 and 2, with what Trados and memoQ add.

use crate::aligned::{AlignedSegments, SideId, is_key};
use crate::decode::decode;
use crate::support::xml::{Element, Node, Xml, inline_code};
use crate::support::{Content, Reading};
use crate::{Cause, ReadOptions};

pub(crate) fn read(bytes: &[u8], _: &ReadOptions) -> Reading {
    let source = decode(bytes)?;
    let (mut xml, mut aligned) = (Xml::new(&source), AlignedSegments::default());
    let mut tags = [String::new(), String::new()];
    let mut unlabelled = [None, None];
    while let Some(node) = xml.next()? {
        let Node::Open(element) = node else { continue };
        match element.name() {
            // Version 2 names the languages on the root, and 1.2 on each file.
            "xliff" | "file" => {
                let from = element.get("srcLang") + &element.get("source-language");
                let to = element.get("trgLang") + &element.get("target-language");
                if !from.is_empty() || !to.is_empty() {
                    tags = [from, to];
                }
            }
            "header" | "matches" | "ignorable" => xml.skip()?,
            "trans-unit" | "segment" => {
                let sides = [0, 1].map(|at| match tags[at].as_str() {
                    "" => *unlabelled[at].get_or_insert_with(|| aligned.unlabelled()),
                    tag => aligned.labelled(tag),
                });
                Unit::read(&mut xml)?.add_to(&mut aligned, sides);
            }
            _ => {}
        }
    }
    Ok(Content::Aligned(aligned))
}

#[derive(Default)]
struct Unit {
    source: Segmented,
    /// The source again, cut into the target's segments.
    segmented_source: Segmented,
    target: Segmented,
}

/// A text, and the id and text of each segment that is marked in it.
#[derive(Default)]
struct Segmented {
    whole: String,
    segments: Vec<(String, String)>,
}

impl Unit {
    /// Reads only the unit's own children: memory matches and history have a source and a target too.
    fn read(xml: &mut Xml<'_>) -> Result<Self, Cause> {
        let (mut unit, depth) = (Self::default(), xml.depth());
        while let Some(node) = xml.next_within(depth)? {
            let Node::Open(element) = node else { continue };
            match element.name() {
                "source" => unit.source = Segmented::read(xml)?,
                "seg-source" => unit.segmented_source = Segmented::read(xml)?,
                "target" => unit.target = Segmented::read(xml)?,
                _ => xml.skip()?,
            }
        }
        Ok(unit)
    }

    fn add_to(self, aligned: &mut AlignedSegments, [from, to]: [SideId; 2]) {
        let (sources, targets) = (&self.segmented_source.segments, &self.target.segments);
        let ids =
            |segments: &[(String, String)]| Vec::from_iter(segments.iter().map(|s| s.0.clone()));
        let pairs: Vec<(&str, &str)> = match sources.len() > 1 && ids(sources) == ids(targets) {
            true => sources.iter().zip(targets).map(|(a, b)| (&*a.1, &*b.1)).collect(),
            false => vec![(&self.source.whole, &self.target.whole)],
        };
        for (source, target) in pairs {
            aligned.next_unit();
            // In a file from a language into itself, the target is the text of a key.
            if from != to || !is_key(source.trim()) {
                aligned.push(from, source);
            }
            aligned.push(to, target);
        }
    }
}

impl Segmented {
    fn read(xml: &mut Xml<'_>) -> Result<Self, Cause> {
        let (mut text, depth) = (Self::default(), xml.depth());
        while let Some(node) = xml.next_within(depth)? {
            match node {
                Node::Text(part) => text.whole.push_str(&part),
                Node::Open(mark) if mark.name() == "mrk" && mark.get("mtype") == "seg" => {
                    let segment = xml.text(stand_in)?;
                    if !text.segments.is_empty() {
                        text.whole.push(' ');
                    }
                    text.whole.push_str(&segment);
                    text.segments.push((mark.get("mid"), segment));
                }
                Node::Open(element) => {
                    if let Some(replacement) = stand_in(&element) {
                        text.whole.push_str(replacement);
                        xml.skip()?;
                    }
                }
                Node::Close(_) => {}
            }
        }
        Ok(text)
    }
}

fn stand_in(element: &Element<'_>) -> Option<&'static str> {
    let is_deleted = element.name() == "mrk" && element.get("mtype").ends_with("-deleted");
    if is_deleted { Some("") } else { inline_code(element) }
}

//! The terms of a TBX termbase, of 2008 or 2019.

use crate::Cause;
use crate::language::{DEFAULT_LANGUAGE, code_of};
use crate::support::xml::{Node, Xml, inline_code};
use std::collections::HashMap;

pub(super) fn terms(text: &str, wanted: Option<&str>) -> Result<Vec<String>, Cause> {
    let mut xml = Xml::new(text);
    let mut terms: HashMap<String, Vec<String>> = HashMap::new();
    let (mut found, mut tag) = (Vec::new(), String::new());
    while let Some(node) = xml.next()? {
        let Node::Open(element) = node else { continue };
        match element.name() {
            "martif" | "tbx" => {}
            _ if xml.depth() == 1 => return Err(Cause::NotAList),
            "langSet" | "langSec" => tag = element.get("lang"),
            "term" => terms
                .entry(tag.clone())
                .or_insert_with(|| {
                    found.push(tag.clone());
                    Vec::new()
                })
                .push(xml.text(inline_code)?),
            _ => {}
        }
    }
    let codes: Vec<String> = found.iter().map(|tag| code_of(tag)).collect();
    let has = |code: &str| codes.iter().any(|known| known == code);
    let code = match wanted {
        _ if codes.is_empty() => return Err(Cause::EmptyList),
        Some(wanted) if has(wanted) => wanted,
        Some(wanted) if !has("") => {
            return Err(Cause::NoSuchLanguage { wanted: wanted.into(), found: codes });
        }
        None if has(DEFAULT_LANGUAGE) => DEFAULT_LANGUAGE,
        _ => &codes[0],
    };
    let tags = found.iter().zip(&codes).filter(|(_, known)| *known == code);
    Ok(tags.filter_map(|(tag, _)| terms.remove(tag)).flatten().collect())
}

//! Plain text and CoNLL-U.

use crate::decode::{composed, decode};
use crate::names::extension;
use crate::{Document, Failure, Kind, language, limits};

/// Reads a file as CoNLL-U if its name says so, and otherwise as plain text. Only line ends and the
/// composition of accents are changed.
pub fn read_plain(name: &str, bytes: &[u8]) -> Result<Document, Failure> {
    limits::check_size(name, bytes.len() as u64)?;
    let text = decode(bytes).map_err(|cause| Failure::new(name, cause))?;
    Ok(match extension(name).as_str() {
        "conllu" => Document {
            name: name.into(),
            text: composed(text),
            kind: Kind::Conllu,
            warnings: Vec::new(),
        },
        _ => prose(name.into(), text),
    })
}

/// A document that is yet to be parsed, with a warning if the parser will not understand it.
pub(crate) fn prose(name: String, text: String) -> Document {
    let text = composed(text);
    let warnings = language::warning(&text).into_iter().collect();
    Document { name, text, kind: Kind::Prose, warnings }
}

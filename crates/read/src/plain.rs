//! Plain text and CoNLL-U.

use crate::names::extension;
use crate::{ExtractedText, Failure, TextKind, decode, decode_text, detect_language};

/// Reads a file as CoNLL-U if its name says so, and otherwise as plain text. Only line ends, terminal codes
/// and the composition of accents are changed.
pub fn read_plain(name: &str, bytes: &[u8]) -> Result<ExtractedText, Failure> {
    let mut document = ExtractedText::new(name.into(), decode_text(name, bytes)?);
    document.warnings.extend(decode::warning(bytes));
    if extension(name) != "conllu" {
        let language = detect_language(&document.text);
        return Ok(document.with_language(language));
    }
    let forms = document.text.lines().filter_map(|line| line.split('\t').nth(1)).take(2_000);
    let language = detect_language(&Vec::from_iter(forms).join(" "));
    let language = language.map(|language| language.code.into());
    Ok(ExtractedText { kind: TextKind::Conllu, language, ..document })
}

//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::{UnicodeNormalization, is_nfc};

pub(crate) const EMPTY: &str = "the file is empty";

/// Decodes text in any common encoding, with `\n` for every kind of line end.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, String> {
    let text = match std::str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(guessing_sample(bytes), false);
            // A byte order mark, as on UTF-16, overrules the guess.
            detector.guess(None, Utf8Detection::Allow).decode(bytes).0
        }
    };
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if text.trim().is_empty() {
        return Err(EMPTY.into());
    }
    if is_binary(text) {
        return Err("the file is binary, not text; if it is text, save it as UTF-8".into());
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Text in NFC, so that "é" is the same letter whichever program wrote it.
pub(crate) fn composed(text: String) -> String {
    if text.is_ascii() || is_nfc(&text) { text } else { text.nfc().collect() }
}

/// Guessing is slow, and a megabyte past the plain ASCII is evidence enough.
fn guessing_sample(bytes: &[u8]) -> &[u8] {
    let end = encoding_rs::Encoding::ascii_valid_up_to(bytes) + (1 << 20);
    &bytes[..end.min(bytes.len())]
}

/// Text has a stray control character at most; in random bytes every tenth is one.
fn is_binary(text: &str) -> bool {
    let start = &text.as_bytes()[..text.len().min(1 << 16)];
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=31)).count();
    controls * 50 > start.len()
}

//! Bytes to text.

use crate::{Cause, Failure, limits};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::borrow::Cow;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// A file's text in any common encoding, in NFC, with `\n` for every kind of line end.
pub fn decode_text(name: &str, bytes: &[u8]) -> Result<String, Failure> {
    limits::check_size(name, bytes.len() as u64)?;
    decode(bytes).map(composed).map_err(|cause| Failure::new(name, cause))
}

pub(crate) fn decode(bytes: &[u8]) -> Result<String, Cause> {
    let text = if stray_bytes(bytes).is_some() {
        String::from_utf8_lossy(bytes)
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(guessing_sample(bytes), false);
        // A byte order mark, as on UTF-16, overrules the guess.
        detector.guess(None, Utf8Detection::Allow).decode(bytes).0
    };
    let text = without_terminal_codes(text);
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if text.trim().is_empty() {
        return Err(Cause::Empty);
    }
    if is_binary(text) {
        return Err(Cause::Binary);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// How many bytes are not UTF-8, if the file is UTF-8 on the whole. Other encodings seldom form its sequences.
fn stray_bytes(bytes: &[u8]) -> Option<usize> {
    if std::str::from_utf8(bytes).is_ok() {
        return Some(0);
    }
    let (mut sequences, mut stray) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sequences += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        stray += chunk.invalid().len();
    }
    (sequences >= 2 * stray).then_some(stray)
}

/// Saved terminal output has escape sequences for colours and links, and strikes letters twice for bold.
fn without_terminal_codes(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains('\u{1b}') && !text.contains('\u{8}') {
        return text;
    }
    let (mut plain, mut chars) = (String::new(), text.chars().peekable());
    while let Some(c) = chars.next() {
        match c {
            '\u{8}' => _ = plain.pop(),
            '\u{1b}' if chars.next_if_eq(&']').is_some() => {
                while chars.next_if(|c| !c.is_control()).is_some() {}
                chars.next_if_eq(&'\u{7}');
            }
            '\u{1b}' => {
                // ECMA-48: parameters and intermediate bytes, then one final byte.
                let last = if chars.next_if_eq(&'[').is_some() { '?' } else { '/' };
                while chars.next_if(|c| (' '..=last).contains(c)).is_some() {}
                chars.next_if(char::is_ascii_graphic);
            }
            c => plain.push(c),
        }
    }
    plain.into()
}

/// A warning if [`decode`] had to replace bytes.
pub(crate) fn warning(bytes: &[u8]) -> Option<String> {
    let stray = stray_bytes(bytes).filter(|&stray| stray > 0)?;
    let count = if stray == 1 { "1 byte, shown".into() } else { format!("{stray} bytes, shown") };
    Some(format!("the file is UTF-8 but for {count} as \u{fffd}"))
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

//! What programs leave inside cells and segments: HTML, and placeholders for values.

use super::blocks::Blocks;
use super::html;
use super::marks::Unmarked;
use std::borrow::Cow;

/// Stands for a placeholder, so that the words on its two sides do not form a phrase.
const GAP: &str = "…";

/// A cell's text, with marks where it is HTML that has code.
pub(crate) fn cell(text: &str) -> Cow<'_, str> {
    let is_tag = |rest: &str| {
        let Some((tag, _)) = rest.split_once('>') else { return false };
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
        let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
        // A lone start tag may be a mention, as in "type <title> here".
        let is_lone = ["br", "p", "li", "hr", "img"].iter().any(|n| n.eq_ignore_ascii_case(name));
        is_name && (tag.starts_with('/') || tag.ends_with('/') || is_lone)
    };
    let is_entity = |rest: &str| {
        let name = rest.split_once(';').map_or("", |(name, _)| name.trim_start_matches('#'));
        (2..=8).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    if text.split('<').skip(1).any(is_tag) {
        html::page(&text.replace("\n\n", "<p>")).text.into()
    } else if text.split('&').skip(1).any(is_entity) {
        html::page(&text.replace('<', "&lt;").replace('\n', "<br>")).text.into()
    } else {
        text.into()
    }
}

/// The prose in a segment of an aligned file.
pub(crate) fn segment(text: &str) -> String {
    let mut blocks = Blocks::default();
    blocks.push_lines(&without_placeholders(&Unmarked::from(cell(text).into_owned()).text));
    Unmarked::from(blocks.finish().text).text
}

fn without_placeholders(text: &str) -> String {
    let (mut clean, mut rest) = (String::new(), text);
    while let Some(at) = rest.find(['{', '%', '$']) {
        clean.push_str(&rest[..at]);
        rest = &rest[at..];
        let is_percentage = rest.starts_with('%') && clean.ends_with(|c: char| c.is_ascii_digit());
        let length = braced(rest).or_else(|| printf(rest)).filter(|_| !is_percentage);
        clean.push_str(if length.is_some() { GAP } else { &rest[..1] });
        rest = &rest[length.unwrap_or(1)..];
    }
    clean + rest
}

/// The length of `{name}`, `{0:d}`, `{{ name }}`, `${name}` or `%{name}` at the start.
fn braced(text: &str) -> Option<usize> {
    let opened = text.strip_prefix(['$', '%']).unwrap_or(text);
    let braces = opened.bytes().take(3).take_while(|&byte| byte == b'{').count();
    let inside = &opened[braces..];
    let end = inside.bytes().take(60).position(|byte| byte == b'}')?;
    let closing = inside[end..].bytes().take(braces).take_while(|&byte| byte == b'}').count();
    let is_name = !inside[..end].trim().contains([' ', '{']);
    (braces > 0 && is_name).then_some(text.len() - inside.len() + end + closing)
}

/// The length of `%s`, `%1$s`, `%.2f`, `%(name)s`, `%@` or `%1` at the start.
fn printf(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('%')?;
    if rest.starts_with('(') {
        rest = &rest[rest.bytes().take(60).position(|byte| byte == b')')? + 1..];
    }
    let flagged = rest.trim_start_matches(|c: char| c.is_ascii_digit() || "$.-+*".contains(c));
    let converted = flagged.trim_start_matches(['l', 'h', 'z']);
    let numbered = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let after = match converted.strip_prefix(|c| "sdiufgxXcp@".contains(c)) {
        Some(after) => after,
        None if numbered.len() < rest.len() => numbered,
        None => return None,
    };
    // In "10 %d'eau", the letter starts a word.
    let starts_word = after.trim_start_matches(['\'', '’']).starts_with(char::is_alphabetic);
    (!starts_word).then_some(text.len() - after.len())
}

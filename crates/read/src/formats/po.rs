//! Gettext catalogues and their templates.

use crate::aligned::AlignedSegments;
use crate::decode::decode;
use crate::support::{Content, Reading};
use crate::{Cause, ReadOptions};

#[derive(Default)]
struct Message {
    /// The singular, and the plural if there is one.
    sources: Vec<String>,
    /// One for each plural form of the language.
    targets: Vec<String>,
    /// A draft, which gettext does not use either.
    is_fuzzy: bool,
}

pub(crate) fn read(bytes: &[u8], _: &ReadOptions) -> Reading {
    let messages = messages(&decode(bytes)?)?;
    let header = messages.iter().find(|message| message.sources.concat().is_empty());
    let header = header.map(|header| header.targets.concat()).unwrap_or_default();
    let field = |name| header.lines().find_map(|line| line.strip_prefix(name)).map(str::trim);
    let mut aligned = AlignedSegments::default();
    let [from, to] = ["X-Source-Language:", "Language:"].map(|name| match field(name) {
        None | Some("" | "C") => aligned.unlabelled(),
        Some(tag) => aligned.labelled(tag),
    });
    for message in &messages {
        for (form, source) in message.sources.iter().enumerate().filter(|(_, s)| !s.is_empty()) {
            aligned.next_unit();
            aligned.push(from, &without_mnemonics(source));
            if let Some(target) = message.targets.get(form).filter(|_| !message.is_fuzzy) {
                aligned.push(to, &without_mnemonics(target));
            }
        }
    }
    Ok(Content::Aligned(aligned))
}

fn messages(text: &str) -> Result<Vec<Message>, Cause> {
    let mut messages: Vec<Message> = Vec::new();
    let (mut keyword, mut is_fuzzy) = ("", false);
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        is_fuzzy |= line.starts_with("#,") && line.contains("fuzzy");
        // An obsolete message is a comment, and takes its flags with it.
        is_fuzzy &= !line.starts_with("#~");
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let broken = || Cause::corrupt(format_args!("line {number} is not gettext"));
        let (start, quoted) = line.split_once('"').ok_or_else(broken)?;
        let string = unescaped(quoted.strip_suffix('"').ok_or_else(broken)?);
        if !start.is_empty() {
            keyword = start.split([' ', '\t', '[']).next().unwrap_or_default();
        }
        if keyword == "msgid" && !start.is_empty() {
            messages
                .push(Message { is_fuzzy: std::mem::take(&mut is_fuzzy), ..Message::default() });
        }
        let strings = match (keyword, messages.last_mut()) {
            ("msgctxt", _) => continue,
            ("msgid" | "msgid_plural", Some(message)) => &mut message.sources,
            ("msgstr", Some(message)) => &mut message.targets,
            _ => return Err(broken()),
        };
        match strings.last_mut() {
            Some(last) if start.is_empty() => last.push_str(&string),
            _ => strings.push(string),
        }
    }
    Ok(messages)
}

fn unescaped(string: &str) -> String {
    let (mut text, mut chars) = (String::new(), string.chars());
    while let Some(c) = chars.next() {
        text.push(match (c, (c == '\\').then(|| chars.next()).flatten()) {
            (_, Some('n')) => '\n',
            (_, Some('t' | 'r' | 'a' | 'b' | 'f' | 'v')) => ' ',
            (c, escaped) => escaped.unwrap_or(c),
        });
    }
    text
}

/// Drops the sign before a label's shortcut letter, as in `_Open` and `&Save`.
fn without_mnemonics(message: &str) -> String {
    let plain = |word| {
        let rest = str::strip_prefix(word, ['_', '&']);
        let is_label = |rest: &&str| rest.starts_with(char::is_alphabetic) && !rest.contains(';');
        rest.filter(is_label).unwrap_or(word)
    };
    Vec::from_iter(message.split(' ').map(plain)).join(" ")
}

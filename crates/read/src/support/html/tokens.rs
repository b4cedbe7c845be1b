//! HTML to a flat row of tags and text, in which each start tag knows its end tag.

use html5gum::{DefaultEmitter, State, Tokenizer};
use std::collections::HashMap;

/// Elements whose content has no tags, and how it is read.
const RAW_TEXT: [(&str, State); 5] = [
    ("script", State::ScriptData),
    ("style", State::RawText),
    ("textarea", State::RcData),
    ("title", State::RcData),
    ("xmp", State::RawText),
];

pub(super) enum Token {
    Start(Tag),
    End(String),
    Text(String),
}

pub(super) struct Tag {
    pub name: String,
    attributes: Vec<(String, String)>,
    /// The position of its end tag: its own if it closes itself, and `None` if it is never closed.
    pub end: Option<usize>,
}

impl Tag {
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// The words of an attribute such as `class`.
    pub(super) fn words(&self, name: &str) -> impl Iterator<Item = &str> {
        self.get(name).unwrap_or_default().split_whitespace()
    }
}

pub(super) fn tokens(html: &str) -> Vec<Token> {
    let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let lower_case = html.to_ascii_lowercase();
    let mut ends_to_come =
        RAW_TEXT.map(|(name, _)| lower_case.matches(&format!("</{name}")).count());
    let raw = |name: &str| RAW_TEXT.iter().position(|(known, _)| *known == name);
    let mut open: HashMap<String, Vec<usize>> = HashMap::new();
    let mut tokens = Vec::new();
    let mut tokenizer = Tokenizer::new_with_emitter(html, DefaultEmitter::default());
    while let Some(Ok(token)) = tokenizer.next() {
        let at = tokens.len();
        match token {
            html5gum::Token::StartTag(tag) => {
                let name = string(&tag.name);
                if !tag.self_closing {
                    open.entry(name.clone()).or_default().push(at);
                    // With no end tag to come, raw text would run to the end of the page.
                    if let Some(raw) = raw(&name).filter(|&raw| ends_to_come[raw] > 0) {
                        tokenizer.set_state(RAW_TEXT[raw].1);
                    }
                }
                let attributes = tag.attributes.iter();
                let attributes = attributes.map(|(name, value)| (string(name), string(value)));
                let end = tag.self_closing.then_some(at);
                tokens.push(Token::Start(Tag { name, attributes: attributes.collect(), end }));
            }
            html5gum::Token::EndTag(tag) => {
                let name = string(&tag.name);
                if let Some(raw) = raw(&name) {
                    ends_to_come[raw] = ends_to_come[raw].saturating_sub(1);
                }
                let start = open.get_mut(&name).and_then(Vec::pop);
                if let Some(Token::Start(tag)) = start.map(|start| &mut tokens[start]) {
                    tag.end = Some(at);
                }
                tokens.push(Token::End(name));
            }
            html5gum::Token::String(text) => tokens.push(Token::Text(string(&text))),
            _ => {}
        }
    }
    tokens
}

pub(super) fn text(tokens: &[Token]) -> String {
    let texts = tokens.iter().map(|token| match token {
        Token::Text(text) => text.as_str(),
        Token::Start(tag) if tag.name == "br" => "\n",
        _ => "",
    });
    texts.collect()
}

pub(super) fn is_in(names: &str, name: &str) -> bool {
    names.split(' ').any(|listed| listed == name)
}

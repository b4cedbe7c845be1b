//! A lesson's running text, in which `$…$` is a formula, `*…*` is stressed, and `[name]` is a fact about the corpus.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ProseSpan {
    Plain(String),
    Stressed(String),
    /// In [`crate::notation`].
    Math(String),
}

pub type Prose = Vec<ProseSpan>;

/// For a text that quotes no fact.
pub fn parse(text: &str) -> Prose {
    with_facts(text, &|_| None).unwrap_or_default()
}

/// `None` if the corpus lacks one of the facts. They go in last, so that a user's words are never read as markup.
pub(crate) fn with_facts(text: &str, fact: &dyn Fn(&str) -> Option<String>) -> Option<Prose> {
    let mut spans = Vec::new();
    for (at, part) in text.split('$').enumerate() {
        if at % 2 == 1 {
            spans.push(ProseSpan::Math(part.into()));
            continue;
        }
        for (at, words) in part.split('*').enumerate().filter(|(_, words)| !words.is_empty()) {
            let words = filled(words, fact)?;
            spans.push(if at % 2 == 1 {
                ProseSpan::Stressed(words)
            } else {
                ProseSpan::Plain(words)
            });
        }
    }
    Some(spans)
}

fn filled(text: &str, fact: &dyn Fn(&str) -> Option<String>) -> Option<String> {
    let piece =
        |(at, piece): (usize, &str)| if at % 2 == 1 { fact(piece) } else { Some(piece.into()) };
    text.split(['[', ']']).enumerate().map(piece).collect()
}

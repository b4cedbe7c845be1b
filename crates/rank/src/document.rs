//! A parsed document, and the sizes of collections of them.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_parse::{Parsed, Tag, Token};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ParsedDocument {
    pub name: String,
    pub text: String,
    pub parsed: Parsed,
    /// The bytes of `text` that are inline code.
    pub code: Vec<Range<usize>>,
    /// The bytes that the user has left out.
    pub excluded: Vec<Range<usize>>,
}

/// How much text there is: a row of the termhood paper's Table 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    /// N.
    pub documents: u32,
    /// W: tokens that are neither punctuation nor symbols.
    pub words: u32,
    pub sentences: u32,
}

/// A document of a corpus, or a source of the built-in contrast.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    pub size: Size,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub total: Size,
    pub parts: Vec<Part>,
}

impl ParsedDocument {
    /// The text from the first token to the last, on one line. Each token stands in its form, which
    /// has ligatures and line-end hyphens mended, and signs between tokens are dropped.
    pub(crate) fn excerpt(&self, tokens: &[Token]) -> String {
        let (mut excerpt, mut end) = (String::new(), None);
        for token in tokens {
            let gap = end.and_then(|end| self.text.get(end..token.start as usize));
            let parts_words = |gap: &str| !gap.is_empty() && token.tag != Tag::Punct;
            if gap.is_some_and(|gap| gap.contains(char::is_whitespace) || parts_words(gap)) {
                excerpt.push(' ');
            }
            excerpt.push_str(self.parsed.form(token));
            end = Some(token.end as usize);
        }
        excerpt
    }

    pub fn size(&self) -> Size {
        let tokens = self.parsed.tokens.iter();
        let words = tokens.filter(|token| !matches!(token.tag, Tag::Punct | Tag::Sym)).count();
        let sentences = self.parsed.sentence_ends.len() as u32;
        Size { documents: 1, words: words as u32, sentences }
    }
}

impl std::iter::Sum for Size {
    fn sum<I: Iterator<Item = Size>>(sizes: I) -> Size {
        sizes.fold(Size::default(), |total, size| Size {
            documents: total.documents.saturating_add(size.documents),
            words: total.words.saturating_add(size.words),
            sentences: total.sentences.saturating_add(size.sentences),
        })
    }
}

impl FromIterator<Part> for Summary {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Summary {
        let parts: Vec<Part> = parts.into_iter().collect();
        Summary { total: parts.iter().map(|part| part.size).sum(), parts }
    }
}

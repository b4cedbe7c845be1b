//! A sentence of the corpus, with its tokens.

use std::ops::Range;

use termsift_parse::{Parsed, Token};
use termsift_project::Quotation;
use termsift_rank::{Passage, Place};

use crate::reviewed::Reviewed;

pub(super) struct Sentence<'a> {
    pub text: &'a str,
    /// The rest of its document, on either side.
    pub before: &'a str,
    pub after: &'a str,
    pub tokens: &'a [Token],
    parsed: &'a Parsed,
}

fn tokens_in(tokens: &[Token], bytes: &Range<usize>) -> Range<usize> {
    let starting_before = |at: usize| tokens.partition_point(|token| (token.start as usize) < at);
    starting_before(bytes.start)..starting_before(bytes.end)
}

impl<'a> Sentence<'a> {
    pub(super) fn form(&self, token: &Token) -> &'a str {
        self.parsed.form(token)
    }

    /// Which of its tokens stand at a place.
    pub(super) fn span(&self, place: &Place) -> Range<usize> {
        tokens_in(self.tokens, &place.bytes)
    }
}

impl Reviewed {
    pub(super) fn sentence(&self, passage: &Passage) -> Sentence<'_> {
        let (document, bytes) = (&self.analysis.documents()[passage.document], &passage.bytes);
        let (text, parsed) = (&document.text, &document.parsed);
        Sentence {
            text: &text[bytes.clone()],
            before: &text[..bytes.start],
            after: &text[bytes.end..],
            tokens: &parsed.tokens[tokens_in(&parsed.tokens, bytes)],
            parsed,
        }
    }

    /// The sentence at a place, with its document and page.
    pub(crate) fn quote(&self, place: &Place) -> Quotation {
        Quotation {
            text: self.analysis.sentence(&place.passage),
            document: self.analysis.documents()[place.passage.document].name.clone(),
            page: self.page(place),
        }
    }

    /// Up to `most` different sentences, the best first. Of equals, the earlier comes first.
    pub(super) fn quote_best(&self, mut scored: Vec<(f32, Place)>, most: usize) -> Vec<Quotation> {
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut best: Vec<Quotation> = Vec::new();
        for (_, place) in scored {
            if best.len() == most {
                break;
            }
            let quotation = self.quote(&place);
            if best.iter().all(|other| other.text != quotation.text) {
                best.push(quotation);
            }
        }
        best
    }
}

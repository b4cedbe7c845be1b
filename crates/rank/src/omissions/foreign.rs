//! Finds sentences in another language, by whose commonest words they have.

use std::ops::Range;
use std::sync::Arc;

use termsift_parse::{Parsed, Token};

use super::bytes_of;
use crate::document::ParsedDocument;
use crate::language::Cues;

/// Fewer could be a borrowed phrase or a name, as "van der Waals" is.
const FEWEST_FOREIGN: usize = 3;

#[derive(Clone, Copy, Default)]
struct CommonWords {
    own: usize,
    foreign: usize,
}

impl CommonWords {
    fn of(parsed: &Parsed, tokens: &[Token], cues: &Cues) -> Self {
        let (mut own, mut foreign) = (0, Vec::new());
        for form in tokens.iter().map(|token| parsed.form(token)) {
            if cues.own_words.contains(form) {
                own += 1;
            } else if cues.foreign_words.contains(form) {
                foreign.push(form);
            }
        }
        let is_varied = foreign.iter().any(|word| *word != foreign[0]);
        Self { own, foreign: if is_varied { foreign.len() } else { foreign.len().min(1) } }
    }

    fn leans_foreign(self) -> bool {
        self.foreign > 2 * self.own
    }
}

pub(super) fn find(documents: &[Arc<ParsedDocument>], cues: &Cues) -> Vec<Vec<Range<usize>>> {
    let mut total = CommonWords::default();
    let passages = |document: &Arc<ParsedDocument>| {
        let parsed = &document.parsed;
        let count = |tokens| (bytes_of(tokens), CommonWords::of(parsed, tokens, cues));
        let sentences: Vec<_> = parsed.sentences().map(count).collect();
        for (_, words) in &sentences {
            total.own += words.own;
            total.foreign += words.foreign;
        }
        // One sure sentence settles its doubtful neighbours.
        let rows = sentences.chunk_by(|a, b| a.1.leans_foreign() && b.1.leans_foreign());
        let is_sure = |words: CommonWords| words.leans_foreign() && words.foreign >= FEWEST_FOREIGN;
        let sure = rows.filter(|row| row.iter().any(|sentence| is_sure(sentence.1)));
        sure.map(|row| row[0].0.start..row[row.len() - 1].0.end).collect()
    };
    let found = documents.iter().map(passages).collect();
    // A corpus that is wholly in another language is ranked as the user asked, and not emptied.
    if total.foreign > 4 * total.own { Vec::new() } else { found }
}

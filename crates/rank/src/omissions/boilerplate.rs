//! Finds sentences that are repeated word for word: notices, disclaimers and running heads.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use termsift_parse::{Parsed, Token};

use super::bytes_of;
use crate::document::ParsedDocument;

/// Shorter sentences recur by chance. A line without a full stop, as a running head is, needs fewer.
const FEWEST_WORDS: usize = 8;
const FEWEST_WORDS_OF_A_LINE: usize = 4;
/// A sentence is boilerplate if it stands in this many documents, or this many times.
const FEWEST_DOCUMENTS: u32 = 3;
const FEWEST_REPEATS: u32 = 5;

#[derive(Default)]
struct Repeats {
    times: u32,
    documents: u32,
    last_document: Option<usize>,
    is_kept_once: bool,
}

/// Every repeat but the first, so that a term that stands only there is still found.
pub(super) fn find(documents: &[Arc<ParsedDocument>]) -> Vec<Vec<Range<usize>>> {
    let wordings = |document: &Arc<ParsedDocument>| -> Vec<Option<u64>> {
        document.parsed.sentences().map(|tokens| wording(&document.parsed, tokens)).collect()
    };
    let wordings: Vec<_> = documents.iter().map(wordings).collect();
    let mut repeats: FxHashMap<u64, Repeats> = FxHashMap::default();
    for (document, wordings) in wordings.iter().enumerate() {
        for &wording in wordings.iter().flatten() {
            let repeats = repeats.entry(wording).or_default();
            repeats.times += 1;
            repeats.documents +=
                u32::from(repeats.last_document.replace(document) != Some(document));
        }
    }
    repeats.retain(|_, seen| seen.documents >= FEWEST_DOCUMENTS || seen.times >= FEWEST_REPEATS);

    // Which is the first must not depend on the documents' names.
    let mut order: Vec<usize> = (0..documents.len()).collect();
    order.sort_by_key(|&at| &documents[at].text);
    let mut found = vec![Vec::new(); documents.len()];
    for at in order {
        let parsed = &documents[at].parsed;
        let repeated: Vec<(&[Token], u64)> = (parsed.sentences().zip(&wordings[at]))
            .filter_map(|(tokens, wording)| {
                Some((tokens, wording.filter(|own| repeats.contains_key(own))?))
            })
            .collect();
        // What makes up most of a document is its content.
        if 2 * repeated.iter().map(|(tokens, _)| tokens.len()).sum::<usize>() > parsed.tokens.len()
        {
            continue;
        }
        for (tokens, wording) in repeated {
            if std::mem::replace(&mut repeats.entry(wording).or_default().is_kept_once, true) {
                found[at].push(bytes_of(tokens));
            }
        }
    }
    found
}

/// An FNV-1a hash of a sentence, if it is long enough. A line's numbers are passed over, since a
/// running head holds its page's.
fn wording(parsed: &Parsed, tokens: &[Token]) -> Option<u64> {
    let forms = || tokens.iter().map(|token| parsed.form(token));
    let is_line = !forms().next_back()?.ends_with(['.', '!', '?', ':', ';']);
    let fewest = if is_line { FEWEST_WORDS_OF_A_LINE } else { FEWEST_WORDS };
    let is_word = |form: &&str| form.starts_with(char::is_alphabetic);
    forms().filter(is_word).nth(fewest - 1)?;
    let bytes =
        forms().filter(|form| !is_line || is_word(form)).flat_map(|form| form.bytes().chain([0]));
    Some(bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    }))
}

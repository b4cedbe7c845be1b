//! Makes the lemmatiser: its edits, if it has any, and the lemmas that it would miss.

use std::collections::BTreeMap;

use super::corpus::Corpus;
use super::edits;
use crate::Tag;
use crate::bytes::{FormatError, Reader, put_block};
use crate::conllu::ConlluRow;
use crate::lemma::Lemmatiser;
use crate::lemma::edits::{Edit, TAGS};
use crate::lexicon::Lexicon;
use crate::spelling::{Vocabulary, plain};

/// The bytes that [`Lemmatiser::read`] reads.
pub(super) fn train(
    corpus: &Corpus,
    listed: Vec<Edit>,
    lexicon: &Lexicon,
) -> Result<Vec<u8>, FormatError> {
    let mut method = Vec::new();
    if lexicon.rules.suffixes.is_none() {
        let (edits, weights) = edits::train(corpus, listed, lexicon);
        put_block(&mut method, &postcard::to_allocvec(&edits)?);
        method.extend(weights);
    }
    let with_exceptions = |exceptions: &str| {
        let mut bytes = Vec::new();
        put_block(&mut bytes, exceptions.as_bytes());
        [bytes, method.clone()].concat()
    };
    let bare = Lemmatiser::read(&mut Reader(&with_exceptions("")), &lexicon.rules)?;
    Ok(with_exceptions(&exceptions(corpus, &bare, lexicon)))
}

fn exceptions(corpus: &Corpus, bare: &Lemmatiser, lexicon: &Lexicon) -> String {
    let vocabulary = Vocabulary::new(lexicon, &[]);
    let is_learned = lexicon.rules.suffixes.is_none();
    let mut words: BTreeMap<(Tag, String), Vec<&ConlluRow>> = BTreeMap::new();
    let can_be_listed =
        |row: &&ConlluRow| row.tag != Tag::Propn && (row.tag != Tag::Noun || is_learned);
    for row in corpus.gold().flatten().filter(can_be_listed) {
        words.entry((row.tag, plain(&row.form).to_lowercase())).or_default().push(row);
    }
    // Learned lemmas get their capitals afterwards.
    let cased = |lemma: &str| if is_learned { lemma.to_lowercase() } else { lemma.to_owned() };
    let mut lines = String::new();
    for ((tag, form), rows) in words {
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for row in &rows {
            *counts.entry(cased(&row.lemma)).or_default() += 1;
        }
        let is_right = |row: &&&ConlluRow| {
            cased(&bare.lemma(&plain(&row.form), tag, &vocabulary)) == cased(&row.lemma)
        };
        let right = rows.iter().filter(is_right).count();
        // Some treebanks' lemmas are automatic, so one example may be a slip.
        let bar = right.max(usize::from(is_learned && TAGS.contains(&tag)));
        let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
        if let Some((lemma, _)) = commonest.filter(|&(_, count)| count > bar) {
            lines += &format!("{}\t{form}\t{lemma}\n", tag.name());
        }
    }
    lines
}

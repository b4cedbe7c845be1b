//! Collects the lemmas that the rules miss.

use std::collections::BTreeMap;

use crate::Tag;
use crate::conllu::Row;
use crate::lemma::Lemmatiser;
use crate::lexicon::Lexicon;
use crate::spelling::{Vocabulary, plain};

/// The lines that [`Lemmatiser::read`] reads.
pub(super) fn exceptions(treebank: &[Vec<Row>], lexicon: &Lexicon) -> String {
    let (rules, vocabulary) = (Lemmatiser::default(), Vocabulary::new(lexicon, &[]));
    let mut words: BTreeMap<(Tag, String), Vec<&Row>> = BTreeMap::new();
    for row in treebank.iter().flatten().filter(|row| !matches!(row.tag, Tag::Noun | Tag::Propn)) {
        words.entry((row.tag, plain(&row.form).to_lowercase())).or_default().push(row);
    }
    let mut lines = String::new();
    for ((tag, form), rows) in words {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        for row in &rows {
            *counts.entry(&row.lemma).or_default() += 1;
        }
        let by_rule = rows
            .iter()
            .filter(|row| rules.lemma(&plain(&row.form), tag, &vocabulary) == row.lemma)
            .count();
        let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
        if let Some((lemma, _)) = commonest.filter(|&(_, count)| count > by_rule) {
            lines += &format!("{}\t{form}\t{lemma}\n", tag.name());
        }
    }
    lines
}

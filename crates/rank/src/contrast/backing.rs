//! Makes up for narrow general text with a list of word frequencies.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::ContrastTable;
use crate::corpus::Corpus;
use crate::language::Language;
use crate::math::expm1;
use crate::text::{Count, END, Key, Text, Vocabulary};

/// The uses of a word in a document that has it at all, for a word of middling frequency.
const USES_A_DOCUMENT: f64 = 1.4;

/// For each case-folded form, how often it has each key.
fn readings(text: &Text) -> BTreeMap<String, BTreeMap<&str, f64>> {
    let mut uses: FxHashMap<(u32, Key), u32> = FxHashMap::default();
    for (word, &key) in text.words.iter().zip(&text.keys).filter(|(_, key)| **key != END) {
        *uses.entry((word.form, key)).or_default() += 1;
    }
    let mut readings: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
    for ((form, key), uses) in uses {
        let folded = text.spellings[form as usize].to_uppercase().to_lowercase();
        *readings.entry(folded).or_default().entry(text.vocabulary.word(key)).or_default() +=
            f64::from(uses);
    }
    readings
}

impl ContrastTable {
    /// Raises each word's count to what its share of all running words predicts for a text of
    /// this size, and adds the words that the table lacks. Longer sequences keep their counts.
    ///
    /// `forms` are case-folded words with their shares. Each is keyed as in the first of `corpora` that has it.
    pub fn backed_by(
        mut self,
        forms: &[(String, f64)],
        corpora: &mut [Corpus],
        language: &Arc<Language>,
    ) -> Self {
        let texts: Vec<_> =
            corpora.iter_mut().map(|corpus| corpus.index(language, false)).collect();
        let readings: Vec<_> = texts.iter().map(|text| readings(text)).collect();
        let mut shares: BTreeMap<&str, f64> = BTreeMap::new();
        for (form, share) in forms {
            let Some(keys) = readings.iter().find_map(|readings| readings.get(form)) else {
                continue;
            };
            let uses: f64 = keys.values().sum();
            keys.iter()
                .for_each(|(key, own)| *shares.entry(key).or_default() += share * own / uses);
        }

        let size = self.summary.total;
        let expected = |share: f64| {
            let (f, documents) =
                ((share * f64::from(size.words)).round(), f64::from(size.documents));
            let df = -documents * expm1(-f / USES_A_DOCUMENT / documents);
            Count { f: f as u32, df: df.ceil().min(f) as u32 }
        };
        let mut added = Vec::new();
        for (word, count) in shares.iter().map(|(word, &share)| (word, expected(share))) {
            match self.vocabulary.key(word).map(|key| &mut self.counts[key]) {
                Some(own) if own.f < count.f => *own = Count { df: count.df.max(own.df), ..count },
                None if count.f > 0 => added.push((*word, count)),
                _ => {}
            }
        }
        self.with_words(&added).stamped()
    }

    fn with_words(self, added: &[(&str, Count)]) -> Self {
        let old_words = self.vocabulary.len();
        let old = self
            .vocabulary
            .entries()
            .zip(0..)
            .map(|(word, node)| (word, self.counts[node], Some(node)));
        let mut words: Vec<(&str, Count, Option<usize>)> =
            old.chain(added.iter().map(|&(word, count)| (word, count, None))).collect();
        words.sort_unstable_by_key(|word| word.0);
        let renumbered = Key::all(words.len()).zip(&words).filter(|(_, word)| word.2.is_some());
        let renumbered: Vec<Key> = renumbered.map(|(key, _)| key).collect();

        let longer = old_words..self.keys.len();
        let nodes = words.iter().map(|word| word.2).chain(longer.clone().map(Some));
        let mut first_children = vec![words.len() as u32];
        for children in nodes.map(|node| node.map_or(0, |node| self.children(node).len())) {
            first_children.push(first_children[first_children.len() - 1] + children as u32);
        }
        let last_keys = self.keys[longer.clone()].iter().map(|&key| renumbered[key]);
        Self {
            keys: Key::all(words.len()).chain(last_keys).collect(),
            counts: words
                .iter()
                .map(|word| word.1)
                .chain(self.counts[longer].iter().copied())
                .collect(),
            vocabulary: Vocabulary::from_sorted(words.iter().map(|word| word.0)),
            first_children,
            ..self
        }
    }
}

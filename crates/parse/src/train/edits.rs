//! Learns the edits that give lemmas, and how to choose among them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::corpus::{Corpus, ListedWord};
use super::perceptron::{Perceptron, Settings};
use super::random::Random;
use crate::Tag;
use crate::conllu::ConlluRow;
use crate::lemma::edits::{Edit, Edits, TAGS, inflected_start};
use crate::lexicon::{Lexicon, LexiconEntry};
use crate::rules::Rules;
use crate::spelling::{Attestation, plain};

const EPOCHS: usize = 16;
const SETTINGS: Settings = Settings { bits: 16, margin: 8, unit: 4, floor: 2 };
/// An edit that fewer words have is left to the exceptions.
const FEWEST_WORDS: usize = 3;
/// How many times a treebank's word counts, against one that another parser labelled.
const TREEBANK_WEIGHT: usize = 3;

/// The shortest edit that turns a word into its lemma.
pub(super) fn between(word: &str, lemma: &str, rules: &Rules) -> Edit {
    let changes = std::iter::once(None).chain(rules.edits.inner.iter().cloned().map(Some));
    let edits = changes.filter_map(|inner| {
        let mut cuts = (0..=word.len()).rev().filter(|&cut| word.is_char_boundary(cut));
        cuts.find_map(|cut| {
            let edit = Edit { cut: word[cut..].into(), add: String::new(), inner: inner.clone() };
            Some(Edit { add: lemma.strip_prefix(&edit.apply(word)?)?.into(), ..edit })
        })
    });
    let whole = || Edit { cut: word.into(), add: lemma.into(), inner: None };
    edits.min_by_key(|edit| edit.cut.len() + edit.add.len()).unwrap_or_else(whole)
}

pub(super) fn of_listed(word: &ListedWord, rules: &Rules) -> Edit {
    between(&word.form.to_lowercase(), &word.lemma.to_lowercase(), rules)
}

/// The word list's commonest edits, as many as a byte can count.
pub(super) fn listed(words: &[ListedWord], rules: &Rules) -> Vec<Edit> {
    let mut edits = commonest(words.iter().map(|word| of_listed(word, rules)));
    edits.truncate(u8::MAX.into());
    edits
}

/// The edit that changes nothing comes first.
fn commonest(edits: impl Iterator<Item = Edit>) -> Vec<Edit> {
    let mut counts = BTreeMap::from([(Edit::default(), usize::MAX / 2)]);
    edits.for_each(|edit| *counts.entry(edit).or_default() += 1);
    let mut counts: Vec<_> = counts.into_iter().filter(|&(_, n)| n >= FEWEST_WORDS).collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().map(|(edit, _)| edit).collect()
}

/// The edits, and the bytes of the weights that choose among them.
pub(super) fn train(corpus: &Corpus, listed: Vec<Edit>, lexicon: &Lexicon) -> (Edits, Vec<u8>) {
    let gold = lemmas(corpus.gold());
    let mut labelled = lemmas(corpus.labelled.iter());
    // A parser's wrong lemmas are mostly no words.
    labelled.retain(|word, lemma| {
        !gold.contains_key(word) && lexicon.get(&[lemma]).edit == LexiconEntry::UNCHANGED
    });
    let edits_of = |tag: Tag| {
        let words = gold.iter().chain(&labelled).filter(|((other, _), _)| *other == tag);
        commonest(words.map(|((_, word), lemma)| between(word, lemma, &lexicon.rules)))
    };
    let edits = Edits { listed, by_tag: TAGS.map(edits_of) };
    let mut words: Vec<_> = (0..TREEBANK_WEIGHT).flat_map(|_| &gold).chain(&labelled).collect();
    let (mut perceptron, mut random) = (Perceptron::<2>::new(SETTINGS), Random(6));
    for _ in 0..EPOCHS {
        random.shuffle(&mut words);
        for &((tag, word), lemma) in &words {
            let roll = random.below(100);
            let (front, last) = word.split_at(inflected_start(word, lexicon));
            let choices = edits
                .choices(last, *tag, !front.is_empty(), |part| obscure(lexicon.get(&[part]), roll));
            let lemma = lemma.strip_prefix(front);
            if let Some(right) = choices.iter().position(|choice| Some(&*choice.lemma) == lemma) {
                let features: Vec<_> = choices.iter().map(|choice| choice.features).collect();
                perceptron.learn_to_rank(&features, right);
            }
        }
    }
    (edits, perceptron.to_bytes())
}

/// Half of the words are made as strange as technical ones: unlisted, met only in the text at
/// hand, or unknown.
fn obscure(entry: LexiconEntry, percentile: usize) -> Attestation {
    match percentile {
        0..50 => Attestation { entry, in_run: false },
        50..62 => Attestation { entry: LexiconEntry { edit: 0, ..entry }, in_run: false },
        62..77 => Attestation { entry: LexiconEntry::default(), in_run: entry.is_known() },
        _ => Attestation::default(),
    }
}

/// The commonest lemma of each word and tag, in lower case.
fn lemmas<'a>(
    sentences: impl Iterator<Item = &'a Vec<ConlluRow>>,
) -> BTreeMap<(Tag, String), String> {
    let mut counts: BTreeMap<_, BTreeMap<String, usize>> = BTreeMap::new();
    for row in sentences.flatten().filter(|row| TAGS.contains(&row.tag)) {
        let lemmas = counts.entry((row.tag, plain(&row.form).to_lowercase())).or_default();
        *lemmas.entry(plain(&row.lemma).to_lowercase()).or_default() += 1;
    }
    let commonest = |lemmas: BTreeMap<String, usize>| lemmas.into_iter().max_by_key(|&(_, n)| n);
    counts.into_iter().filter_map(|(word, lemmas)| Some((word, commonest(lemmas)?.0))).collect()
}

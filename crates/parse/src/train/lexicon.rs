//! Derives the lexicon from untagged text.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::clusters::cluster;
use super::corpus::Corpus;
use super::edits;
use super::recipe::Recipe;
use crate::bytes::put_block;
use crate::conllu::compounds;
use crate::lemma::edits::Edit;
use crate::lexicon::{COLUMNS, Lexicon, LexiconEntry, fold};
use crate::rules::Rules;
use crate::segment::{is_address, segment};
use crate::spelling::plain;
use crate::strings::Strings;

const FEWEST_OCCURRENCES: u32 = 2;
/// A word has weights of its own from here on. One in a treebank counts twice.
const FEWEST_IN_TRAINING: u32 = 4;
const COARSE_CLASSES: usize = 60;
const FINE_CLASSES: usize = 250;

pub(super) type Entries = BTreeMap<Box<str>, LexiconEntry>;

#[derive(Clone, Default)]
struct Tally {
    count: u32,
    in_training: u32,
    /// Occurrences after a word in lower case, in a sentence that starts with a capital.
    inside: u32,
    capitalised: u32,
    after_noun_cue: u32,
    after_verb_cue: u32,
}

#[derive(Default)]
struct Survey {
    words: Strings,
    tallies: Vec<Tally>,
    /// The running text as word numbers, with the empty word after each sentence.
    text: Vec<u32>,
}

impl Survey {
    fn add_sentence(&mut self, forms: &[String], in_treebank: bool, recipe: &Recipe) {
        let has_case = forms.iter().any(|form| form.starts_with(char::is_uppercase));
        let mut before = "";
        for form in forms.iter().map(String::as_str).chain([""]) {
            let word = self.words.id(&fold(form));
            self.text.push(word);
            self.tallies.resize(self.tallies.len().max(word as usize + 1), Tally::default());
            let tally = &mut self.tallies[word as usize];
            tally.count += 1;
            tally.in_training += 2 * u32::from(in_treebank);
            if has_case && before.starts_with(char::is_lowercase) {
                tally.inside += 1;
                tally.capitalised += u32::from(form.starts_with(char::is_uppercase));
            }
            tally.after_noun_cue += u32::from(recipe.before_nouns.has(before));
            tally.after_verb_cue += u32::from(recipe.before_verbs.has(before));
            before = form;
        }
    }
}

/// All but the words' tags, which need a tagger.
pub(super) fn build(
    corpus: &Corpus,
    listed_edits: &[Edit],
    rules: &Rules,
    recipe: &Recipe,
) -> Entries {
    let Survey { words, tallies, text } = survey(corpus, rules, recipe);
    let words = words.into_list();
    let is_kept = |&word: &usize| {
        let is_plain = !words[word].contains(char::is_whitespace) && !is_address(&words[word]);
        tallies[word].count >= FEWEST_OCCURRENCES && is_plain
    };
    let mut kept: Vec<usize> = (0..words.len()).filter(is_kept).collect();
    kept.sort_by_key(|&word| Reverse(tallies[word].count));
    kept.truncate(recipe.lexicon_size);
    let neighbours = neighbours(&text, &kept, words.len());
    let [coarse, fine] = [COARSE_CLASSES, FINE_CLASSES].map(|count| cluster(&neighbours, count));

    let mut entries = vec![LexiconEntry::default(); words.len()];
    for (rank, &word) in kept.iter().enumerate().filter(|&(_, &word)| !words[word].is_empty()) {
        let tally = &tallies[word];
        entries[word] = LexiconEntry {
            frequency: tally.count.ilog2() as u8 + 1,
            capitals: capitals(tally),
            coarse: coarse[rank] + 1,
            fine: fine[rank] + 1,
            usage: usage(tally),
            trained: u8::from(tally.in_training >= FEWEST_IN_TRAINING),
            ..LexiconEntry::default()
        };
    }
    let mut entries: Entries =
        words.into_iter().zip(entries).filter(|(_, entry)| entry.is_known()).collect();
    add_listed(&mut entries, corpus, listed_edits, text.len() as u64, rules, recipe.lexicon_size);
    entries
}

/// Gives words their listed lemmas, and fills the lexicon up with the commonest words that the
/// text lacks. Their frequencies are those that a text of its `size` would give.
fn add_listed(
    entries: &mut Entries,
    corpus: &Corpus,
    listed_edits: &[Edit],
    size: u64,
    rules: &Rules,
    most: usize,
) {
    let mut listed: Vec<_> = corpus
        .listed
        .iter()
        .map(|word| (word, word.form.starts_with(char::is_uppercase)))
        .collect();
    // Of two spellings, the noun's comes first.
    listed.sort_by_key(|&(word, has_capital)| {
        (Reverse(word.per_billion), has_capital != rules.writing.capitalised_nouns)
    });
    for (word, has_capital) in listed {
        let folded = fold(&word.form).into_boxed_str();
        if entries.len() >= most && !entries.contains_key(&folded) {
            continue;
        }
        let capitals = if has_capital { 4 } else { 1 };
        let entry =
            entries.entry(folded).or_insert(LexiconEntry { capitals, ..LexiconEntry::default() });
        let expected = (word.per_billion * size / 1_000_000_000).max(1);
        entry.frequency = entry.frequency.max(expected.ilog2() as u8 + 1);
        if entry.edit == 0 {
            let edit = edits::of_listed(word, rules);
            entry.edit =
                listed_edits.iter().position(|other| *other == edit).map_or(0, |at| at as u8 + 1);
        }
    }
}

/// The bytes that [`Lexicon::read`] reads.
pub(super) fn to_bytes(rules: &Rules, entries: &Entries) -> Vec<u8> {
    let (mut words, mut rows, mut last) = (String::new(), Vec::new(), "");
    for (word, &LexiconEntry { frequency, capitals, coarse, fine, usage, trained, tags, edit }) in
        entries
    {
        let shared = word.bytes().zip(last.bytes()).take_while(|(a, b)| a == b).count();
        let shared = word.floor_char_boundary(shared.min(u8::MAX.into()));
        words.extend([&word[shared..], "\n"]);
        rows.push([
            shared as u8,
            frequency,
            capitals,
            coarse,
            fine,
            usage,
            trained,
            tags[0],
            tags[1],
            edit,
        ]);
        last = word;
    }
    let columns = (0..COLUMNS).flat_map(|column| rows.iter().map(move |row| row[column]));
    let mut out = Vec::new();
    put_block(&mut out, &postcard::to_allocvec(rules).expect("a vector has room"));
    put_block(&mut out, words.as_bytes());
    put_block(&mut out, &columns.collect::<Vec<_>>());
    out
}

fn survey(corpus: &Corpus, rules: &Rules, recipe: &Recipe) -> Survey {
    let mut survey = Survey::default();
    let lexicon = Lexicon::empty(rules.clone());
    for text in &corpus.documents {
        let segments = segment(text, &lexicon);
        for sentence in segments.sentences() {
            let forms = segments.spans[sentence].iter().map(|span| plain(&text[span.clone()]));
            survey.add_sentence(&forms.collect::<Vec<_>>(), false, recipe);
        }
    }
    for rows in corpus.gold() {
        let forms: Vec<String> =
            compounds::rejoin(rows).iter().map(|row| plain(&row.form)).collect();
        survey.add_sentence(&forms, true, recipe);
    }
    for row in corpus.labelled.iter().flatten() {
        let word = survey.words.id(&fold(&plain(&row.form))) as usize;
        survey.tallies.resize(survey.tallies.len().max(word + 1), Tally::default());
        survey.tallies[word].in_training += 1;
    }
    survey
}

/// Neighbours by rank in `kept`. All other words count as one more word, after those.
fn neighbours(text: &[u32], kept: &[usize], word_count: usize) -> Vec<[Vec<(u32, u32)>; 2]> {
    let mut ranks = vec![kept.len() as u32; word_count];
    for (rank, &word) in (0..).zip(kept) {
        ranks[word] = rank;
    }
    let mut pairs: FxHashMap<[u32; 2], u32> = FxHashMap::default();
    for pair in text.array_windows() {
        *pairs.entry(pair.map(|word| ranks[word as usize])).or_default() += 1;
    }
    let mut neighbours = vec![[Vec::new(), Vec::new()]; kept.len() + 1];
    // A word beside itself would move with itself, which the exchange does not allow for.
    for ([left, right], n) in pairs.into_iter().filter(|([left, right], _)| left != right) {
        neighbours[right as usize][0].push((left, n));
        neighbours[left as usize][1].push((right, n));
    }
    neighbours
}

fn capitals(tally: &Tally) -> u8 {
    match (100 * tally.capitalised).checked_div(tally.inside) {
        None => 0,
        Some(0..10) => 1,
        Some(10..60) => 2,
        Some(60..92) => 3,
        Some(_) => 4,
    }
}

fn usage(tally: &Tally) -> u8 {
    let level = |count: u32| {
        [1, 8, 25, 50].iter().filter(|&&share| 100 * count >= share * tally.count).count()
    };
    (1 + level(tally.after_noun_cue) + 5 * level(tally.after_verb_cue)) as u8
}

//! Lays documents end to end, and gives each token its key.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use termsift_parse::{Relation, Tag, Token};

use super::capitals::{Uses, stands_out};
use super::classify::Classifier;
use super::shape::FormTraits;
use super::vocabulary::IN_CAPITALS;
use super::{Count, END, Key, Sentence, Shape, Suffixes, Text, Vocabulary, Word};
use crate::document::{ParsedDocument, Size};
use crate::language::{Classes, Language};
use crate::omissions::{self, Omission};

impl Text {
    /// With `leave_out`, passages such as reference lists are found and not counted.
    pub(crate) fn new(
        documents: Vec<Arc<ParsedDocument>>,
        language: Arc<Language>,
        leave_out: bool,
    ) -> Text {
        let positions = |document: &Arc<ParsedDocument>| {
            document.parsed.tokens.len() + document.parsed.sentence_ends.len()
        };
        let omissions = omissions::find(&documents, &language.cues, leave_out);
        let mut builder = Builder::default();
        builder.keys.reserve_exact(documents.iter().map(positions).sum());
        builder.words.reserve_exact(builder.keys.capacity());
        for (document, omitted) in documents.iter().zip(&omissions) {
            builder.add(document, omitted, &language);
        }
        let spellings: Vec<Box<str>> =
            builder.forms.in_order().into_iter().map(Box::from).collect();
        let vocabulary = builder.settle_keys(&spellings);
        let Builder { size, sentences, keys, mut words, traits, .. } = builder;
        let classifier = Classifier::new(&language.patterns, &traits, &spellings, &words);
        sentences.iter().for_each(|sentence| classifier.classify(&mut words[sentence.positions()]));
        let (word_counts, word_pages) = count_words(&sentences, &keys, vocabulary.len());
        Text {
            suffixes: Suffixes::new(&keys, word_counts.iter().map(|count| count.f)),
            readings: OnceLock::new(),
            language,
            leave_out,
            omissions,
            size,
            documents,
            sentences,
            keys,
            words,
            vocabulary,
            spellings,
            word_counts,
            word_pages,
        }
    }
}

/// Lower case, with one kind of apostrophe.
pub(super) fn fold(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        Cow::Borrowed(word)
    } else {
        Cow::Owned(word.to_lowercase().replace('’', "'"))
    }
}

/// Numbers strings in the order in which they come.
#[derive(Default)]
struct Numbering<'a>(FxHashMap<Cow<'a, str>, u32>);

impl<'a> Numbering<'a> {
    fn number(&mut self, string: Cow<'a, str>) -> u32 {
        let next = self.0.len() as u32;
        *self.0.entry(string).or_insert(next)
    }

    fn key(&mut self, string: Cow<'a, str>) -> Key {
        Key::new(self.number(string) as usize)
    }

    fn in_order(&self) -> Vec<&str> {
        let mut strings = vec![""; self.0.len()];
        self.0.iter().for_each(|(string, &number)| strings[number as usize] = string);
        strings
    }
}

/// The form and the key of a token that is left out of a sentence. It holds the token's position,
/// so that the words on either side do not meet.
const OMITTED: &str = "…";

#[derive(Default)]
struct Builder<'a> {
    size: Size,
    sentences: Vec<Sentence>,
    keys: Vec<Key>,
    words: Vec<Word>,
    unsorted_keys: Numbering<'a>,
    forms: Numbering<'a>,
    /// For each form.
    traits: Vec<FormTraits>,
}

impl<'a> Builder<'a> {
    fn add(&mut self, document: &'a ParsedDocument, mut omitted: &[Omission], language: &Language) {
        let parsed = &document.parsed;
        let mut key_of = vec![None; parsed.strings.len()];
        let mut form_of = vec![None; parsed.strings.len()];
        let (mut first_token, mut is_kept) = (0, Vec::new());
        for tokens in parsed.sentences() {
            first_token += tokens.len() as u32;
            is_kept.clear();
            is_kept.extend(tokens.iter().map(|token| !omissions::covers(&mut omitted, token)));
            if !tokens.is_empty() && !is_kept.contains(&true) {
                continue;
            }
            let (start, sentence) = (self.keys.len(), self.sentences.len() as u32);
            for (index, token) in tokens.iter().enumerate() {
                let Token { tag, relation, head: parent, .. } = *token;
                let (form, tag) = if is_kept[index] {
                    let new_form = || self.number_form(parsed.form(token), language);
                    (*form_of[token.form as usize].get_or_insert_with(new_form), tag)
                } else {
                    (self.number_form(OMITTED, language), Tag::Sym)
                };
                let FormTraits { shape, is_numbered_name, .. } = self.traits[form as usize];
                let tag = if is_numbered_name && tag == Tag::Num { Tag::Propn } else { tag };
                let glued = index > 0 && tokens[index - 1].end == token.start;
                let word = Word { form, sentence, parent, tag, relation, shape, glued, ..END_WORD };
                self.size.words += u32::from(!matches!(tag, Tag::Punct | Tag::Sym));
                self.words.push(word);
            }
            let words = &mut self.words[start..];
            set_depths(words);
            if language.patterns.adjectives_agree {
                tag_participles_as_adjectives(words, &self.traits);
            }
            for (index, token) in tokens.iter().enumerate() {
                let by_lemma = language.patterns.is_keyed_by_lemma(words[index].tag);
                let keyed = if by_lemma { token.lemma } else { token.form } as usize;
                let folded = || fold(&parsed.strings[keyed]);
                self.keys.push(if !is_kept[index] {
                    self.unsorted_keys.key(OMITTED.into())
                } else if stands_out(words, index, &self.traits) {
                    self.unsorted_keys.key(format!("{}{IN_CAPITALS}", folded()).into())
                } else {
                    *key_of[keyed].get_or_insert_with(|| self.unsorted_keys.key(folded()))
                });
            }
            self.sentences.push(Sentence {
                span: start as u32..self.keys.len() as u32,
                document: self.size.documents,
                first_token: first_token - tokens.len() as u32,
            });
            self.keys.push(END);
            self.words.push(Word { sentence, ..END_WORD });
        }
        self.size.documents += 1;
        self.size.sentences = self.sentences.len() as u32;
    }

    fn number_form(&mut self, form: &'a str, language: &Language) -> u32 {
        let number = self.forms.number(form.into());
        if number as usize == self.traits.len() {
            self.traits.push(FormTraits::of(form, language));
        }
        number
    }

    fn uses(&self, spellings: &[Box<str>]) -> Vec<Uses> {
        let mut uses = vec![Uses::default(); self.unsorted_keys.0.len()];
        let is = |at: usize, sign: &str| {
            self.keys.get(at).is_some_and(|&key| key != END)
                && *spellings[self.words[at].form as usize] == *sign
        };
        for (at, (word, &key)) in self.words.iter().zip(&self.keys).enumerate() {
            if key != END {
                let traits = &self.traits[word.form as usize];
                let is_bracketed =
                    traits.capitals > 1 && is(at.wrapping_sub(1), "(") && is(at + 1, ")");
                uses[key].add(word, traits, is_bracketed);
            }
        }
        uses
    }

    /// Joins each word in capitals with its ordinary spelling unless they are two words, and
    /// renumbers the keys alphabetically, so that nothing depends on the documents' order.
    fn settle_keys(&mut self, spellings: &[Box<str>]) -> Vocabulary {
        let (uses, unsettled) = (self.uses(spellings), self.unsorted_keys.in_order());
        let (mut settled, mut is_abbreviation) = (unsettled.clone(), vec![false; uses.len()]);
        for (key, in_capitals) in unsettled.iter().enumerate() {
            let Some(word) = in_capitals.strip_suffix(IN_CAPITALS) else { continue };
            let twin = self.unsorted_keys.0.get(word).map(|&twin| twin as usize);
            let ordinary = twin.map(|twin| uses[twin]).unwrap_or_default();
            is_abbreviation[key] = uses[key].is_abbreviation();
            if uses[key].differs_from(ordinary) {
                continue;
            } else if !is_abbreviation[key] || ordinary.all >= uses[key].all {
                settled[key] = word;
            } else if let Some(twin) = twin {
                settled[twin] = in_capitals;
            }
        }
        let mut sorted: Vec<(&str, usize)> = settled.into_iter().zip(0..).collect();
        sorted.sort_unstable();
        let alike = || sorted.chunk_by(|a, b| a.0 == b.0);
        let mut renumbered = vec![END; sorted.len()];
        for (old, new) in alike().zip(Key::all(sorted.len())) {
            old.iter().for_each(|&(_, old)| renumbered[old] = new);
        }
        for (key, word) in self.keys.iter_mut().zip(&mut self.words).filter(|(key, _)| **key != END)
        {
            if is_abbreviation[*key] && !word.is_noun() {
                word.tag = Tag::Propn;
            }
            *key = renumbered[*key];
        }
        Vocabulary::from_sorted(alike().map(|alike| alike[0].0))
    }
}

const END_WORD: Word = Word {
    form: 0,
    sentence: 0,
    classes: Classes::NONE,
    parent: 0,
    depth: 0,
    tag: Tag::Punct,
    relation: Relation::Punct,
    shape: Shape::Noise,
    glued: false,
};

/// Treebanks tag many a participle as a verb, though it agrees with its noun as an adjective does.
fn tag_participles_as_adjectives(sentence: &mut [Word], traits: &[FormTraits]) {
    let mut follows_its_phrase = false;
    for word in sentence {
        let is_postposed = word.relation == Relation::Acl
            && follows_its_phrase
            && traits[word.form as usize].has_participle_ending;
        if word.tag == Tag::Verb && (word.relation == Relation::Amod || is_postposed) {
            word.tag = Tag::Adj;
        }
        follows_its_phrase = word.is_noun() || word.tag == Tag::Adj;
    }
}

fn set_depths(sentence: &mut [Word]) {
    for index in 0..sentence.len() {
        let (mut at, mut steps) = (index, 0);
        // Tokens to the left already have their depth.
        while at >= index && sentence[at].parent != 0 {
            at = usize::from(sentence[at].parent) - 1;
            steps += 1;
        }
        sentence[index].depth = sentence[at].depth + steps;
    }
}

fn count_words(sentences: &[Sentence], keys: &[Key], size: usize) -> (Vec<Count>, Vec<u32>) {
    let (mut counts, mut pages) = (vec![Count::default(); size], vec![0; size]);
    let mut last_seen = vec![(u32::MAX, u32::MAX); size];
    for (sentence, number) in sentences.iter().zip(0..) {
        for key in keys[sentence.positions()].iter().copied() {
            let (document, page) =
                std::mem::replace(&mut last_seen[key], (sentence.document, number));
            counts[key].f += 1;
            counts[key].df += u32::from(document != sentence.document);
            pages[key] += u32::from(page != number);
        }
    }
    (counts, pages)
}

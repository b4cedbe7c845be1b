//! Lays documents end to end, and gives each token its key.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use termsift_parse::{Relation, Tag, Token};

use super::{Count, END, Key, Sentence, Shape, Suffixes, Text, Vocabulary, Word};
use crate::document::ParsedDocument;
use crate::language::{Language, Patterns};

impl Text {
    pub(crate) fn new(documents: Vec<Arc<ParsedDocument>>, language: Arc<Language>) -> Text {
        let positions = |document: &Arc<ParsedDocument>| {
            document.parsed.tokens.len() + document.parsed.sentence_ends.len()
        };
        let mut builder = Builder::default();
        builder.keys.reserve_exact(documents.iter().map(positions).sum());
        builder.words.reserve_exact(builder.keys.capacity());
        for (index, document) in documents.iter().enumerate() {
            builder.add(index as u32, document, &language.patterns);
        }
        let vocabulary = builder.sort_keys();
        let spellings = builder.forms.in_order().into_iter().map(Box::from).collect();
        let Builder { sentences, keys, words, .. } = builder;
        let (word_counts, word_pages) = count_words(&sentences, &keys, vocabulary.len());
        Text {
            language,
            size: documents.iter().map(|document| document.size()).sum(),
            suffixes: Suffixes::new(&keys, word_counts.iter().map(|count| count.f)),
            readings: OnceLock::new(),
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

    fn in_order(&self) -> Vec<&str> {
        let mut strings = vec![""; self.0.len()];
        self.0.iter().for_each(|(string, &number)| strings[number as usize] = string);
        strings
    }
}

#[derive(Default)]
struct Builder<'a> {
    sentences: Vec<Sentence>,
    keys: Vec<Key>,
    words: Vec<Word>,
    unsorted_keys: Numbering<'a>,
    forms: Numbering<'a>,
    shapes: Vec<Shape>,
}

impl<'a> Builder<'a> {
    fn add(
        &mut self,
        document: u32,
        ParsedDocument { parsed, .. }: &'a ParsedDocument,
        patterns: &Patterns,
    ) {
        let mut key_of = vec![None; parsed.strings.len()];
        let mut form_of = vec![None; parsed.strings.len()];
        let mut first_token = 0;
        for tokens in parsed.sentences() {
            let (start, sentence) = (self.keys.len(), self.sentences.len() as u32);
            for (index, token) in tokens.iter().enumerate() {
                let Token { tag, relation, head: parent, .. } = *token;

                let keyed =
                    if patterns.is_keyed_by_lemma(tag) { token.lemma } else { token.form } as usize;
                let new_key =
                    || Key::new(self.unsorted_keys.number(fold(&parsed.strings[keyed])) as usize);
                self.keys.push(*key_of[keyed].get_or_insert_with(new_key));
                let new_form = || self.number_form(parsed.form(token), patterns);
                let form = *form_of[token.form as usize].get_or_insert_with(new_form);
                let shape = self.shapes[form as usize];
                let glued = index > 0 && tokens[index - 1].end == token.start;
                self.words.push(Word {
                    form,
                    sentence,
                    parent,
                    depth: 0,
                    tag,
                    relation,
                    shape,
                    glued,
                });
            }
            set_depths(&mut self.words[start..]);
            let span = start as u32..self.keys.len() as u32;
            self.sentences.push(Sentence { span, document, first_token });
            first_token += tokens.len() as u32;
            self.keys.push(END);
            self.words.push(Word { sentence, ..END_WORD });
        }
    }

    fn number_form(&mut self, form: &'a str, patterns: &Patterns) -> u32 {
        let number = self.forms.number(form.into());
        if number as usize == self.shapes.len() {
            self.shapes.push(Shape::of(form, patterns));
        }
        number
    }

    /// Renumbers the keys alphabetically, so that nothing depends on the documents' order.
    fn sort_keys(&mut self) -> Vocabulary {
        let mut sorted: Vec<(&str, usize)> =
            self.unsorted_keys.in_order().into_iter().zip(0..).collect();
        sorted.sort_unstable();
        let mut renumbered = vec![END; sorted.len()];
        sorted
            .iter()
            .zip(Key::all(sorted.len()))
            .for_each(|(&(_, old), new)| renumbered[old] = new);
        for key in self.keys.iter_mut().filter(|key| **key != END) {
            *key = renumbered[*key];
        }
        Vocabulary::from_sorted(sorted.iter().map(|&(word, _)| word))
    }
}

const END_WORD: Word = Word {
    form: 0,
    sentence: 0,
    parent: 0,
    depth: 0,
    tag: Tag::Punct,
    relation: Relation::Punct,
    shape: Shape::Noise,
    glued: false,
};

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

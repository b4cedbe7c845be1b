//! Lemmas. Those of nouns are the keys of terms, so they must hold for words that no list has.

mod capitals;
pub(crate) mod edits;
mod nouns;
mod verbs;

use rustc_hash::FxHashMap;

use crate::bytes::{FormatError, Reader};
use crate::model::table::Table;
use crate::model::word::Case;
use crate::rules::{Rules, Suffixes};
use crate::segment::is_address;
use crate::spelling::Vocabulary;
use crate::{Tag, hash};
use edits::Edits;

pub(crate) struct Lemmatiser {
    /// The treebank's lemmas for the words that the method gets wrong.
    exceptions: FxHashMap<u64, Box<str>>,
    method: Method,
}

enum Method {
    Suffixes(Box<Suffixes>),
    Edits(Edits, edits::Weights),
}

impl Lemmatiser {
    /// Reads lines of tag, lower-case form and lemma, parted by tabs, and then any edits.
    pub(crate) fn read(reader: &mut Reader, rules: &Rules) -> Result<Self, FormatError> {
        let exception = |line: &str| {
            let (key, lemma) = line.rsplit_once('\t').ok_or(FormatError::Damaged)?;
            Ok((hash::text(&[key]), lemma.into()))
        };
        let exceptions =
            reader.text()?.lines().map(exception).collect::<Result<_, FormatError>>()?;
        let method = match &rules.suffixes {
            Some(suffixes) => Method::Suffixes(Box::new(suffixes.clone())),
            None => Method::Edits(postcard::from_bytes(reader.block()?)?, Table::read(reader)?),
        };
        Ok(Self { exceptions, method })
    }

    pub(crate) fn lemma(&self, form: &str, tag: Tag, vocabulary: &Vocabulary) -> String {
        match &self.method {
            _ if is_address(form) => form.to_owned(),
            Method::Suffixes(suffixes) => self.by_suffixes(form, tag, suffixes, vocabulary),
            Method::Edits(edits, weights) => {
                capitals::lemma(form, tag, vocabulary.lexicon, |word, tag| {
                    self.exception(word, tag)
                        .unwrap_or_else(|| edits.lemma(word, tag, weights, vocabulary))
                })
            }
        }
    }

    fn exception(&self, lower: &str, tag: Tag) -> Option<String> {
        self.exceptions.get(&hash::text(&[tag.name(), "\t", lower])).map(|lemma| lemma.to_string())
    }

    fn by_suffixes(
        &self,
        form: &str,
        tag: Tag,
        suffixes: &Suffixes,
        vocabulary: &Vocabulary,
    ) -> String {
        if matches!(tag, Tag::Noun | Tag::Propn) {
            return nouns::lemma(form, tag, suffixes, vocabulary);
        }
        let lower = form.to_lowercase();
        if let Some(lemma) = self.exception(&lower, tag) {
            return lemma;
        }
        match tag {
            Tag::Verb => verbs::infinitive(&lower, suffixes, vocabulary),
            Tag::Num => lower.replace(',', ""),
            Tag::Adj
                if Case::of(form) == Case::Capitalised
                    && vocabulary.lexicon.get(&[&lower]).is_name() =>
            {
                form.to_owned()
            }
            _ => lower,
        }
    }
}

impl Suffixes {
    /// Takes the regular suffix, in any of its spellings, off a lower-case word.
    fn stem(&self, word: &str, vocabulary: &Vocabulary) -> String {
        let short = word.strip_suffix(&self.regular).unwrap_or(word);
        let respelled = self.spellings.iter().find_map(|(ending, stem_end, wins_tie)| {
            Some(([word.strip_suffix(ending)?, stem_end].concat(), *wins_tie))
        });
        let Some((other, wins_tie)) = respelled.filter(|_| word.len() > 4) else {
            return short.to_owned();
        };
        let (short_weight, other_weight) =
            (vocabulary.weight(&[short]), vocabulary.weight(&[&other]));
        let takes_other = other_weight > short_weight || other_weight == short_weight && wins_tie;
        if takes_other { other } else { short.to_owned() }
    }

    fn is_vowel(&self, letter: char) -> bool {
        self.vowels.contains(letter)
    }

    fn has_vowel(&self, word: &str) -> bool {
        word.contains(|letter| self.is_vowel(letter))
    }
}

/// The word with the first ending of the pair replaced by the second.
pub(crate) fn replace_ending(word: &str, [old, new]: &[String; 2]) -> Option<String> {
    Some([word.strip_suffix(old)?, new].concat())
}

/// Writes a lemma with its form's capitals.
fn recase(lemma: &str, form: &str) -> String {
    let capitals = form.chars().map(char::is_uppercase).chain(std::iter::repeat(false));
    let recase = |(letter, capital): (char, bool)| match letter.to_uppercase().next() {
        Some(upper) if capital => upper,
        _ => letter,
    };
    lemma.chars().zip(capitals).map(recase).collect()
}

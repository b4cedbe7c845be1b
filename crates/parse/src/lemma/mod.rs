//! Lemmas. Those of nouns are the keys of terms, so they come from rules that suit any subject.

mod nouns;
mod verbs;

use rustc_hash::FxHashMap;

use crate::bytes::{FormatError, Reader};
use crate::model::word::Case;
use crate::spelling::Vocabulary;
use crate::{Tag, hash};

/// The treebank's lemmas for the words, other than nouns, that the rules get wrong.
#[derive(Default)]
pub(crate) struct Lemmatiser {
    exceptions: FxHashMap<u64, Box<str>>,
}

impl Lemmatiser {
    /// Reads lines of tag, lower-case form and lemma, parted by tabs.
    pub(crate) fn read(reader: &mut Reader) -> Result<Self, FormatError> {
        let exception = |line: &str| {
            let (key, lemma) = line.rsplit_once('\t').ok_or(FormatError::Damaged)?;
            Ok((hash::text(&[key]), lemma.into()))
        };
        Ok(Self { exceptions: reader.text()?.lines().map(exception).collect::<Result<_, _>>()? })
    }

    pub(crate) fn lemma(&self, form: &str, tag: Tag, vocabulary: &Vocabulary) -> String {
        if matches!(tag, Tag::Noun | Tag::Propn) {
            return nouns::lemma(form, tag, vocabulary);
        }
        let lower = form.to_lowercase();
        if let Some(lemma) = self.exceptions.get(&hash::text(&[tag.name(), "\t", &lower])) {
            return lemma.to_string();
        }
        match tag {
            Tag::Verb => verbs::infinitive(&lower, vocabulary),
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

/// Takes the -s, -es or -ies off a lower-case word.
fn without_s(word: &str, vocabulary: &Vocabulary) -> String {
    let short = word.strip_suffix('s').unwrap_or(word);
    let Some(root) = short.strip_suffix('e').filter(|root| root.len() > 2) else {
        return short.to_owned();
    };
    let (other, by_default) = match root.strip_suffix('i') {
        Some(root) => (format!("{root}y"), true),
        None if ends_with_any(root, &["ss", "x", "zz", "ch", "sh", "o"]) => (root.to_owned(), true),
        None if root.ends_with(['s', 'z']) => (root.to_owned(), false),
        None => return short.to_owned(),
    };
    let (short_weight, other_weight) = (vocabulary.weight(&[short]), vocabulary.weight(&[&other]));
    let takes_other = other_weight > short_weight || other_weight == short_weight && by_default;
    if takes_other { other } else { short.to_owned() }
}

fn ends_with_any(word: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| word.ends_with(ending))
}

fn is_vowel(letter: char) -> bool {
    "aeiouy".contains(letter)
}

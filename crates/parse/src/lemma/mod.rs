//! Lemmas. Those of nouns are the keys of terms, so they come from rules that suit any subject.

mod nouns;
mod verbs;

use rustc_hash::FxHashMap;

use crate::bytes::{FormatError, Reader};
use crate::model::word::Case;
use crate::rules::Suffixes;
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
        Ok(Self {
            exceptions: reader
                .text()?
                .lines()
                .map(exception)
                .collect::<Result<_, FormatError>>()?,
        })
    }

    pub(crate) fn lemma(&self, form: &str, tag: Tag, vocabulary: &Vocabulary) -> String {
        let Some(suffixes) = &vocabulary.lexicon.rules.suffixes else { return form.to_owned() };
        if matches!(tag, Tag::Noun | Tag::Propn) {
            return nouns::lemma(form, tag, suffixes, vocabulary);
        }
        let lower = form.to_lowercase();
        if let Some(lemma) = self.exceptions.get(&hash::text(&[tag.name(), "\t", &lower])) {
            return lemma.to_string();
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

//! How a language's sentences define a term: `languages/CODE/definitions.toml`, whose English copy
//! explains the notation.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use serde::Deserialize;
use termsift_parse::Tag;
use termsift_rank::plain;

/// The most words that `…` stands for.
const LONGEST_GAP: usize = 6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesFile {
    pointers: String,
    opinions: String,
    words: BTreeMap<String, String>,
    patterns: Vec<(f32, String)>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum RulesError {
    #[error(transparent)]
    Toml(#[from] toml::de::Error),
    #[error("the pattern \"{0}\" must have TERM once")]
    NoTerm(String),
    #[error("there is no list of words called \"{0}\"")]
    UnknownList(String),
}

/// The default has no patterns, and so finds no definition.
#[derive(Default)]
pub(crate) struct DefinitionRules {
    /// Words that point outside their sentence.
    pub pointers: HashSet<String>,
    /// Words that judge a thing, where a definition would describe it.
    pub opinions: HashSet<String>,
    patterns: Vec<Pattern>,
}

/// A token, as the patterns see it.
pub(crate) struct Word<'a> {
    pub form: &'a str,
    /// In lower case.
    pub plain: Cow<'a, str>,
    pub tag: Tag,
}

impl<'a> Word<'a> {
    pub(crate) fn new(form: &'a str, tag: Tag) -> Self {
        let is_plain = form.bytes().all(|byte| byte.is_ascii_lowercase());
        Self { form, plain: if is_plain { form.into() } else { plain(form).into() }, tag }
    }
}

struct Pattern {
    weight: f32,
    /// Outwards from the term.
    before: Vec<Element>,
    after: Vec<Element>,
}

enum Element {
    One(Vec<Choice>),
    Optional(Vec<Choice>),
    /// It takes no word.
    Not(Vec<Choice>),
    Gap,
}

enum Choice {
    /// In any letter case.
    Word(String),
    Capitalised(String),
    Tag(Tag),
    /// The start or the end of the sentence.
    Edge,
}

impl DefinitionRules {
    pub(crate) fn from_toml(text: &str) -> Result<Self, RulesError> {
        let RulesFile { pointers, opinions, words, patterns } = toml::from_str(text)?;
        let set = |list: String| list.split_whitespace().map(plain).collect();
        let patterns = patterns.iter().map(|(weight, text)| Pattern::new(*weight, text, &words));
        Ok(Self {
            pointers: set(pointers),
            opinions: set(opinions),
            patterns: patterns.collect::<Result<_, _>>()?,
        })
    }

    /// The weight of the best pattern that fits around these words of a sentence.
    pub(crate) fn weight(&self, words: &[Word], term: Range<usize>) -> Option<f32> {
        let before: Vec<&Word> = words[..term.start].iter().rev().collect();
        let after: Vec<&Word> = words[term.end..].iter().collect();
        let past_brackets = bracket_length(after.iter().copied());
        let fitting = self.patterns.iter().filter(|pattern| {
            fits(&pattern.before, &before)
                && (fits(&pattern.after, &after) || fits(&pattern.after, &after[past_brackets..]))
        });
        fitting.map(|pattern| pattern.weight).reduce(f32::max)
    }
}

impl Pattern {
    fn new(weight: f32, text: &str, lists: &BTreeMap<String, String>) -> Result<Self, RulesError> {
        let [before, after] = text.split("TERM").collect::<Vec<_>>()[..] else {
            return Err(RulesError::NoTerm(text.into()));
        };
        let element = |text| Element::new(text, lists);
        Ok(Self {
            weight,
            before: before.split_whitespace().rev().map(element).collect::<Result<_, _>>()?,
            after: after.split_whitespace().map(element).collect::<Result<_, _>>()?,
        })
    }
}

impl Element {
    fn new(text: &str, lists: &BTreeMap<String, String>) -> Result<Self, RulesError> {
        let choices = |text: &str| {
            let mut choices = Vec::new();
            for part in text.split('|') {
                let list = match part.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')) {
                    Some(name) => lists.get(name).ok_or(RulesError::UnknownList(name.into()))?,
                    None => part,
                };
                choices.extend(list.split_whitespace().map(Choice::new));
            }
            Ok::<_, RulesError>(choices)
        };
        Ok(match (text.strip_prefix('!'), text.strip_suffix('?')) {
            _ if text == "…" => Self::Gap,
            (Some(rest), _) => Self::Not(choices(rest)?),
            (_, Some(rest)) => Self::Optional(choices(rest)?),
            _ => Self::One(choices(text)?),
        })
    }
}

impl Choice {
    fn new(text: &str) -> Self {
        match Tag::ALL.iter().find(|tag| tag.name() == text) {
            Some(&tag) => Self::Tag(tag),
            None if text == "^" || text == "$" => Self::Edge,
            None if text.starts_with(char::is_uppercase) => Self::Capitalised(plain(text)),
            None => Self::Word(plain(text)),
        }
    }

    /// The words that are left, if it fits the first of them.
    fn take<'a, 'w>(&self, words: &'a [&'a Word<'w>]) -> Option<&'a [&'a Word<'w>]> {
        let first = |test: &dyn Fn(&Word) -> bool| words.split_first().filter(|it| test(it.0));
        let (_, rest) = match self {
            Self::Word(text) => first(&|word| word.plain == *text),
            Self::Capitalised(text) => {
                first(&|word| word.plain == *text && word.form.starts_with(char::is_uppercase))
            }
            Self::Tag(tag) => first(&|word| word.tag == *tag),
            Self::Edge => return is_margin(words).then_some(&[]),
        }?;
        Some(rest)
    }
}

/// How many of the words an opening bracket holds, with its ends. An abbreviation or a gloss may
/// stand so between a term and its verb.
pub(crate) fn bracket_length<'a>(words: impl Iterator<Item = &'a Word<'a>>) -> usize {
    let mut depth = 0;
    for (at, word) in words.enumerate() {
        depth += i32::from(word.form == "(") - i32::from(word.form == ")");
        if depth <= 0 {
            return if at == 0 { 0 } else { at + 1 };
        }
    }
    0
}

/// Whether the words are no more than a full stop, a bullet, or an item's number or letter.
fn is_margin(words: &[&Word]) -> bool {
    let letters = |word: &&Word| word.form.chars().filter(|it| it.is_alphabetic()).count();
    let is_bracketed = words.iter().any(|word| word.form == ")");
    words.len() <= 3 && words.iter().map(letters).sum::<usize>() <= usize::from(is_bracketed)
}

fn fits(elements: &[Element], words: &[&Word]) -> bool {
    let Some((element, rest)) = elements.split_first() else { return true };
    let one_of = |choices: &[Choice]| {
        choices.iter().filter_map(|choice| choice.take(words)).any(|words| fits(rest, words))
    };
    match element {
        Element::One(choices) => one_of(choices),
        Element::Optional(choices) => one_of(choices) || fits(rest, words),
        Element::Not(choices) => {
            choices.iter().all(|choice| choice.take(words).is_none()) && fits(rest, words)
        }
        Element::Gap => (0..=LONGEST_GAP.min(words.len())).any(|skip| fits(rest, &words[skip..])),
    }
}

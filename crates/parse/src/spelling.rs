//! A token's form: its text without the accidents of typesetting.

use std::borrow::Cow;

use rustc_hash::FxHashSet;
use unicode_normalization::char::compose;

use crate::hash;
use crate::lexicon::{Lexicon, LexiconEntry};

pub(crate) const SOFT_HYPHEN: char = '\u{ad}';

/// Bounds the search for the accents of a word in capitals.
const MOST_SPELLINGS: usize = 256;

pub(crate) fn is_hyphen(character: char) -> bool {
    matches!(character, '-' | '\u{2010}' | '\u{2011}')
}

pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character, SOFT_HYPHEN | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub(crate) fn is_trade_mark(character: char) -> bool {
    matches!(character, '®' | '™' | '℠')
}

/// Which words exist: in the language, or in the run at hand.
pub(crate) struct Vocabulary<'a> {
    pub lexicon: &'a Lexicon,
    run: FxHashSet<u64>,
    /// Empty where neither edits nor compounds ask for it.
    lower_case_run: FxHashSet<u64>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Attestation {
    pub entry: LexiconEntry,
    pub in_run: bool,
}

impl<'a> Vocabulary<'a> {
    pub(crate) fn new(lexicon: &'a Lexicon, spellings: &[String]) -> Self {
        let run = spellings.iter().map(|word| hash::text(&[word])).collect();
        let is_needed = lexicon.rules.suffixes.is_none() || lexicon.rules.compounds.is_some();
        let lower_case = spellings.iter().take_while(|_| is_needed).map(|word| word.to_lowercase());
        let lower_case_run = lower_case.map(|word| hash::text(&[&word])).collect();
        Self { lexicon, run, lower_case_run }
    }

    /// Whether the run has the word that the parts spell, in just that letter case.
    pub(crate) fn in_run(&self, parts: &[&str]) -> bool {
        self.run.contains(&hash::text(parts))
    }

    /// What the lexicon says of the lower-case word that the parts spell, and whether the run has
    /// it in any letter case.
    pub(crate) fn attest(&self, parts: &[&str]) -> Attestation {
        let hash = hash::text(parts);
        let in_run = self.lower_case_run.contains(&hash);
        Attestation { entry: self.lexicon.by_hash(hash), in_run }
    }

    /// The word with the accents that its capitals were typed without, if that is the likelier word.
    pub(crate) fn accented<'w>(&self, form: &'w str) -> Cow<'w, str> {
        let pairs = &self.lexicon.rules.writing.unaccented_capitals;
        if pairs.is_empty() || form.len() <= 3 || !form.starts_with(char::is_uppercase) {
            return form.into();
        }
        let mut spellings = vec![form.to_owned()];
        // From the end, so that an accent moves no letter that is still to come.
        for (at, _) in form.rmatch_indices(char::is_uppercase) {
            let earlier = spellings.len();
            for [bare, accented] in pairs.iter().filter(|[bare, _]| form[at..].starts_with(bare)) {
                for index in (0..earlier).take(MOST_SPELLINGS.saturating_sub(spellings.len())) {
                    let rest = &spellings[index][at + bare.len()..];
                    spellings.push([&form[..at], accented, rest].concat());
                }
            }
        }
        if spellings.len() == 1 {
            return form.into();
        }
        let likeliest =
            spellings.into_iter().rev().max_by_key(|word| self.weight(&[&word.to_lowercase()]));
        likeliest.map_or(form.into(), Cow::Owned)
    }

    /// How sure it is that the lower-case parts spell a word; 0 if nothing says so.
    pub(crate) fn weight(&self, parts: &[&str]) -> u8 {
        self.lexicon.get(parts).frequency.saturating_add(if self.in_run(parts) { 4 } else { 0 })
    }

    /// Closes each break that [`plain`] left in a word, with or without its hyphen.
    pub(crate) fn mend(&self, word: &str) -> String {
        let mut pieces = word.split("-\n");
        let mut mended = pieces.next().unwrap_or_default().to_owned();
        let mut left = word.split("-\n");
        for right in pieces {
            if self.keeps_hyphen(left.next().unwrap_or_default(), right) {
                mended.push('-');
            }
            mended.push_str(right);
        }
        mended
    }

    fn keeps_hyphen(&self, before: &str, after: &str) -> bool {
        let left = before.rsplit('-').next().unwrap_or(before);
        let right = after.split('-').next().unwrap_or(after);
        let (lower_left, lower_right) = (left.to_lowercase(), right.to_lowercase());
        let rules = &self.lexicon.rules;
        let plural = rules.families.plural.iter().next().unwrap_or_default();
        let singular = lower_right.strip_suffix(plural).unwrap_or(&lower_right);
        let in_run = |joint: &str| {
            self.in_run(&[before, joint, after])
                || ["", plural].iter().any(|end| self.in_run(&[&lower_left, joint, singular, end]))
        };
        if in_run("") != in_run("-") {
            return in_run("-");
        }
        let changes_case =
            left.ends_with(char::is_lowercase) != right.starts_with(char::is_lowercase);
        if changes_case || left.ends_with(char::is_numeric) || right.starts_with(char::is_numeric) {
            return true;
        }
        let frequency = |joint: &str| {
            let with = |right| self.lexicon.get(&[&lower_left, joint, right]).frequency;
            with(&lower_right).max(with(singular))
        };
        if frequency("") != frequency("-") {
            return frequency("-") > frequency("");
        }
        let is_word = |part: &str| part.len() > 2 && self.weight(&[part]) > 3;
        let is_affix = rules.words.prefixes.has(&lower_left)
            || [&lower_right, singular].iter().any(|end| rules.words.suffixes.has(end));
        rules.compounds.is_none() && !is_affix && is_word(&lower_left) && is_word(&lower_right)
    }
}

/// Text in the spelling that tokens' forms have, with one space between its words.
pub fn tidy(text: &str) -> String {
    text.replace(is_trade_mark, "").split_whitespace().map(plain).collect::<Vec<_>>().join(" ")
}

/// Spells out ligatures, composes accents, drops invisible and trade-mark signs, and has one hyphen and one apostrophe.
/// A hyphen at which the word was broken is left as `-\n`.
pub(crate) fn plain(token: &str) -> String {
    if token.bytes().all(|byte| byte.is_ascii_graphic()) {
        return token.to_owned();
    }
    if !token.contains(char::is_alphabetic) {
        return token.replace('’', "'");
    }
    let mut plain = String::with_capacity(token.len());
    for character in token.chars() {
        match character {
            'ﬀ' => plain.push_str("ff"),
            'ﬁ' => plain.push_str("fi"),
            'ﬂ' => plain.push_str("fl"),
            'ﬃ' => plain.push_str("ffi"),
            'ﬄ' => plain.push_str("ffl"),
            'ﬅ' | 'ﬆ' => plain.push_str("st"),
            '’' => plain.push('\''),
            _ if is_hyphen(character) || character == '–' => plain.push('-'),
            _ if character.is_whitespace() && plain.ends_with('-') => plain.push('\n'),
            _ if character.is_whitespace()
                || is_invisible(character)
                || is_trade_mark(character) => {}
            '\u{300}'..='\u{36f}' => {
                let letter = plain.pop();
                match letter.and_then(|letter| compose(letter, character)) {
                    Some(accented) => plain.push(accented),
                    None => plain.extend(letter.into_iter().chain([character])),
                }
            }
            _ => plain.push(character),
        }
    }
    plain
}

//! What the classifiers know of a word, worked out once for each spelling.

use super::equations::Role;
use super::family::family;
use crate::Tag;
use crate::compounds::head_start;
use crate::hash::{atom, combine};
use crate::lexicon::{Lexicon, LexiconEntry, fold};
use crate::segment::is_address;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Case {
    NoLetters,
    Lower,
    Capitalised,
    Upper,
    /// As in pH or HbA1c.
    Mixed,
}

impl Case {
    pub(crate) fn of(word: &str) -> Self {
        let capitals = word.chars().filter(|letter| letter.is_uppercase()).count();
        match (capitals, word.contains(char::is_lowercase)) {
            (0, false) => Self::NoLetters,
            (0, true) => Self::Lower,
            (1, _) if word.starts_with(char::is_uppercase) => Self::Capitalised,
            (_, false) => Self::Upper,
            (_, true) => Self::Mixed,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Word {
    /// The folded spelling, or [`Word::RARE`] if the model has no weights for it.
    pub id: u32,
    /// Its last one to four characters.
    pub suffixes: [u32; 4],
    /// Its first three characters, or what stands before its first hyphen.
    pub prefix: u32,
    /// What follows its last hyphen, a rare compound's head, or else `id`.
    pub last_part: u32,
    /// Its runs of letters, digits and marks, in any letter case.
    pub shape: u32,
    /// Its inflection, and which others the lexicon has for the same stem.
    pub family: u32,
    /// The entry of that stem.
    pub stem: LexiconEntry,
    /// The same for a singular and its plural.
    pub stem_id: u32,
    pub entry: LexiconEntry,
    pub case: Case,
    /// Long enough to have a capital in any heading in title case.
    pub is_long: bool,
    pub looks_plural: bool,
    pub role: Role,
    /// A bit for each tag that it can have.
    pub tags: u32,
    pub may_open_phrase: bool,
    /// Whether a rule has settled its tag, and it is its own lemma.
    pub is_fixed: bool,
}

/// What lies beyond either end of a sentence.
pub(crate) static EDGE: Word = Word {
    id: 0,
    suffixes: [0; 4],
    prefix: 0,
    last_part: 0,
    shape: 0,
    family: 0,
    stem: NO_ENTRY,
    stem_id: 0,
    entry: NO_ENTRY,
    case: Case::NoLetters,
    is_long: false,
    looks_plural: false,
    role: Role::None,
    tags: 0,
    may_open_phrase: false,
    is_fixed: false,
};
const NO_ENTRY: LexiconEntry = LexiconEntry {
    frequency: 0,
    capitals: 0,
    coarse: u8::MAX,
    fine: u8::MAX,
    usage: 0,
    trained: 0,
    tags: [u8::MAX; 2],
    edit: 0,
};

impl Word {
    pub(crate) const RARE: u32 = 1;

    pub(crate) fn new(form: &str, lexicon: &Lexicon) -> Self {
        let folded = fold(form);
        let parts = folded.split('-').next().zip(folded.rsplit_once('-'));
        let (first, last) = match parts {
            Some((first, (_, last))) if !first.is_empty() && !last.is_empty() => (first, last),
            _ => (&folded[..folded.ceil_char_boundary(3)], &*folded),
        };
        // A word that only the word list has is in no class.
        let is_familiar = |entry: LexiconEntry| entry.frequency > 2 && entry.coarse > 0;
        let head = (!is_familiar(lexicon.get(&[last]))).then(|| head_start(last, lexicon));
        let last = &last[head.flatten().unwrap_or(0)..];
        let (whole, last_entry) = (lexicon.get(&[&folded]), lexicon.get(&[last]));
        let id =
            |text, entry: LexiconEntry| if entry.trained == 1 { atom(text) } else { Self::RARE };
        let (family, stem) = family(last, lexicon);
        let families = &lexicon.rules.families;
        let singular = families.plural.iter().find_map(|ending| folded.strip_suffix(ending));
        let mut starts = folded.char_indices().rev().map(|(start, _)| start);
        Self {
            id: id(&folded, whole),
            suffixes: std::array::from_fn(|_| atom(&folded[starts.next().unwrap_or(0)..])),
            prefix: atom(first),
            last_part: id(last, last_entry),
            shape: if is_address(form) { 1 } else { shape(&folded) },
            family,
            stem,
            stem_id: atom(singular.unwrap_or(&folded)),
            entry: if is_familiar(whole) || last_entry.coarse == 0 { whole } else { last_entry },
            case: Case::of(form),
            is_long: folded.len() > 3,
            looks_plural: families.plural.has_ending_of(&folded)
                && !families.not_plural.has_ending_of(&folded),
            role: Role::of(&folded, whole, lexicon),
            tags: possible_tags(&folded),
            may_open_phrase: may_open_phrase(form, lexicon),
            is_fixed: false,
        }
    }

    pub(super) fn fix(&mut self, tag: Tag) {
        (self.tags, self.is_fixed) = (1 << tag as u32, true);
    }
}

/// Makes a symbol of each letter or two that stands beside an operator.
pub(crate) fn mark_variables(sentence: &mut [Word]) {
    for at in 1..sentence.len() {
        match (sentence[at - 1].role, sentence[at].role) {
            (Role::Variable, Role::Operator) => sentence[at - 1].tags = 1 << Tag::Sym as u32,
            (Role::Operator, Role::Variable) => sentence[at].tags = 1 << Tag::Sym as u32,
            _ => {}
        }
    }
}

fn shape(folded: &str) -> u32 {
    let kind = |character: char| if character.is_alphabetic() { 'a' } else { character };
    let mut shape = u32::from(folded.chars().nth(1).is_none());
    let mut last = ' ';
    for kind in folded.chars().take(24).map(kind) {
        if kind != last {
            shape = combine([shape, kind.into()]);
        }
        last = kind;
    }
    shape
}

/// The treebank has few symbols and no citations, so the tagger cannot be left to guess at them.
fn possible_tags(folded: &str) -> u32 {
    let bits = |tags: &[Tag]| tags.iter().map(|&tag| 1 << tag as u32).sum::<u32>();
    if folded.starts_with(['[', '(']) {
        bits(&[Tag::Punct])
    } else if folded.contains(char::is_alphabetic) {
        bits(Tag::ALL) - bits(&[Tag::Punct])
    } else if folded.contains(char::is_numeric) {
        // Some languages write an ordinal with a full stop.
        bits(if folded.ends_with('.') { &[Tag::Num, Tag::Adj] } else { &[Tag::Num] })
    } else if matches!(folded, "&" | "'" | "@" | "/" | "+" | "-") {
        bits(&[Tag::Punct, Tag::Sym, Tag::Cconj, Tag::Part, Tag::Adp])
    } else if matches!(folded, "%" | "$") {
        bits(&[Tag::Sym])
    } else if folded.is_ascii() {
        bits(&[Tag::Punct, Tag::Sym])
    } else {
        bits(&[Tag::Sym])
    }
}

/// Whether a rule that fixes tags may start at a word.
fn may_open_phrase(form: &str, lexicon: &Lexicon) -> bool {
    is_initial(form) || lexicon.rules.words.tagged.iter().any(|phrase| phrase.words()[0].0 == form)
}

pub(super) fn is_initial(form: &str) -> bool {
    matches!(form.as_bytes(), [b'A'..=b'Z', b'.'])
}

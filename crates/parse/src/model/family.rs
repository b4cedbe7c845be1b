//! What a word's relatives in the lexicon say of its part of speech.

use crate::endings::without_ending;
use crate::hash::{atom, combine, extend};
use crate::lexicon::{Lexicon, LexiconEntry};

/// A feature for the word's inflection and the others that its stem has, and that stem's entry.
pub(super) fn family(word: &str, lexicon: &Lexicon) -> (u32, LexiconEntry) {
    let rules = &lexicon.rules.families;
    let frequency = |parts: &[&str]| lexicon.get(parts).frequency;
    let inflected = rules.inflections.iter().find_map(|(ending, stem_ends)| {
        let root = without_ending(word, ending).filter(|root| root.len() > 1)?;
        Some((&**ending, root, stem_ends.iter().max_by_key(|end| frequency(&[root, end]))?))
    });
    let bare =
        || rules.stem_endings.iter().find_map(|end| Some(("", word.strip_suffix(end)?, end)));
    let (ending, root, end) = inflected.or_else(bare).unwrap_or(("", word, ""));
    let stem = lexicon.get(&[root, end]);
    let doubled = &root[root.floor_char_boundary(root.len().saturating_sub(1))..];
    let verbal = rules.verbal.iter().map(|[dropped, added]| match &**dropped {
        "" => frequency(&[root, added]).max(frequency(&[root, doubled, added])),
        dropped => frequency(&[root.trim_end_matches(dropped), added]),
    });
    let verbal = verbal.max().unwrap_or(0);
    // Frequencies are logarithms, so a difference is a ratio.
    let beside_stem = match stem.frequency.saturating_sub(verbal) {
        _ if verbal == 0 => 0,
        0 | 1 => 1,
        2 | 3 => 2,
        _ => 3,
    };
    let derived = rules.derived.iter().map(|suffix| u32::from(frequency(&[root, end, suffix]) > 0));
    (derived.fold(combine([atom(ending), stem.is_known().into(), beside_stem]), extend), stem)
}

//! Tags that a rule settles, where the treebanks have too few examples.

use super::word::{Case, Word, is_initial};
use crate::Tag;
use crate::lexicon::Lexicon;

/// Words from this frequency up are never the second word of a species' name.
const EVERYDAY: u8 = 9;

/// Tags the language's listed phrases, and names of species such as "C. difficile".
pub(crate) fn fix_tags<'a>(
    sentence: &mut [Word],
    form: impl Fn(usize) -> &'a str,
    lexicon: &Lexicon,
) {
    for at in 0..sentence.len() {
        if !sentence[at].may_open_phrase {
            continue;
        }
        let rest = &mut sentence[at..];
        let mut phrases = lexicon.rules.words.tagged.iter().map(|phrase| phrase.words());
        let listed = phrases.find(|words| {
            words.len() <= rest.len() && (at..).zip(*words).all(|(at, word)| form(at) == word.0)
        });
        if let Some(listed) = listed {
            rest.iter_mut().zip(listed).for_each(|(word, &(_, tag))| word.fix(tag));
        } else if let [genus, species, ..] = rest
            && is_initial(form(at))
            && species.case == Case::Lower
            && species.is_long
            && species.entry.frequency < EVERYDAY
        {
            genus.fix(Tag::Propn);
            species.fix(Tag::Propn);
        }
    }
}

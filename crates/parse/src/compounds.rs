//! Takes apart the compounds of a language that writes them as one word.

use std::cmp::Reverse;

use crate::Tag;
use crate::endings::without_ending;
use crate::lexicon::{Lexicon, LexiconEntry};
use crate::rules::Compounds;
use crate::spelling::{Attestation, Vocabulary};

/// In bytes. The longest also bounds the search.
const SHORTEST_PART: usize = 3;
const LONGEST_COMPOUND: usize = 60;
const EVERYDAY: u8 = 7;
/// How many modifiers may stand before a head, where no two of them make a known word.
const MOST_MODIFIERS: usize = 3;

/// Where the known word that ends a folded word starts: after the likeliest modifier, or else as
/// early as can be. It inflects as the whole does.
pub(crate) fn head_start(word: &str, lexicon: &Lexicon) -> Option<usize> {
    let links = &lexicon.rules.compounds.as_ref()?.links;
    let frequency = |parts: &[&str]| lexicon.get(parts).frequency;
    let scored = cuts(word).filter_map(|cut| {
        let (front, head) = word.split_at(cut);
        let own = (head.len() > SHORTEST_PART).then(|| frequency(&[head]));
        let own = own.filter(|&own| own >= least_frequency(head))?;
        let stems =
            links.iter().filter_map(|[link, ending]| Some([without_ending(front, link)?, ending]));
        let modifier = stems
            .map(|stem| frequency(&stem))
            .max()
            .filter(|&other| other >= least_frequency(front));
        Some((modifier.map(|modifier| modifier.saturating_add(own)), Reverse(cut)))
    });
    scored.max().map(|(_, Reverse(cut))| cut)
}

/// The lower-case lemmas of a compound's parts, its head last. Other words have none.
pub(crate) fn parts(lemma: &str, tag: Tag, vocabulary: &Vocabulary) -> Vec<String> {
    let (Some(rules), Tag::Noun | Tag::Propn | Tag::Adj) =
        (&vocabulary.lexicon.rules.compounds, tag)
    else {
        return Vec::new();
    };
    let mut parts = Vec::new();
    let lemma = lemma.to_lowercase();
    for piece in lemma.split('-').filter(|piece| !piece.is_empty()) {
        Splitter { rules, vocabulary }.add_parts(piece, tag, &mut parts);
    }
    if parts.len() > 1 { parts } else { Vec::new() }
}

struct Splitter<'a> {
    rules: &'a Compounds,
    vocabulary: &'a Vocabulary<'a>,
}

struct Split<'a> {
    /// The sum of the parts' frequencies, which are logarithms (Koehn and Knight, 2003).
    score: u8,
    modifier: String,
    head: &'a str,
}

impl Splitter<'_> {
    fn add_parts(&self, word: &str, tag: Tag, parts: &mut Vec<String>) {
        match self.split(word, tag, MOST_MODIFIERS) {
            Some(Split { modifier, head, .. }) => {
                self.add_parts(&modifier, Tag::Noun, parts);
                self.add_parts(head, tag, parts);
            }
            None => parts.push(word.to_owned()),
        }
    }

    /// The best cut, if its parts are on average commoner than the whole.
    fn split<'w>(&self, word: &'w str, tag: Tag, modifiers: usize) -> Option<Split<'w>> {
        let known = &self.vocabulary.lexicon.rules.words;
        let whole = self.vocabulary.lexicon.get(&[word]);
        if modifiers == 0 || whole.usual_tag() == Some(Tag::Propn) && whole.frequency > 3 {
            return None;
        }
        let head_tags: &[Tag] = if tag == Tag::Adj { &[Tag::Adj, Tag::Verb] } else { &[Tag::Noun] };
        // An everyday word often starts or ends with a short one by chance.
        let is_chance =
            |cut: usize| whole.frequency >= EVERYDAY && cut.min(word.len() - cut) == SHORTEST_PART;
        let splits = cuts(word).filter(|&cut| !is_chance(cut)).filter_map(|cut| {
            let (front, head) = word.split_at(cut);
            let head_weight = self.weight(head, head_tags)?;
            if known.suffixes.has_exactly(head) || known.prefixes.has_exactly(front) {
                return None;
            }
            // A long and common head is enough, where the modifier is too technical to be known.
            let is_evident =
                modifiers == MOST_MODIFIERS && front.len().min(head.len()) > 5 && head_weight > 5;
            let unknown = || is_evident.then(|| (0, front.to_owned()));
            let (weight, modifier) = self.modifier(front, modifiers).or_else(unknown)?;
            let head_weight = if weight == 0 { 1 } else { head_weight };
            Some(Split { score: weight + head_weight, modifier, head })
        });
        splits.max_by_key(|split| split.score).filter(|split| split.score >= 2 * whole.frequency)
    }

    /// The word that the front of a compound stands for, without its linking element.
    fn modifier(&self, front: &str, modifiers: usize) -> Option<(u8, String)> {
        let unlinked = self.rules.links.iter().filter_map(|[link, ending]| {
            let stem = without_ending(front, link).filter(|stem| stem.len() >= SHORTEST_PART)?;
            if !ending.is_empty() && !self.vocabulary.lexicon.get(&[stem, ending]).is_known() {
                return None;
            }
            let word = [stem, ending].concat();
            let weight = self.weight(&word, &[Tag::Noun, Tag::Verb, Tag::Adj]).or_else(|| {
                let split = ending.is_empty().then(|| self.split(&word, Tag::Noun, modifiers - 1));
                split?.map(|_| 2)
            })?;
            // The fewer letters change, the likelier the reading.
            Some((
                weight.saturating_sub(link.len().min(1) as u8 + 2 * ending.len() as u8).max(1),
                word,
            ))
        });
        unlinked.rev().max_by_key(|(weight, _)| *weight)
    }

    /// How sure it is that a part is a lemma with one of the tags.
    fn weight(&self, part: &str, tags: &[Tag]) -> Option<u8> {
        let Attestation { entry, in_run } = self.vocabulary.attest(&[part]);
        let weight = entry.frequency.min(32) + if in_run { 4 } else { 0 };
        let fits = entry.usual_tags().any(|tag| tags.contains(&tag)) || entry.usual_tag().is_none();
        let is_word = entry.edit != 0 || part.len() > SHORTEST_PART + 1 || in_run;
        let is_inflected = entry.edit > LexiconEntry::UNCHANGED;
        (fits && is_word && weight >= least_frequency(part)).then_some(if is_inflected {
            weight / 3
        } else {
            weight
        })
    }
}

fn cuts(word: &str) -> impl Iterator<Item = usize> {
    let last =
        if word.len() > LONGEST_COMPOUND { 0 } else { word.len().saturating_sub(SHORTEST_PART) };
    (SHORTEST_PART..=last).filter(|&cut| word.is_char_boundary(cut))
}

/// Short strings are often rare words by chance.
fn least_frequency(part: &str) -> u8 {
    match part.len() {
        ..=3 => 6,
        4 => 3,
        _ => 1,
    }
}

//! Finds "long form (LF)" and "LF (long form)", after Schwartz and Hearst (2003).

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::candidates::Candidates;
use crate::ids::CandidateId;
use crate::text::{END, MAX_WORDS, Position, Text};

const LONGEST_ABBREVIATION: usize = 10;

/// For each abbreviation, the candidate that the text most often gives as its long form.
pub(super) fn long_forms(candidates: &Candidates) -> FxHashMap<CandidateId, CandidateId> {
    let text = &*candidates.text;
    let mut votes: FxHashMap<(CandidateId, CandidateId), u32> = FxHashMap::default();
    let brackets = text.vocabulary.key("(").map_or(&[][..], |key| text.places(&[key]));
    for (short, long) in brackets.iter().filter_map(|&open| definition(text, open.index())) {
        let numbers =
            candidates.number(&text.keys[short..=short]).zip(candidates.number(&text.keys[long]));
        if let Some((short, long)) = numbers.filter(|(short, long)| short != long) {
            *votes.entry((short, long)).or_default() += 1;
        }
    }
    let mut votes: Vec<_> = votes.into_iter().collect();
    // The map keeps the last of each abbreviation.
    votes.sort_unstable_by_key(|&((_, long), votes)| (votes, Reverse(long)));
    votes.into_iter().map(|(pair, _)| pair).collect()
}

fn form(text: &Text, at: usize) -> &str {
    text.keys
        .get(at)
        .filter(|&&key| key != END)
        .map_or("", |_| &text.spellings[text.words[at].form as usize])
}

/// The positions of an abbreviation and its long form, if the bracket at `open` defines one.
fn definition(text: &Text, open: usize) -> Option<(usize, std::ops::Range<usize>)> {
    let start = text.sentence_at(Position::new(open)).span.start as usize;
    let inside = (open + 1..).take(MAX_WORDS + 1).take_while(|&at| !form(text, at).is_empty());
    let close = inside.into_iter().find(|&at| matches!(form(text, at), ")" | "," | ";"))?;
    let (short, spans): (usize, Vec<_>) = match close - open {
        2 => (
            open + 1,
            (start.max(open.saturating_sub(MAX_WORDS))..open)
                .rev()
                .map(|first| first..open)
                .collect(),
        ),
        _ => (
            open.checked_sub(1).filter(|&short| short >= start)?,
            std::iter::once(open + 1..close).collect(),
        ),
    };
    let letters = letters(form(text, short), &text.language.inflection.abbreviation_plural)?;
    let words = |span: &std::ops::Range<usize>| {
        span.clone().map(|at| form(text, at)).collect::<Vec<_>>().join(" ").to_lowercase()
    };
    let fits = |span: &&std::ops::Range<usize>| {
        span.len() <= letters.len() + 3 && spells(&letters, &words(span))
    };
    // Initials are surer than letters from anywhere, and may reach further back.
    let by_initials =
        spans.iter().filter(fits).find(|span| spells(&letters, &initials(&words(span))));
    // A bracket that goes on may only give examples, so there the initials must agree.
    let by_letters = || spans.iter().find(fits).filter(|_| form(text, close) == ")");
    Some((short, by_initials.or_else(by_letters)?.clone()))
}

/// An abbreviation's letters and digits, without the ending of a plural.
fn letters(form: &str, plural: &str) -> Option<Vec<char>> {
    let is_abbreviation = form.len() <= LONGEST_ABBREVIATION
        && form.chars().filter(|letter| letter.is_uppercase()).count() >= 2;
    is_abbreviation.then(|| {
        form.strip_suffix(plural)
            .unwrap_or(form)
            .to_lowercase()
            .chars()
            .filter(|letter| letter.is_alphanumeric())
            .collect()
    })
}

fn initials(words: &str) -> String {
    words.split([' ', '-', '/']).filter_map(|word| word.chars().next()).collect()
}

/// Whether `long` starts with the first letter and has the others in order.
fn spells(letters: &[char], long: &str) -> bool {
    let mut rest = long.chars();
    long.starts_with(letters[0]) && letters.iter().all(|&letter| rest.any(|found| found == letter))
}

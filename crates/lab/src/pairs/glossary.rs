//! Scores equivalents against a bilingual glossary.

use std::collections::{HashMap, HashSet};

use termsift::internal::TermPairs;
use termsift_rank::Form;

/// The words in lower case, without punctuation or a short inflectional ending.
fn key(text: &str) -> Vec<String> {
    let stem = |word: &str| {
        let kept = word.char_indices().nth(3).map_or(word.len(), |(at, _)| at);
        word[..word.trim_end_matches(['e', 'n', 's', 'x']).len().max(kept)].to_owned()
    };
    let text = text.to_lowercase();
    let words = text.split(|it: char| !it.is_alphanumeric() && !"-_".contains(it));
    words.map(|word| word.trim_matches('-')).filter(|word| !word.is_empty()).map(stem).collect()
}

fn keys<'a>(term: &'a str, forms: &'a [Form]) -> impl Iterator<Item = Vec<String>> {
    forms.iter().map(|form| form.text.as_str()).chain([term]).map(key)
}

/// The shares of the glossary's source terms that are candidates, whose first equivalent is one of
/// their translations, and for which one of the first three is.
pub(super) fn score(pairs: &[TermPairs], glossary: &str) -> [f64; 3] {
    let mut gold: HashMap<_, HashSet<_>> = HashMap::new();
    for (term, translation) in glossary.lines().filter_map(|line| line.split_once('\t')) {
        gold.entry(key(term)).or_default().insert(key(translation));
    }
    let by_key: HashMap<_, _> = (pairs.iter().rev())
        .flat_map(|pair| keys(&pair.term, &pair.forms).map(move |key| (key, pair)))
        .collect();
    let rank_of_first_right = |(term, translations): (&Vec<String>, &HashSet<_>)| {
        let mut offered = by_key.get(term)?.equivalents.iter();
        Some(
            offered.position(|it| keys(&it.term, &it.forms).any(|key| translations.contains(&key))),
        )
    };
    let ranks: Vec<_> = gold.iter().filter_map(rank_of_first_right).collect();
    let within = |first: usize| ranks.iter().flatten().filter(|&&rank| rank < first).count();
    [ranks.len(), within(1), within(3)].map(|count| count as f64 / gold.len() as f64)
}

#[test]
fn case_punctuation_and_endings_are_ignored() {
    assert_eq!(key("Angles d’attaque"), ["angl", "d", "attaqu"]);
    assert_eq!(key("senses (COVID-19)"), ["sen", "covid-19"]);
}

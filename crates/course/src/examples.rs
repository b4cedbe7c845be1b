//! Chooses the candidates that lessons speak of, by rules that suit any corpus and language.

use termsift_rank::{Analysis, CandidateId, Column, Measure};

/// Single words are looked for among this many of the most frequent candidates.
const FREQUENT: usize = 60;
/// Phrases are looked for this far down OT's order.
const PHRASES_TRIED: usize = 4000;
/// Enough for an example and a few exercises.
const FEWEST_TERMS: usize = 5;

/// How many times its rate in the reference corpus a candidate's rate in the domain is.
pub(crate) fn lean(analysis: &Analysis, a: CandidateId) -> f64 {
    analysis.column(Measure::Weirdness).scores[a]
}

fn is_plain(analysis: &Analysis, a: CandidateId) -> bool {
    let is_word = |word: &str| word.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
    analysis.term(a).split(' ').all(is_word) && !analysis.is_proper_name(a)
}

/// Frequent single words, from the most everyday to the most technical.
pub(crate) fn words_by_lean(analysis: &Analysis) -> Vec<CandidateId> {
    let frequent = analysis.ids().take(FREQUENT);
    let mut words: Vec<_> =
        frequent.filter(|&a| analysis.words(a) == 1 && is_plain(analysis, a)).collect();
    words.sort_by(|&a, &b| lean(analysis, a).total_cmp(&lean(analysis, b)));
    words
}

pub(crate) fn everyday(analysis: &Analysis) -> Option<CandidateId> {
    words_by_lean(analysis).first().copied()
}

pub(crate) fn special_word(analysis: &Analysis) -> Option<CandidateId> {
    words_by_lean(analysis).last().copied()
}

/// Whether it recurs as a name of its own. Two words leave no room for a linking word, so no half of a longer name is
/// taken for a whole one.
fn is_sound_phrase(analysis: &Analysis, a: CandidateId) -> bool {
    let f = |a: CandidateId| analysis.counts(a).domain.f;
    let is_fragment = || analysis.containing(a).first().is_some_and(|&longer| 2 * f(longer) > f(a));
    analysis.words(a) == 2 && f(a) > 1 && is_plain(analysis, a) && !is_fragment()
}

/// The best measure to check OT against.
pub(crate) fn second_opinion(analysis: &Analysis) -> &Column {
    let has_model = analysis.measures().contains(&Measure::OtPlus);
    analysis.column(if has_model { Measure::OtPlus } else { Measure::Th })
}

/// Sound phrases, first those that two measures both rank high. A corpus with too few makes do with OT's best.
pub(crate) fn terms(analysis: &Analysis) -> Vec<CandidateId> {
    let ot = analysis.column(Measure::Ot);
    let second = second_opinion(analysis);
    let tried = ot.order.iter().copied().take(PHRASES_TRIED);
    let mut terms: Vec<_> = tried.filter(|&a| is_sound_phrase(analysis, a)).collect();
    let worse_rank = |&a: &CandidateId| ot.ranks[a].max(second.ranks[a]) as usize;
    terms.sort_by_key(worse_rank);
    // A small corpus soon runs out of terms, and the phrases after them are no examples.
    let sure = terms.partition_point(|a| worse_rank(a) <= analysis.len() / 6);
    terms.truncate(sure.max(FEWEST_TERMS));
    for &a in &ot.order {
        if terms.len() >= 3 {
            break;
        } else if !terms.contains(&a) {
            terms.push(a);
        }
    }
    terms
}

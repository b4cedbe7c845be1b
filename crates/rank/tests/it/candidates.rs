//! The head-driven filter and the candidate sets, on given parses.

use termsift_rank::unithood::Outcome;
use termsift_rank::{MAX_CANDIDATES, RankError};

use crate::support::{analyse_with, tagged_engine, terms};

const QUALITY: &str = "poor/ADJ/2 quality/NOUN/0 of/ADP/5 urban/ADJ/5 life/NOUN/2";

fn found(sentences: &[&str]) -> Vec<String> {
    terms(&tagged_engine(sentences).analyse().unwrap())
}

#[test]
fn the_filter_steps_left_then_right_and_says_why_it_stops() {
    let sentence =
        "Ann/PROPN/3/nmod:poss old/ADJ/3 pump/NOUN/0 unit/NOUN/3 today/NOUN/6 ran/VERB/3";
    let trace = tagged_engine(&[sentence]).analyse().unwrap().trace(0).unwrap();
    let of_pump = trace.steps.iter().filter(|step| step.noun == 2);
    let steps: Vec<_> = of_pump.map(|step| (step.token, step.outcome)).collect();
    use Outcome::{Joins, Possessive, Starts, Unattached};
    assert_eq!(steps, [(2, Starts), (1, Joins), (0, Possessive), (3, Joins), (4, Unattached)]);
    assert_eq!(trace.phrases, [0..1, 1..4, 4..5]);
}

#[test]
fn a_phrase_has_at_most_ten_words() {
    let sentence = format!("{}pump/NOUN/0", "big/ADJ/13 ".repeat(12));
    assert_eq!(found(&[&sentence]), [format!("{}pump", "big ".repeat(9))]);
}

#[test]
fn numbers_equations_addresses_pointers_and_quantifiers_join_no_phrase() {
    for rubbish in ["2019", "x=2", "ωmax", "ann@example.org", "www.example.org", "Fig.", "several"]
    {
        assert_eq!(found(&[&format!("{rubbish}/NOUN/2 pump/NOUN/0")]), ["pump"], "{rubbish}");
    }
}

#[test]
fn a_lone_letter_needs_a_full_word_beside_it() {
    let sentences = ["T/NOUN/2 cell/NOUN/0", "tan/NOUN/2 θ/NOUN/0", "x/NOUN/0", "C++/PROPN/0"];
    assert_eq!(found(&sentences), ["C++", "T cell"]);
    assert_eq!(found(&["X/NOUN/2 ray/NOUN/0", "x/NOUN/2 max/NOUN/0"]), ["X ray"]);
}

#[test]
fn a_word_that_is_mostly_no_noun_is_a_candidate_only_in_the_wide_set() {
    let mut engine =
        tagged_engine(&["run/NOUN/0", "run/VERB/0", "run/VERB/0", "walk/NOUN/0", "walk/VERB/0"]);
    assert_eq!(terms(&engine.analyse().unwrap()), ["walk"]);
    assert_eq!(terms(&analyse_with(&mut engine, &[("candidates", "wide")])), ["run", "walk"]);
}

#[test]
fn a_merged_unit_takes_its_head_from_before_a_preposition_but_after_and() {
    let and = "salt/NOUN/0 and/CCONJ/3 pepper/NOUN/1";
    let analysis = tagged_engine(&[[QUALITY; 3], [and; 3]].concat()).analyse().unwrap();
    let heads: Vec<_> = analysis.ids().map(|a| (analysis.term(a), analysis.head(a))).collect();
    assert_eq!(heads, [("poor quality of urban life", "quality"), ("salt and pepper", "pepper")]);
    let modifiers = analysis.explain(analysis.id(0).unwrap()).th.modifiers;
    assert_eq!(
        modifiers.iter().map(|word| &word.word).collect::<Vec<_>>(),
        ["poor", "urban", "life"]
    );
}

#[test]
fn a_pair_on_fewer_than_three_pages_stays_apart() {
    assert_eq!(found(&[QUALITY; 2]), ["poor quality", "urban life"]);
}

#[test]
fn the_nested_set_adds_stretches_that_end_in_a_noun() {
    let analysis = analyse_with(&mut tagged_engine(&[QUALITY; 3]), &[("candidates", "nested")]);
    let expected = [
        "life",
        "poor quality",
        "poor quality of urban life",
        "quality",
        "quality of urban life",
        "urban life",
    ];
    assert_eq!(terms(&analysis), expected);
    assert_eq!(analysis.containing(analysis.find("life").unwrap()).len(), 3);
}

#[test]
fn an_endless_run_of_nouns_is_refused() {
    // Squares modulo a prime make nearly every pair and longer stretch differ from all others.
    let noun = |at: usize| format!("n{}x/NOUN/0", at * at % 1_000_003 % 5003);
    let sentence = |first: usize| (first..first + 100).map(noun).collect::<Vec<_>>().join(" ");
    let sentences: Vec<String> = (0..300_000).step_by(100).map(sentence).collect();
    let mut engine = tagged_engine(&sentences.iter().map(String::as_str).collect::<Vec<_>>());
    engine.settings.set("candidates", "wide").unwrap();
    assert_eq!(
        engine.analyse().err(),
        Some(RankError::TooManyCandidates { limit: MAX_CANDIDATES })
    );
}

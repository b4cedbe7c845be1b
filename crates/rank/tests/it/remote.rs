//! Page counts from a remote source.

use std::collections::BTreeSet;

use termsift_rank::{Answer, Budget, CountSource, Engine, FetchedCounts, Measure};

use crate::support::{assert_near, printed, tagged_engine, terms, worked_example};

const PAGES: u64 = 1_000_000;
const AMPLE: Budget = Budget { total: 1_000_000, spent: 0 };

fn with_source(mut engine: Engine) -> Engine {
    engine.set_fetched(Some(FetchedCounts::default()));
    engine
}

fn angle_engine() -> Engine {
    with_source(tagged_engine(&["angle/NOUN/0 of/ADP/3 attack/NOUN/1"]))
}

fn answer(query: &[&str], count: Option<u64>) -> Answer {
    Answer { query: query.iter().map(|&phrase| phrase.into()).collect(), count }
}

#[test]
fn a_decision_changes_only_when_all_its_counts_have_arrived() {
    let mut engine = angle_engine();
    assert_eq!(
        engine.analyse().unwrap().next_queries(AMPLE, 3, None),
        [["angle of attack"], ["angle"], ["attack"]]
    );
    engine.add_answers(
        PAGES,
        vec![answer(&["Angle of attack"], Some(900)), answer(&["angle"], Some(1000))],
    );
    let waiting = engine.analyse().unwrap();
    assert_eq!((waiting.pairs(1)[0].source, waiting.len()), (CountSource::Pending, 2));
    engine.add_answers(PAGES, vec![answer(&["attack"], Some(1000))]);
    let done = engine.analyse().unwrap();
    assert_eq!(done.pairs(1)[0].source, CountSource::Remote);
    assert_eq!(terms(&done), ["angle of attack"]);
}

#[test]
fn the_last_third_of_a_budget_goes_to_similarities() {
    let sentence = "angle/NOUN/4 of/ADP/3 attack/NOUN/1 grows/VERB/0";
    let analysis = with_source(tagged_engine(&[sentence])).analyse().unwrap();
    let next = |spent| analysis.next_queries(Budget { total: 9, spent }, 3, analysis.find("angle"));
    assert_eq!(next(0), [["angle of attack"], ["angle"], ["attack"]]);
    assert_eq!(next(5), [["angle of attack"]]);
    assert_eq!(next(6)[2].len(), 2, "a word and its context word, on one page");
    assert!(next(9).is_empty());
}

#[test]
fn a_failed_count_is_not_zero_but_a_fall_back_to_the_corpus() {
    let mut engine = angle_engine();
    engine.add_answers(
        PAGES,
        vec![answer(&["angle of attack"], Some(900)), answer(&["angle"], None)],
    );
    let analysis = engine.analyse().unwrap();
    let pair = &analysis.pairs(1)[0];
    assert_eq!(
        (pair.source, pair.assessment.counts.n_s, pair.assessment.counts.pages),
        (CountSource::FellBack, 1, 1)
    );
    assert!(analysis.next_queries(AMPLE, 10, None).is_empty());
}

#[test]
fn fetched_counts_move_a_similarity_and_th_with_it() {
    let mut engine = with_source(tagged_engine(&["rotor/NOUN/2 turns/VERB/0"]));
    let before = engine.analyse().unwrap().column(Measure::Th).scores[0];
    let counts = [(&["rotor"][..], 100), (&["turns"], 1000), (&["turns", "rotor"], 10)];
    engine.add_answers(PAGES, counts.map(|(query, count)| answer(query, Some(count))).into());
    let analysis = engine.analyse().unwrap();
    let term = analysis.explain(analysis.id(0).unwrap()).th.context[0].parts;
    assert_eq!(term.source, CountSource::Remote);
    assert_near(term.similarity.sim, 1.0 - (3.0 - 1.0) / (6.0 - 2.0), 1e-12);
    assert!(analysis.column(Measure::Th).scores[0] < before);
}

#[test]
fn asking_ends_never_repeats_and_can_be_replayed_offline() {
    let (mut engine, mut asked) = (with_source(worked_example()), BTreeSet::new());
    loop {
        let wanted = {
            let analysis = engine.analyse().unwrap();
            analysis.next_queries(AMPLE, 100, analysis.id(0))
        };
        if wanted.is_empty() {
            break;
        }
        assert!(wanted.iter().all(|query| asked.insert(query.clone())));
        let count = |letters: u64| (letters != 13).then(|| 50_000 / letters);
        let reply =
            |query: Vec<String>| Answer { count: count(query.concat().len() as u64), query };
        engine.add_answers(PAGES, wanted.into_iter().map(reply).collect());
    }
    let analysis = engine.analyse().unwrap();
    assert!(analysis.pairs(usize::MAX).iter().all(|pair| pair.source != CountSource::Pending));
    let mut offline = worked_example();
    offline.set_fetched(
        serde_json::from_str(&serde_json::to_string(&engine.fetched()).unwrap()).unwrap(),
    );
    assert_eq!(printed(&offline.analyse().unwrap()), printed(&analysis));
}

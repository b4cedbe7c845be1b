//! Decisions on pairs.

use termsift_rank::unithood::{Clause, Override, PairCounts, Rule, Thresholds, assess, decide};

use crate::support::{assert_near, tagged, tagged_engine, terms};

const WEB: u64 = 10_000_000_000;
const ANGLE: &str = "angle/NOUN/0 of/ADP/3 attack/NOUN/1";

fn counts(n_s: u64, n_x: u64, n_y: u64, pages: u64) -> PairCounts {
    PairCounts { n_s, n_x, n_y, n_xy: None, pages }
}

#[test]
fn uh_reproduces_the_rows_of_the_papers_figure_3() {
    let rows = [
        ([66, 116, 23_795_849], [1.6989, 7.3765, 0.2303, 1.5466], Clause::HighMi),
        ([205, 799_855, 765], [5.9029, 2.7481, 2.1479, 0.7289], Clause::Dependent),
        ([863, 12_300, 865_831], [4.0583, 5.9370, 0.6835, 0.1932], Clause::Dependent),
        ([859, 1_119_781, 159_993_497], [6.0488, 8.2041, 0.7372, 0.0021], Clause::LowMi),
        ([25_294, 834_859_048, 449_914], [8.9216, 5.6280, 1.5852, 0.1529], Clause::Dependent),
    ];
    for ([n_s, n_x, n_y], expected, clause) in rows {
        let assessed = assess(counts(n_s, n_x, n_y, WEB), &Thresholds::default());
        let uh = assessed.uh;
        for (actual, expected) in
            [uh.id_x, uh.id_y, uh.idr.unwrap(), uh.mi].into_iter().zip(expected)
        {
            assert_near(actual, expected, 2e-4);
        }
        assert_eq!(assessed.clause, clause);
    }
}

#[test]
fn the_threshold_on_id_shrinks_with_the_index() {
    // MI is 0.51 and both IDs are 2.95: above 6·4/10, below 6·10/10.
    let clauses =
        [10_000, WEB].map(|pages| decide(counts(100, 1000, 1000, pages), &Thresholds::default()));
    assert_eq!(clauses, [Clause::Independent, Clause::Dependent]);
}

#[test]
fn counts_that_disagree_are_capped_and_flagged() {
    let assessed = assess(counts(80, 500, 50, 100), &Thresholds::default());
    assert_eq!(
        (assessed.counts, assessed.capped, assessed.uh.idr),
        (counts(50, 100, 50, 100), true, None)
    );
}

#[test]
fn ou_pmi_and_log_likelihood_match_values_worked_by_calculator() {
    let thresholds = Thresholds { rule: Rule::Ou, ..Thresholds::default() };
    let given = PairCounts { n_xy: Some(15), ..counts(10, 20, 40, 1000) };
    let assessed = assess(given, &thresholds);
    assert_near(
        assessed.ou.unwrap().score.unwrap(),
        (10.0_f64 / 5.0 * 10.0 / 990.0).log10(),
        1e-12,
    );
    assert_near(assessed.ou.unwrap().threshold, -2.517, 1e-12);
    assert_eq!(assessed.clause, Clause::HighOu);
    assert_near(assessed.association.pmi.unwrap(), 12.5_f64.log2(), 1e-12);
    let cells = [(10.0, 0.8), (10.0, 19.2), (30.0, 39.2), (950.0, 940.8_f64)];
    let g2: f64 = cells.iter().map(|(seen, expected)| 2.0 * seen * (seen / expected).ln()).sum();
    assert_near(assessed.association.log_likelihood, g2, 1e-9);
    let always_together = assess(PairCounts { n_xy: Some(10), ..given }, &thresholds);
    assert_eq!(always_together.ou.unwrap().local_odds, 20.0);
}

#[test]
fn a_pair_is_listed_once_with_sentences_as_its_pages() {
    let both = "attack/NOUN/2 changes/VERB/0 angle/NOUN/2";
    let twice = "angle/NOUN/2 meets/VERB/0 angle/NOUN/2";
    let pairs =
        tagged_engine(&[ANGLE, ANGLE, ANGLE, both, twice]).analyse().unwrap().pairs(usize::MAX);
    let [pair] = &pairs[..] else { panic!("{pairs:?}") };
    assert_eq!([&pair.left, &pair.link, &pair.right], ["angle", "of", "attack"]);
    assert_eq!(pair.assessment.counts, PairCounts { n_xy: Some(4), ..counts(3, 5, 4, 5) });
    assert!(pair.merged);
}

#[test]
fn an_override_beats_the_rule_in_either_direction() {
    for (repeats, merge, expected) in
        [(1, true, vec!["angle of attack"]), (3, false, vec!["angle", "attack"])]
    {
        let mut engine = tagged_engine(&vec![ANGLE; repeats]);
        assert_ne!(terms(&engine.analyse().unwrap()), expected);
        engine.overrides.push(Override {
            left: "Angles".into(),
            link: "of".into(),
            right: "attack".into(),
            merge,
        });
        assert_eq!(terms(&engine.analyse().unwrap()), expected);
    }
}

#[test]
fn a_typed_sentence_merges_from_the_right_on_the_corpus_counts() {
    let (text, typed) = tagged(&["zorb/NOUN/0 at/ADP/3 angle/NOUN/1 of/ADP/5 attack/NOUN/3"]);
    let trace = &tagged_engine(&[ANGLE; 3]).analyse().unwrap().trace_parsed(&text, &typed)[0];
    let judged: Vec<_> =
        trace.merges.iter().map(|merge| (&*merge.pair.whole, merge.pair.merged)).collect();
    assert_eq!(judged, [("angle of attack", true), ("zorb at angle of attack", false)]);
    assert_eq!(trace.units, [0..1, 2..5]);
}

#[test]
fn a_mark_keeps_to_its_pair_when_another_differs_only_in_letter_case() {
    let sentence = |form: &str, lemma: &str| {
        format!(
            "1\tangle\tangle\tNOUN\t_\t_\t0\troot\t_\t_\n2\tof\tof\tADP\t_\t_\t3\tcase\t_\t_\n\
             3\t{form}\t{lemma}\tNOUN\t_\t_\t1\tnmod\t_\t_\n\n"
        )
    };
    let conllu = sentence("ZORBs", "ZORB").repeat(2) + &sentence("ZORBS", "ZORBS");
    let (text, parsed) = termsift_parse::read_conllu(&conllu).unwrap();
    let mut engine = tagged_engine(&[ANGLE]);
    engine.domain.add("zorbs", text, parsed);
    let [left, link, right] = ["angle", "of", "ZORBS"].map(String::from);
    let written = [left.clone(), link.clone(), right.clone()];
    engine.overrides.push(Override { left, link, right, merge: true });

    let analysis = engine.analyse().unwrap();
    let marked = analysis.judge_written([&written].into_iter()).remove(0).unwrap();
    assert_eq!((&*marked.right, marked.frequency), ("ZORBS", 1));
    let overridden = analysis.pairs(10).into_iter().filter(|pair| pair.overridden);
    assert_eq!(overridden.map(|pair| pair.right).collect::<Vec<_>>(), ["ZORBS"]);
}

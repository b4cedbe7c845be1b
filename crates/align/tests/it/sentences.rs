use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use termsift_align::pair_sentences;

use crate::parse;

fn pairs<'a>(source: &'a str, target: &'a str) -> Vec<(&'a str, &'a str)> {
    let pairs = pair_sentences((source, &parse(source)), (target, &parse(target)));
    pairs.into_iter().map(|pair| (&source[pair.source], &target[pair.target])).collect()
}

#[test]
fn two_sentences_that_became_one_stay_together() {
    let source = "Maintenance\nThe pump is old . It leaks at both ends .\nCall us .";
    let target = "Entretien\nLa pompe est vieille et fuit aux deux bouts .\nAppelez-nous .";
    assert_eq!(
        pairs(source, target),
        [
            ("Maintenance", "Entretien"),
            (
                "The pump is old . It leaks at both ends .",
                "La pompe est vieille et fuit aux deux bouts ."
            ),
            ("Call us .", "Appelez-nous ."),
        ]
    );
}

#[test]
fn numbers_show_which_of_like_sentences_was_left_out() {
    let line = |word: &str, n: u32| format!("{word} 10{n} and 20{n} and 30{n}\n");
    let source: String = (0..9).map(|n| line("Valve", n)).collect();
    let target: String = (0..9).filter(|&n| n != 4).map(|n| line("Vanne", n)).collect();
    let pairs = pairs(&source, &target);
    assert_eq!(pairs.len(), 8);
    assert!(pairs.iter().all(|(source, target)| source[5..] == target[5..]), "{pairs:?}");
}

#[test]
fn an_empty_translation_gives_no_pairs() {
    assert_eq!(pairs("The pump leaks .", ""), []);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn pairs_keep_the_order_of_both_texts(
        source in "([a-cé]{1,6}( | \\. |\n)){0,150}",
        target in "([a-cé]{1,6}( | \\. |\n)){0,600}",
    ) {
        let pairs = pair_sentences((&source, &parse(&source)), (&target, &parse(&target)));
        for neighbours in pairs.windows(2) {
            prop_assert!(neighbours[0].source.end <= neighbours[1].source.start);
            prop_assert!(neighbours[0].target.end <= neighbours[1].target.start);
        }
    }
}

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use termsift_project::{Address, Scope, View};
use termsift_rank::{CandidateSet, Measure};

#[test]
fn a_link_names_the_view_the_term_the_corpus_and_the_settings() {
    let fragment = "#/learn/ot?corpus=week3%2Fcorpus.json&term=R%26D+cost&pin=rotor&top=all&also=tf-idf&candidates=wide&theta=0.5";
    let (address, faults) = Address::parse(fragment);
    assert_eq!(faults, [""; 0]);
    let link = &address.link;
    assert_eq!((link.view, &*link.page, link.scope), (View::Learn, "ot", Scope::All));
    assert_eq!((link.term.as_deref(), link.pinned.as_deref()), (Some("R&D cost"), Some("rotor")));
    assert_eq!(link.measures().last(), Some(&Measure::TfIdf));
    assert_eq!((address.settings.candidates, address.settings.theta), (CandidateSet::Wide, 0.5));
    assert_eq!(address.corpus.as_deref(), Some("week3/corpus.json"));
    assert_eq!(address.fragment(), fragment);
}

#[test]
fn each_broken_part_keeps_its_default_and_is_named() {
    let (address, faults) =
        Address::parse("#/nowhere?theta=NaN&top=0&also=magic&proxy=http://example.org");
    assert_eq!(address, Address::default());
    for (fault, named) in faults.iter().zip(["nowhere", "theta", "top", "magic", "proxy"]) {
        assert!(fault.contains(named), "{fault}");
    }
    assert_eq!(faults.len(), 5);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), ..Default::default() })]

    #[test]
    fn whatever_a_link_says_is_said_again_without_fault(
        fragment in "#/(review|models/a-1|.{0,6})\\?((term|pin|top|theta|also|corpus|.{0,4})=(1|0\\.25|ot|all|.{0,8})&){0,5}",
    ) {
        let (address, _) = Address::parse(&fragment);
        prop_assert_eq!(Address::parse(&address.fragment()), (address, Vec::new()));
    }
}

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use termsift_project::{Address, Column, ProjectId, Scope, View, Workspace};
use termsift_rank::{CandidateSet, Measure};

#[test]
fn a_link_names_the_view_the_term_the_corpus_and_the_settings() {
    let fragment = "#/learn/ot?corpus=week3%2Fcorpus.json&term=R%26D+cost&pin=rotor&top=all&also=tf-idf&candidates=wide&theta=0.5";
    let (address, faults) = Address::parse(fragment);
    assert_eq!(faults, []);
    let link = &address.link;
    assert_eq!((link.view, &*link.page, link.scope), (View::Learn, "ot", Scope::All));
    assert_eq!((link.term.as_deref(), link.pinned.as_deref()), (Some("R&D cost"), Some("rotor")));
    assert_eq!(link.measures().last(), Some(&Measure::TfIdf));
    assert_eq!((address.settings.candidates, address.settings.theta), (CandidateSet::Wide, 0.5));
    assert_eq!(address.project, Some(ProjectId::site("week3/corpus.json")));
    assert_eq!(address.fragment(), fragment);
}

#[test]
fn a_link_names_a_project_and_what_its_list_shows() {
    let fragment = "#/review?project=1a-2b&measure=th&q=heat+p&sort=freq&reverse=on&min-freq=2&words=2-&names=off&show=accepted&cell=ot%2Ccw&present=on&seed=7";
    let (address, faults) = Address::parse(fragment);
    assert_eq!(faults, []);
    assert_eq!(address.project, Some(ProjectId::new("1a-2b")));
    let (link, list) = (&address.link, &address.link.list);
    assert_eq!((link.measure, link.cell), (Some(Measure::Th), Some((Measure::Ot, Measure::Cw))));
    assert_eq!((link.presenting, link.seed), (true, Some(7)));
    assert_eq!((list.search.as_deref(), list.show.as_deref()), (Some("heat p"), Some("accepted")));
    assert_eq!((list.sort, list.reversed, list.min_freq), (Some(Column::Freq), true, Some(2)));
    assert_eq!((list.words, list.proper_names), (Some((2, u32::MAX)), Some(false)));
    assert_eq!(address.fragment(), fragment);
}

#[test]
fn corpus_stays_in_the_workspace_that_the_user_came_from_and_drops_the_list() {
    let (mut address, _) = Address::parse("#/review?q=pump");
    assert_eq!(address.link.workspace, Workspace::Find);
    address.link.go(View::Corpus, "");
    assert_eq!(address.fragment(), "#/corpus?in=find");
    address.link.go(View::Models, "");
    assert_eq!((address.link.workspace, &*address.fragment()), (Workspace::Compare, "#/models"));
}

#[test]
fn each_broken_part_keeps_its_default_and_is_named() {
    let (address, faults) =
        Address::parse("#/nowhere?theta=NaN&top=0&also=magic&proxy=http://example.org");
    assert_eq!(address, Address::default());
    for (fault, named) in faults.iter().zip(["nowhere", "theta", "top", "magic", "proxy"]) {
        assert!(fault.to_string().contains(named), "{fault}");
    }
    assert_eq!(faults.len(), 5);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), ..Default::default() })]

    #[test]
    fn whatever_a_link_says_is_said_again_without_fault(
        fragment in "#/(review|corpus|models/a-1|.{0,6})\\?((term|pin|top|theta|also|corpus|project|in|q|sort|words|cell|present|.{0,4})=(1|2-|0\\.25|ot|ot,th|find|on|all|.{0,8})&){0,5}",
    ) {
        let (address, _) = Address::parse(&fragment);
        prop_assert_eq!(Address::parse(&address.fragment()), (address, Vec::new()));
    }
}

//! Abbreviations and spellings.

use termsift_rank::Analysis;

use crate::support::prose_engine;

fn analysed(text: &str) -> Analysis {
    prose_engine(&[text]).analyse().unwrap()
}

fn variants(analysis: &Analysis, term: &str) -> Vec<String> {
    analysis
        .variants(analysis.find(term).expect(term))
        .into_iter()
        .map(|b| analysis.key(b))
        .collect()
}

#[test]
fn an_abbreviation_folds_into_the_long_form_that_the_text_gives_it() {
    let analysis = analysed(
        "We measured the tip-speed ratio (TSR). The TSR was high. The TSR fell. We use a VPN (virtual private network). We saw the tower (USA).",
    );
    assert_eq!(variants(&analysis, "TSR"), ["tip-speed ratio"]);
    assert_eq!(variants(&analysis, "virtual private network"), ["vpn"]);
    assert_eq!(variants(&analysis, "tower"), [""; 0]);
    let [short, long] = ["TSR", "tip-speed ratio"].map(|term| analysis.find(term).unwrap());
    assert!(
        analysis.is_abbreviation(short) && analysis.is_folded(short) && !analysis.is_folded(long)
    );
}

#[test]
fn spellings_are_linked_and_the_commonest_leads() {
    let analysis = analysed(
        "The wind farm is large. The wind farm is new. The windfarm is old. The wind-farm is far. \
         The colour is red. The color is blue. The optimisation is slow. The optimization is quick.",
    );
    assert_eq!(variants(&analysis, "windfarm"), ["wind farm", "wind-farm"]);
    assert_eq!(variants(&analysis, "colour"), ["color"]);
    assert_eq!(variants(&analysis, "optimization"), ["optimisation"]);
}

#[test]
fn words_that_only_look_like_spellings_stay_apart() {
    let analysis = analysed(
        "The filling is sweet. The filing is late. The timbre is warm. The timber is dry. The tour is long. The tor is high.",
    );
    assert!(analysis.len() >= 5 && analysis.ids().all(|a| analysis.variants(a).is_empty()));
}

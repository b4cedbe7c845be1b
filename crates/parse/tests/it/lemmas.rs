use crate::{PARSER, noun_keys};

fn noun_lemma(noun: &str) -> String {
    let parsed = PARSER.parse(&format!("We talked about the {noun} of the region."));
    parsed.lemma(&parsed.tokens[4]).to_owned()
}

#[track_caller]
fn assert_lemmas(pairs: &str) {
    let (nouns, lemmas): (Vec<_>, Vec<_>) =
        pairs.split_whitespace().filter_map(|pair| pair.split_once('>')).unzip();
    assert_eq!(nouns.into_iter().map(noun_lemma).collect::<Vec<_>>(), lemmas);
}

#[test]
fn regular_plurals_become_real_singulars() {
    assert_lemmas(
        "assemblies>assembly switches>switch caches>cache gases>gas buses>bus fuses>fuse \
         viruses>virus valves>valve lenses>lens cargoes>cargo shoes>shoe movies>movie \
         menus>menu topics>topic bases>base uses>use doses>dose hoses>hose processes>process",
    );
}

#[test]
fn irregular_and_classical_plurals_become_singulars() {
    assert_lemmas(
        "analyses>analysis hypotheses>hypothesis matrices>matrix criteria>criterion teeth>tooth \
         shelves>shelf foremen>foreman specimen>specimen diagnoses>diagnosis",
    );
}

#[test]
fn unknown_compound_and_abbreviated_plurals_become_singulars() {
    assert_lemmas(
        "thyristors>thyristor permittivities>permittivity subswitches>subswitch \
         cross-sections>cross-section half-lives>half-life MOSFETs>MOSFET",
    );
}

#[test]
fn singulars_in_s_stay() {
    for noun in "analysis gas bus data series modulus stress dynamics bias stenosis DNS".split(' ')
    {
        assert_eq!(noun_lemma(noun), noun);
    }
}

#[test]
fn acronyms_keep_their_capitals() {
    assert_lemmas("ECG>ECG pH>pH HbA1c>HbA1c");
}

#[test]
fn capitalised_plurals_become_singular_but_names_stay() {
    assert_eq!(
        noun_keys("We read Steam Turbines in Athens with James."),
        "steam turbine athens james"
    );
    assert_eq!(noun_keys("THYRISTORS\n\nThe thyristors failed."), "thyristor thyristor");
    assert_eq!(noun_keys("Use HTTPS instead of HTTP."), "https http");
}

#[test]
fn verbs_become_infinitives() {
    let parsed = PARSER.parse("It stopped, hoped, carried, broke and passes");
    let lemmas: Vec<_> =
        parsed.tokens.iter().skip(1).step_by(2).map(|token| parsed.lemma(token)).collect();
    assert_eq!(lemmas, ["stop", "hope", "carry", "break", "pass"]);
}

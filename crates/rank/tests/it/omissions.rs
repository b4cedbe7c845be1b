//! What is left out of the counts, and what must not be.

use termsift_rank::OmissionReason::{
    self, Boilerplate, Citation, Code, Excluded, ForeignLanguage, References,
};
use termsift_rank::{Analysis, ParsedDocument};

use crate::support::{analyse_with, prose_engine, terms};

const PROSE: &str = "The pump moves water from the well into a tank, and a valve stops it from flowing back. \
    When the tank is full, a switch turns the motor off, so that no energy is wasted on it at night.";
const LIST: &str = "Jones, A., Lee, B. (2004). Cavitation in centrifugal impellers. Journal of Hydraulics, 12, 33-41.\n\n\
    Smith, C. (1999). A history of siphons. Acta Mechanica, 7, 1-9.\n\n\
    Wu, D. (2011). Gaskets and their uses. Sealing Letters, 3, 20-28.";

fn omitted(analysis: &Analysis) -> Vec<(OmissionReason, &str)> {
    let documents = analysis.documents().iter().enumerate();
    let passages = documents.flat_map(|(at, document)| {
        analysis
            .omissions(at)
            .iter()
            .map(|omission| (omission.reason, &document.text[omission.bytes.clone()]))
    });
    passages.collect()
}

fn analyse(texts: &[&str]) -> Analysis {
    prose_engine(texts).analyse().unwrap()
}

#[test]
fn a_reference_list_adds_no_candidates_with_or_without_its_heading() {
    let alone = analyse(&[PROSE]);
    for list in [format!("References\n\n{LIST}"), LIST.into()] {
        let analysis = analyse(&[&format!("{PROSE}\n\n{list}")]);
        assert_eq!(omitted(&analysis), [(References, &*list)]);
        assert_eq!((terms(&analysis), analysis.sizes()), (terms(&alone), alone.sizes()));
    }
}

#[test]
fn prose_after_the_list_and_under_a_like_heading_stays() {
    let analysis = analyse(&[&format!("References\n\n{LIST}\n\n{PROSE} {PROSE}")]);
    assert_eq!(analysis.counts(analysis.find("valve").unwrap()).domain.f, 2);
    assert_eq!(omitted(&analyse(&[&format!("Literature\n\n{PROSE} It was built in 1990.")])), []);
}

#[test]
fn a_citation_goes_and_its_sentence_stays() {
    let text = "Seals leak (Jones and Lee, 2004; Wu 1999a). Smith et al. (2001) tested gaskets. \
        Valves (since 1990) stick.";
    let analysis = analyse(&[text]);
    let citations =
        ["Jones and Lee, 2004", "Wu 1999a", "Smith et al."].map(|text| (Citation, text));
    assert_eq!(omitted(&analysis), citations);
    let lines = analysis.concordance(analysis.find("gaskets").unwrap());
    assert_eq!(analysis.example(&lines).unwrap(), "Smith et al. (2001) tested gaskets.");
}

#[test]
fn boilerplate_counts_once() {
    let notice = "This report may not be copied without the written consent of the publisher.";
    let texts = ["one", "two", "three"]
        .map(|n| format!("{notice} {}", PROSE.replace("a ", &format!("{n} "))));
    let analysis = analyse(&texts.each_ref().map(String::as_str));
    assert_eq!(omitted(&analysis), [(Boilerplate, notice); 2]);
    assert_eq!(analysis.counts(analysis.find("publisher").unwrap()).domain.f, 1);
    assert_eq!(omitted(&analyse(&[notice; 3])), [], "it is all that these documents say");
}

#[test]
fn a_foreign_sentence_goes_but_not_a_borrowed_phrase_or_a_whole_corpus() {
    let french = "La vitesse du vent est mesurée dans la nacelle par un anémomètre.";
    let analysis =
        analyse(&[&format!("{PROSE} {french} Van der Waals forces are the de facto cause.")]);
    assert_eq!(omitted(&analysis), [(ForeignLanguage, french)]);
    assert_eq!(omitted(&analyse(&[french])), []);
}

#[test]
fn the_switch_brings_back_all_but_what_the_user_left_out() {
    let mut engine = prose_engine(&["The dpkg tool installs packages. The kernel boots."]);
    let document = ParsedDocument::clone(&engine.domain.documents()[0]);
    engine.domain.remove(&document.name);
    engine.domain.insert(ParsedDocument {
        code: Vec::from_iter(Some(4..8)),
        excluded: Vec::from_iter(Some(33..999)),
        ..document
    });
    let analysis = engine.analyse().unwrap();
    assert_eq!(omitted(&analysis), [(Code, "dpkg"), (Excluded, "The kernel boots.")]);
    assert_eq!(terms(&analysis), ["packages", "tool"]);
    assert_eq!(
        terms(&analyse_with(&mut engine, &[("leave-out", "off")])),
        ["dpkg tool", "packages"]
    );
}

#[test]
fn prompts_paths_and_options_are_code_even_in_plain_text() {
    let text = "Edit \"/etc/apt/sources.list\" and pass --dry-run or -v. It costs $ 5 and/or less.\n\n$ sudo apt update\n";
    let code = ["/etc/apt/sources.list", "--dry-run", "-v", "$ sudo apt update"];
    assert_eq!(omitted(&analyse(&[text])), code.map(|text| (Code, text)));
}

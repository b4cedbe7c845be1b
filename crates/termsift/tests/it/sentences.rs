//! Contexts, definitions, and a document with its terms lit.

use termsift::internal::{
    ConcordanceOrder, Edit, LanguageData, PartOfDocument, PieceKind, ReadRequest, Status,
    built_in_languages,
};
use termsift_project::{Document, Verdict};
use termsift_rank::Measure;

use crate::{Reviewer, document};

/// A document with a page for each text.
pub(crate) fn paged(name: &str, pages: &[&str]) -> Document {
    let starts = (0..pages.len()).map(|page| pages[..page].iter().map(|it| it.len() + 2).sum());
    Document { page_starts: starts.collect(), ..document(name, &pages.join("\n\n")) }
}

fn definitions(reviewer: &mut Reviewer, term: &str) -> Vec<String> {
    let card = reviewer.session().card(term, true).unwrap_or_else(|| panic!("no row has {term}"));
    card.definitions.into_iter().map(|definition| definition.text).collect()
}

#[test]
fn a_context_is_a_whole_sentence_of_prose_with_its_page() {
    let good = "The gearbox raises the speed of the shaft before the generator makes power.";
    let flawed = "Gearbox\n\nSmith J, Lee K. Gearbox Faults In Wind Turbines. Wind Energy 2019;22(4):1-9.\n\n\
        and the gearbox was then removed from the top of the tower by a large crane.\n\n\
        However, this makes the gearbox run hot for the reasons that we gave above.\n\n\
        The gearbox oil is changed twice a year by the crew that looks after the site.";
    let mut reviewer = Reviewer::with("en", vec![paged("manual.pdf", &[flawed, "", good])]);
    let card = reviewer.session().card("gearbox", false).unwrap();
    let context = card.concept.terms[0].context.as_ref().unwrap();
    assert_eq!((&*context.text, &*context.source()), (good, "manual.pdf, p. 3"));
}

#[test]
fn each_way_of_defining_is_found_and_other_sentences_are_not() {
    let cases = [
        ("nacelle", "A nacelle is a housing that holds the generator."),
        ("yaw error", "(b) “Yaw error” means the angle between the wind and the shaft."),
        ("stall", "The sudden loss of lift at a steep angle is called stall."),
        (
            "TSR",
            "The tip-speed ratio (TSR) is defined as the speed of the tip over that of the wind.",
        ),
        ("hub", "Hub: the part to which the blades are fixed."),
        ("spinner", "A cone that covers the centre of the rotor."),
    ];
    let sentences =
        cases.map(|(_, sentence)| sentence).join("\n\n").replace("A cone", "Spinner\n\nA cone");
    let others = "The nacelle is a good place for the sensor. The size of the nacelle is a cause of drag. \
        The generator is running. What is a generator and how does it work?";
    let mut reviewer = Reviewer::of(&format!("{others}\n\n{sentences}"));
    for (term, sentence) in cases {
        let first = definitions(&mut reviewer, term).into_iter().next().unwrap_or_default();
        assert!(sentence.ends_with(&first) && first.len() > 30, "{term}: {first}");
    }
    assert_eq!(definitions(&mut reviewer, "generator"), [""; 0]);
}

#[test]
fn every_language_has_its_own_patterns() {
    let cases = [
        (
            "fr",
            "rotor",
            "Le rotor est une pièce qui tourne dans le vent.",
            "Le rotor tourne très vite ce matin.",
        ),
        (
            "es",
            "rotor",
            "El rotor es una pieza que gira con el viento.",
            "El rotor gira muy deprisa esta mañana.",
        ),
        (
            "it",
            "rotore",
            "Il rotore è una parte che gira con il vento.",
            "Il rotore gira molto veloce questa mattina.",
        ),
        (
            "de",
            "Rotor",
            "Unter einem Rotor versteht man ein Teil, das sich dreht.",
            "Der Rotor dreht sich heute sehr schnell.",
        ),
        (
            "nl",
            "rotor",
            "Een rotor is een onderdeel dat in de wind draait.",
            "De rotor draait vandaag heel erg snel.",
        ),
    ];
    for (code, term, definition, other) in cases {
        let path =
            format!("{}/../../languages/{code}/definitions.toml", env!("CARGO_MANIFEST_DIR"));
        let rules = std::fs::read(path).unwrap();
        LanguageData::load(code, |file| (file == "definitions.toml").then_some(&rules)).unwrap();
        if built_in_languages().contains(&code.into()) {
            let mut reviewer =
                Reviewer::with(code, vec![document("a", &format!("{other} {definition}"))]);
            assert_eq!(definitions(&mut reviewer, term), [definition]);
        }
    }
}

#[test]
fn a_pattern_that_cannot_work_is_refused() {
    for (pattern, cause) in [("is a", "must have TERM"), ("<verb> TERM", "no list of words called")]
    {
        let rules = format!("pointers = ''\nopinions = ''\npatterns = [[5, '{pattern}']]\n[words]");
        let loaded =
            LanguageData::load("xx", |file| (file == "definitions.toml").then_some(&rules));
        assert!(loaded.err().unwrap().to_string().contains(cause));
    }
}

fn read(reviewer: &mut Reviewer, part: PartOfDocument) -> (usize, String) {
    let request = ReadRequest {
        document: None,
        part,
        measure: Measure::Frequency,
        lit: Some(1),
        folded: false,
    };
    let part = reviewer.session().read(&request).unwrap();
    let pieces = part.paragraphs.iter().flatten().map(|piece| match &piece.kind {
        PieceKind::Plain => piece.text.clone(),
        PieceKind::Term { status: Status::Accepted, .. } => format!("[{}]", piece.text),
        PieceKind::Term { .. } => format!("({})", piece.text),
        PieceKind::LeftOut { .. } => format!("~{}~", piece.text),
    });
    (part.part, pieces.collect())
}

#[test]
fn a_page_is_read_with_its_terms_lit_and_can_be_left_out() {
    let pages = ["The hub is heavy. The hub is old.", "The hub holds two rotor blades in place."];
    let mut reviewer = Reviewer::with("en", vec![paged("a.pdf", &pages)]);
    ["rotor blade", "in place"].iter().for_each(|term| reviewer.judge(term, Verdict::Accepted));
    let lit = (1, "The (hub) holds two [rotor blades] [in place].".to_owned());
    assert_eq!(read(&mut reviewer, PartOfDocument::Holding(40)), lit);
    assert_eq!(read(&mut reviewer, PartOfDocument::Numbered(usize::MAX)), lit);

    let bytes = reviewer.project.documents[0].page(1).unwrap();
    Edit::LeaveOut { document: "a.pdf".into(), bytes, out: true }.apply(&mut reviewer.project);
    assert_eq!(read(&mut reviewer, PartOfDocument::Numbered(0)).1, format!("~{}~", pages[0]));
    let concordance = reviewer.session().concordance("the hub", false, ConcordanceOrder::Text, 9);
    assert_eq!((concordance.total, concordance.lines[0].page), (1, Some(2)));
}

#[test]
fn the_parts_of_a_long_text_hold_all_of_it() {
    let text = "The café has a hub.\n\n".repeat(700) + &"é".repeat(9000);
    let mut reviewer = Reviewer::of(&text);
    let parts = (0..).map_while(|at| {
        Some(read(&mut reviewer, PartOfDocument::Numbered(at))).filter(|it| it.0 == at)
    });
    let parts: Vec<String> = parts.map(|(_, text)| text.replace(['(', ')'], "")).collect();
    assert!(parts.len() > 3 && parts.concat() == text.replace('\n', ""));
}

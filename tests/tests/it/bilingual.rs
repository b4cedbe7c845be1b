//! From a translation memory to a bilingual termbase.

use std::process::Command;

use termsift_browser_tests::{Page, in_repository, until};

use crate::common::*;

const THINGS: [(&str, &str); 6] = [
    ("heat pump", "la pompe à chaleur"),
    ("boiler", "la chaudière"),
    ("safety valve", "la soupape de sécurité"),
    ("chimney", "la cheminée"),
    ("tank", "la cuve"),
    ("pipe", "la conduite"),
];
const SENTENCES: [(&str, &str); 6] = [
    ("The installer checks the {} every year.", "L’installateur vérifie {} chaque année."),
    ("We cleaned the {} before the winter.", "Nous avons nettoyé {} avant l’hiver."),
    ("You must never open the {} alone.", "Vous ne devez jamais ouvrir {} seul."),
    ("The owner replaced the {} last month.", "Le propriétaire a remplacé {} le mois dernier."),
    ("A technician repairs the {} today.", "Un technicien répare {} aujourd’hui."),
    ("The drawing shows the {} in red.", "Le dessin montre {} en rouge."),
];

fn memory(segments: &[(String, String)]) -> String {
    let side = |code, text| format!("<tuv xml:lang='{code}'><seg>{text}</seg></tuv>");
    let units =
        segments.iter().map(|(en, fr)| format!("<tu>{}{}</tu>", side("en", en), side("fr", fr)));
    format!(
        "<tmx version='1.4'><header srclang='en'/><body>{}</body></tmx>",
        String::from_iter(units)
    )
}

/// Each thing in each sentence. The tank is twice a "citerne", and one segment is repeated.
fn segments() -> Vec<(String, String)> {
    let mut all = Vec::new();
    for (at, (english, french)) in SENTENCES.into_iter().enumerate() {
        for (thing, chose) in THINGS {
            let chose = if thing == "tank" && at < 2 { "la citerne" } else { chose };
            all.push((english.replace("{}", thing), french.replace("{}", chose)));
        }
    }
    all.push(all[0].clone());
    all
}

fn review_of(memory: String) -> Page {
    let page = open_empty();
    page.drop_files("main", &[("memory.tmx", memory)]);
    page.wait_for(&row("heat pump"));
    show(&page, "review");
    page
}

#[track_caller]
fn go_to(page: &Page, term: &str, equivalent: &str) {
    page.fill("#review-search", term);
    page.click(&format!("{LISTED}[data-key='{term}'] th"));
    page.wait_for_text(".equivalent[aria-pressed=true]", equivalent);
}

#[test]
fn pairs_go_from_a_tmx_to_a_bilingual_tbx() {
    let page = review_of(memory(&segments()));
    assert!(
        page.wait_for_text("#alignment", "English to French: 36 segments").contains("1 repeated")
    );
    go_to(&page, "heat pump", "pompe à chaleur");
    page.wait_for_text(".equivalent[aria-pressed=true]", "together in 6 segments");
    assert_eq!(page.texts(".parallel li:first-child mark"), ["heat pump", "pompe à chaleur"]);
    page.click(".pair-evidence summary");
    let adds: Vec<f64> = (page.texts(".pair-evidence tbody td:last-child").iter())
        .map(|shown| number(shown))
        .collect();
    let total = page.texts(".pair-evidence tfoot td:last-child");
    assert!((adds.iter().sum::<f64>() - number(&total[0])).abs() < 0.07, "{adds:?} {total:?}");
    let chance = 100.0 / (1.0 + (-number(&total[0])).exp());
    assert!((chance - number(total[1].trim_end_matches('%'))).abs() < 1.0, "{total:?}");
    page.press('a');
    page.wait_for("#undo-last[title*='with “pompe à chaleur”']");
    page.press('u');
    page.wait_for_text("#tally", "0 accepted");
    page.press('a');

    go_to(&page, "tank", "cuve");
    let offered = page.texts(".equivalent b");
    let rare = offered.iter().position(|term| term == "citerne").expect("citerne is offered");
    page.press_each(&format!("{}a", rare + 1));
    go_to(&page, "safety valve", "soupape de sécurité");
    select_words(&page, ".parallel .target", "soupape");
    until(|| page.text(".equivalent[aria-pressed=true] b"), |chosen| chosen == "soupape");
    page.press('a');
    go_to(&page, "boiler", "chaudière");
    page.click("#why");
    page.click("#term .accept-pair");
    page.click("#term .close");
    go_to(&page, "pipe", "conduite");
    page.press_each("0a");
    page.wait_for_text("#tally", "5 accepted");

    show(&page, "glossary");
    page.wait_for_text("#lacking", "No translation (1)");
    page.click("a[data-page=translations]");
    page.wait_for_text("#inconsistent h2", "1 term translated");
    let ways = page.texts("#inconsistent summary");
    assert_eq!(ways, ["cuve4 segmentsnot in the glossary", "citerne2 segmentspreferred"]);

    let omega_t = String::from_utf8(export(&page, "OmegaT").1).unwrap();
    assert!(omega_t.contains("heat pump\tpompe à chaleur"), "{omega_t}");
    let tbx = String::from_utf8(export(&page, "TBX-Basic 2008").1).unwrap();
    let terms = xml_texts(&page, &tbx, "term").join(", ");
    assert_eq!(
        terms,
        "boiler, chaudière, heat pump, pompe à chaleur, pipe, safety valve, soupape, tank, citerne"
    );
    assert_eq!(tbx.matches(r#"<langSet xml:lang="fr">"#).count(), 4, "{tbx}");
}

#[test]
#[ignore = "needs xmllint and ../shared/data/tbx"]
fn the_bilingual_tbx_of_a_tmx_validates_in_both_years() {
    let page = review_of(memory(&segments()));
    go_to(&page, "heat pump", "pompe à chaleur");
    page.press('a');
    page.wait_for("#undo-last[title*='with “pompe à chaleur”']");
    for year in [2008, 2019] {
        let (tbx, file) = (
            export(&page, &format!("TBX-Basic {year}")).1,
            tempfile::NamedTempFile::new().unwrap(),
        );
        assert!(String::from_utf8_lossy(&tbx).contains("<term>pompe à chaleur</term>"));
        std::fs::write(&file, tbx).unwrap();
        let schema = in_repository(format!("../shared/data/tbx/tbx-basic-{year}.rng"));
        let checked = Command::new("xmllint")
            .args(["--noout", "--relaxng"])
            .arg(schema)
            .arg(file.path())
            .output()
            .unwrap();
        assert!(checked.status.success(), "{}", String::from_utf8_lossy(&checked.stderr));
    }
}

#[test]
fn a_memory_that_gives_no_pairs_says_why() {
    let untranslated = Vec::from_iter(segments().into_iter().map(|(en, _)| (en.clone(), en)));
    let page = review_of(memory(&untranslated));
    page.wait_for_text(".notice", "language");
    page.wait_for("#accept");
    assert_eq!(page.count(".equivalent"), 0);
}

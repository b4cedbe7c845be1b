use crate::write::{xlsx, zip};
use termsift_read::read_list;

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    for list in [
        "heat pump\nvalve\nrotor\n",
        "\u{feff}Term\r\nHeat Pump\r\n\r\nVALVE\r\nrotor",
        "heat pump\tCommon\nvalve\tCommon\nrotor\tSpecific\n",
        "```csv\nterm\nheat pump\nvalve\nrotor\n```\n",
        "# Checked in May\nheat\u{a0}pump\n valve \nValve\nrotor\n",
        "Note,TERM\nbig,heat pump\n,\nsmall,valve\n,rotor\n",
        "Stop list\n\nheat pump\nvalve\nrotor\n",
        "Plant glossary\n\nid;term\n1;\"heat pump\"\n2;valve\n3;rotor\n",
    ] {
        assert_eq!(
            read_list("gold.csv", list.as_bytes(), None).unwrap(),
            ["heat pump", "valve", "rotor"],
            "{list:?}"
        );
    }
}

#[test]
fn a_list_whose_first_column_is_numbers_asks_for_a_heading() {
    let failure = read_list("gold.csv", b"1,pump\n2,valve\n3,rotor\n", None).unwrap_err();
    assert!(failure.cause.to_string().contains("numbers"), "{failure}");
}

#[test]
fn a_list_that_could_be_misread_is_refused_with_its_cause() {
    for (list, cause) in [
        ("pump,valve,rotor", "a line of its own"),
        ("pump\n\"valve\nrotor\nstator\n", "quote in row 2"),
        ("term,terms\npump,valve\n", "could be the column"),
        ("term,note\n,big\n", "no terms"),
        ("<?xml version=\"1.0\"?>\n<martif>\n", "truncated"),
        ("<?xml version=\"1.0\"?>\n<tmx/>", "save it as CSV"),
        ("{\n  \"terms\": []}", "save it as CSV"),
    ] {
        let failure = read_list("gold.csv", list.as_bytes(), None).unwrap_err();
        assert!(failure.cause.to_string().contains(cause), "{failure}");
    }
}

#[test]
fn a_list_keeps_entries_that_look_like_headings_and_composes_accents() {
    let list = read_list("stop.txt", "figure\nword\ncafe\u{301}\nC#\n".as_bytes(), None);
    assert_eq!(list.unwrap(), ["figure", "word", "caf\u{e9}", "c#"]);
}

#[track_caller]
fn entries(list: impl AsRef<[u8]>, language: Option<&str>) -> Vec<String> {
    read_list("list", list.as_ref(), language).unwrap()
}

#[test]
fn comments_and_a_total_are_not_entries_and_hide_none() {
    for list in [
        "#Checked, twice; by us\npump  # too general, really\n// old\nvalve\t# see above\n",
        " | A Snowball list\npump   | a noun\nvalve  | another\n",
        "term,count\npump,3\nvalve # odd,4\nTotal,7\n",
        "#,term\n1,pump\n2,valve\nTOTAL,2\n",
        "Pump\nValve\n\nTotal: 2\n",
        "pump\nvalve\nTotal\n",
    ] {
        assert_eq!(entries(list, None), ["pump", "valve"], "{list:?}");
    }
    assert_eq!(entries("#10 screw\nsum\ntotal\n", None), ["#10 screw", "sum", "total"]);
}

#[test]
fn a_list_in_another_language_has_its_own_headings() {
    assert_eq!(
        entries("N°;Terme;Fréquence\n1;Éolienne;3\n2;pale;1\nTotal;;4\n", None),
        ["éolienne", "pale"]
    );
    assert_eq!(
        entries("Nr.;Benennung\n1;Rotorblatt\n2;Nabe\nSumme;2\n", None),
        ["rotorblatt", "nabe"]
    );
    assert_eq!(entries("de\nla\nen\n", Some("fr")), ["de", "la", "en"]);
    assert_eq!(entries("en\nde\nla\n", Some("fr")), ["en", "de", "la"]);
    for list in [
        "English,Français\npump,pompe\n",
        "id,Term (en),Term (fr)\n1,pump,pompe\n",
        "fr-FR,en-GB\npompe,pump\n",
    ] {
        assert_eq!(
            [entries(list, None), entries(list, Some("fr"))],
            [["pump"], ["pompe"]],
            "{list}"
        );
    }
}

#[test]
fn a_folded_export_gives_its_abbreviations_and_variants() {
    let export = "rank,term,key,head,abbreviations,variants,note\n1,greenhouse gas,greenhouse gas,gas,\"GHG; GHGs\",green-house gas,no\n2,'-ase,-ase,-ase,,,\n";
    assert_eq!(entries(export, None), ["greenhouse gas", "ghg", "ghgs", "green-house gas", "-ase"]);
}

#[test]
fn a_workbook_gives_the_sheet_that_has_the_terms() {
    let book = xlsx(&[
        ("Cover", "visible", &["Made in May"]),
        ("List", "visible", &["Term", "Pump", "valve"]),
    ]);
    assert_eq!(entries(book, None), ["pump", "valve"]);
    assert!(read_list("a.odt", &zip(&[("content.xml", "<a/>")]), None).is_err());
}

#[test]
fn a_termbase_of_either_year_gives_the_terms_of_one_language() {
    for (root, set, group) in [("martif", "langSet", "tig"), ("tbx", "langSec", "termSec")] {
        let terms = |tag: &str, term: &str| {
            format!(
                "<{set} xml:lang='{tag}'><{group}><term>{term}</term><note>no</note></{group}></{set}>"
            )
        };
        let body =
            [terms("fr", "pompe"), terms("en-GB", "Heat <hi>pump</hi>"), terms("en-US", "R&amp;D")]
                .concat();
        let file =
            format!("<?xml version='1.0'?><{root}><text><body>{body}</body></text></{root}>");
        assert_eq!(entries(&file, None), ["heat pump", "r&d"]);
        assert_eq!(entries(&file, Some("fr")), ["pompe"]);
        assert!(
            read_list("a.tbx", file.as_bytes(), Some("de"))
                .unwrap_err()
                .to_string()
                .contains("no German side")
        );
    }
}

use termsift_read::{read_list, read_plain};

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
            read_list("gold.csv", list.as_bytes()).unwrap(),
            ["heat pump", "valve", "rotor"],
            "{list:?}"
        );
    }
}

#[test]
fn a_list_whose_first_column_is_numbers_asks_for_a_heading() {
    let failure = read_list("gold.csv", b"1,pump\n2,valve\n3,rotor\n").unwrap_err();
    assert!(failure.cause.contains("numbers"), "{failure}");
}

#[test]
fn french_gets_a_warning_and_short_english_does_not() {
    let warnings = |text: &str| read_plain("a.txt", text.as_bytes()).unwrap().warnings;
    let french = warnings("L’éolienne tourne. Une éolienne est tombée pendant la nuit.");
    assert!(french.concat().contains("CoNLL-U"), "{french:?}");
    for english in ["Turbine.", "It is so.", "Gearbox Maintenance\n\nOil changes matter."] {
        assert_eq!(warnings(english), [""; 0], "{english}");
    }
}

#[test]
fn a_list_that_could_be_misread_is_refused_with_its_cause() {
    for (list, cause) in [
        ("pump,valve,rotor", "a line of its own"),
        ("pump\n\"valve\nrotor\nstator\n", "quote in row 2"),
        ("term,terms\npump,valve\n", "could be the column"),
        ("term,note\n,big\n", "no terms"),
        ("<?xml version=\"1.0\"?>\n<martif>\n", "cannot be TBX"),
        ("PK\x03\x04", "save it as CSV"),
    ] {
        let failure = read_list("gold.csv", list.as_bytes()).unwrap_err();
        assert!(failure.cause.contains(cause), "{failure}");
    }
}

#[test]
fn a_list_keeps_entries_that_look_like_headings_and_composes_accents() {
    let list = read_list("stop.txt", "figure\nword\ncafe\u{301}\nC#\n".as_bytes());
    assert_eq!(list.unwrap(), ["figure", "word", "caf\u{e9}", "c#"]);
}

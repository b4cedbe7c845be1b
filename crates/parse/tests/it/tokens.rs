use crate::{PARSER, sentences};

#[track_caller]
fn assert_one_sentence(text: &str, forms: &str) {
    assert_eq!(sentences(text), [forms]);
}

#[test]
fn hyphenated_compounds_and_codes_are_one_token() {
    assert_eq!(
        sentences("IL-6 rose in 2019. IL-6 and HbA1c fell. A self-locking nut holds."),
        ["IL-6 rose in 2019 .", "IL-6 and HbA1c fell .", "A self-locking nut holds ."]
    );
    assert_one_sentence(
        "the Navier–Stokes, non‑linear form",
        "the Navier-Stokes , non-linear form",
    );
}

#[test]
fn no_token_starts_or_ends_with_a_hyphen() {
    assert_one_sentence("pre- and post-test, -ish--so", "pre - and post-test , - ish -- so");
    assert_one_sentence("pre-\nand post-test", "pre - and post-test");
}

#[test]
fn a_word_broken_at_a_line_end_is_closed_and_a_compound_keeps_its_hyphen() {
    assert_one_sentence("The trans-\nformer hums.", "The transformer hums .");
    assert_one_sentence("A high-\r\n  voltage line sagged.", "A high-voltage line sagged .");
    assert_one_sentence("an IL-\n6 and anti-\nFreud", "an IL-6 and anti-Freud");
    assert_one_sentence("a thixo-\ntropic gel", "a thixotropic gel");
    assert_one_sentence("the main- tenance plan", "the maintenance plan");
}

#[test]
fn the_texts_own_spelling_decides_a_broken_word() {
    assert_one_sentence("a flow-\nmeter or flowmeters", "a flowmeter or flowmeters");
    assert_one_sentence("a flow-\nmeter or flow-meters", "a flow-meter or flow-meters");
}

#[test]
fn ligatures_and_soft_hyphens_leave_the_form_but_not_the_offsets() {
    let text = "ﬂow co\u{ad}eﬃcient of com\u{ad}\npression";
    assert_one_sentence(text, "flow coefficient of compression");
    let token = PARSER.parse(text).tokens[1];
    assert_eq!(&text[token.start as usize..token.end as usize], "co\u{ad}eﬃcient");
}

#[test]
fn clitics_are_split_with_either_apostrophe() {
    assert_one_sentence("Young's R&D can't", "Young 's R&D ca n't");
    assert_one_sentence("Young’s O’Brien doesn’t", "Young 's O'Brien does n't");
}

#[test]
fn abbreviations_end_no_sentence() {
    assert_one_sentence(
        "Dr. J. Smith et al. found E. coli, e.g. in Fig. 3 of the U.S. Army report.",
        "Dr. J. Smith et al. found E. coli , e.g. in Fig. 3 of the U.S. Army report .",
    );
}

#[test]
fn an_abbreviation_can_still_stand_last_in_a_sentence() {
    assert_eq!(
        sentences("Take vitamin C. The dose is 5 mg. Add salts, etc. Then say no. It works."),
        [
            "Take vitamin C .",
            "The dose is 5 mg .",
            "Add salts , etc .",
            "Then say no .",
            "It works ."
        ]
    );
}

#[test]
fn addresses_and_citations_are_one_token() {
    assert_eq!(
        sentences("See https://example.org/a-b?c=1, or ann.lee@example.org [3, 5-7].[12] Then go."),
        ["See https://example.org/a-b?c=1 , or ann.lee@example.org [3, 5-7] . [12]", "Then go ."]
    );
}

#[test]
fn a_slash_parts_words_but_not_short_names_and_units() {
    assert_one_sentence("input/output, TCP/IP, I/O, km/h", "input / output , TCP/IP , I/O , km/h");
}

#[test]
fn chemical_places_and_charges_stay_in_their_word() {
    for name in ["1,25-dihydroxyvitamin", "2,4,6-trinitrotoluene", "N,N-dimethylamine", "Ca2+"] {
        assert_one_sentence(&format!("the {name} level"), &format!("the {name} level"));
    }
    assert_one_sentence("the Na+/K+-ATPase, ASP.NET", "the Na+/K+-ATPase , ASP.NET");
    assert_one_sentence("A+B on pages 1,2-5", "A + B on pages 1 , 2-5");
}

#[test]
fn numbers_stay_whole_and_lose_their_units() {
    assert_one_sentence("1,200.5kW at 10:30, 5G, 1,2", "1,200.5 kW at 10:30 , 5G , 1 , 2");
}

#[test]
fn a_missing_space_or_a_footnote_mark_joins_no_words() {
    assert_eq!(
        sentences("It leaks.The gasket² is 3 m²."),
        ["It leaks .", "The gasket ² is 3 m² ."]
    );
}

#[test]
fn a_trade_mark_sign_is_in_no_form() {
    assert_one_sentence("Kevlar® fibre, Teflon™-coated pans", "Kevlar fibre , Teflon-coated pans");
}

#[test]
fn an_optional_ending_is_one_token_and_other_brackets_are_not() {
    assert_one_sentence("the bolt(s) of iron(III) (s)", "the bolt (s) of iron ( III ) ( s )");
}

#[test]
fn tidied_text_is_spelled_as_forms_are() {
    let text = "ﬁbrosis–related  Kevlar® users’\ncafe\u{301}";
    assert_eq!(termsift_parse::tidy(text), "fibrosis-related Kevlar users' café");
    assert_eq!(PARSER.forms(text), ["fibrosis-related", "Kevlar", "users", "'", "café"]);
}

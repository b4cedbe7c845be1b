use termsift_parse::{Relation, Tag};

use crate::{PARSER, noun_keys};

#[test]
fn terse_clauses_keep_their_verbs_out_of_their_nouns() {
    for (text, nouns) in [
        ("IL-6 rose in 2019. IL-6 and HbA1c fell.", "il-6 il-6 hba1c"),
        ("A nut holds. Replace the nut.", "nut nut"),
        ("The rotor blade is bent. Two rotor blades are bent.", "rotor blade rotor blade"),
        ("The pH fell. The ECG changed. Repeat the ECG.", "ph ecg ecg"),
        ("Check the pressure of the valve. Seals wear.", "pressure valve seal"),
        ("Oil changes matter.", "oil change"),
        ("The transformer hums. A line sagged.", "transformer line"),
        ("The ﬂow coeﬃcient rose. The flow coefficient fell.", "flow coefficient flow coefficient"),
        (
            "The figure shows a pump. The case study covers a gear case.",
            "figure pump case study gear case",
        ),
        ("The R&D cost rose. Young's modulus rose.", "r&d cost young modulus"),
        ("The heat pumps hum. The heat pump stops.", "heat pump heat pump"),
    ] {
        assert_eq!(noun_keys(text), nouns);
    }
}

#[test]
fn a_full_stop_makes_no_difference_to_a_command() {
    assert_eq!(noun_keys("Inspect the heat exchanger"), "heat exchanger");
    assert_eq!(noun_keys("Inspect the heat exchanger."), "heat exchanger");
}

#[test]
fn headings_in_any_capitals_are_nouns() {
    for heading in ["Pressure relief valves", "Pressure Relief Valves", "PRESSURE RELIEF VALVES"] {
        assert_eq!(noun_keys(heading), "pressure relief valve");
    }
    assert_eq!(noun_keys("Figure 4.2 Access control lists"), "figure access control list");
}

#[test]
fn bullets_numbers_citations_and_variables_are_no_nouns() {
    assert_eq!(noun_keys("• • •\n\nIt is so."), "");
    assert_eq!(noun_keys("The force [12] is F = m × dv ≈ 2002-09-10 ½."), "force");
}

#[test]
fn a_compound_hangs_from_its_last_noun_and_a_possessor_is_marked() {
    let parsed = PARSER.parse("The engineer's wrench broke oil pipes.");
    let arcs: Vec<_> =
        parsed.tokens.iter().map(|token| (token.tag, token.head, token.relation)).collect();
    assert_eq!(
        arcs,
        [
            (Tag::Det, 2, Relation::Det),
            (Tag::Noun, 4, Relation::NmodPoss),
            (Tag::Part, 2, Relation::Case),
            (Tag::Noun, 5, Relation::Nsubj),
            (Tag::Verb, 0, Relation::Root),
            (Tag::Noun, 7, Relation::Compound),
            (Tag::Noun, 5, Relation::Obj),
            (Tag::Punct, 5, Relation::Punct),
        ]
    );
}

#[test]
fn et_al_and_optional_endings_are_no_nouns() {
    let text =
        "The pump failed (Jones et al., 2004). Smith et al tested it [12]. Tighten the bolt(s).";
    assert_eq!(noun_keys(text), "pump jones smith bolt");
}

#[test]
fn a_species_with_its_initial_is_a_name_that_does_not_inflect() {
    assert_eq!(noun_keys("The C. difficile toxin was measured."), "c. difficile toxin");
    assert_eq!(noun_keys("We grew S. pyogenes cultures."), "s. pyogenes culture");
}

#[test]
fn labelled_and_technical_nouns_are_nouns() {
    for (text, nouns) in [
        ("Adults with type 2 diabetes take metformin.", "adult type diabetes metformin"),
        ("A phase 3 trial tested it in type 2 diabetes.", "phase trial type diabetes"),
        ("The film contains poly(vinyl alcohol).", "film poly alcohol"),
        ("The iron(III) chloride dissolved.", "iron chloride"),
        ("The Kevlar® fibre is strong.", "kevlar fibre"),
        ("Sulfonylureas are cheap.", "sulfonylurea"),
        ("Randomised controlled trials tested sulfonylureas.", "trial sulfonylurea"),
    ] {
        // These two modify a noun whichever tag they get.
        assert_eq!(noun_keys(text).replace(" iii", "").replace(" vinyl", ""), nouns);
    }
}

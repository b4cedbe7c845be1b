//! Ordinary text that trips term extractors, saved in every format.

use crate::support::{analyse, blocks, cause, frequencies, results};
use crate::write::{every_format, pdf};

fn files(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    [every_format(text), vec![("a.pdf", pdf(text))]].concat()
}

/// A frequency of 0 says that the words are no candidate.
#[track_caller]
fn assert_frequencies(text: &str, expected: &[(&str, u32)]) {
    for (name, bytes) in files(text) {
        let analysis = analyse(name, &bytes);
        let f = |term| analysis.find(term).map_or(0, |a| analysis.counts(a).domain.f);
        let found: Vec<_> = expected.iter().map(|&(term, _)| (term, f(term))).collect();
        assert_eq!(found, expected, "{name}: {:?}", blocks(name, &bytes));
    }
}

#[test]
fn digits_hyphens_letter_case_and_signs_come_through_unchanged() {
    for text in [
        "IL-6 rose in 2019. IL-6 and HbA1c fell.",
        "A self-locking nut holds. Replace the self-locking nut.",
        "The rotor blade is bent. Two rotor blades are bent.",
        "The cooling assemblies failed. The cooling assemblies leaked.",
        "The pH fell. The ECG changed. Repeat the ECG.",
        "Check the pressure of the valve. Seals wear.",
        "Inspect the heat exchanger",
        "The R&D cost rose. Young's modulus rose.",
        "Type <script> or ]]> here.",
        "It is so.",
        "Turbine.",
    ] {
        for (name, bytes) in files(text) {
            assert_eq!(blocks(name, bytes), [text], "{name}");
        }
    }
}

#[test]
fn a_heading_does_not_run_into_its_paragraph() {
    let text = "Gearbox Maintenance\n\nOil changes matter.";
    assert_frequencies(text, &[("gearbox maintenance", 1), ("gearbox maintenance oil", 0)]);
    assert_frequencies("Bearings\nBearings are greased weekly.", &[("bearings", 2)]);
}

#[test]
fn hard_wrapped_lines_are_one_sentence() {
    let text = "The wind\nturbine stopped. The wind turbine started.";
    assert_frequencies(text, &[("wind turbine", 2)]);
}

#[test]
fn a_hyphen_at_a_line_end_stays_only_if_the_word_has_one() {
    assert_frequencies(
        "The trans-\nformer hums. A transformer failed. A high-\nvoltage line sagged. The high-voltage line broke.",
        &[("transformer", 2), ("high-voltage line", 2), ("former", 0)],
    );
}

#[test]
fn ligatures_count_as_their_letters() {
    let text = "The ﬂow coeﬃcient rose. The flow coefficient fell.";
    assert_frequencies(text, &[("flow coefficient", 2)]);
}

#[test]
fn a_file_without_words_gives_a_reason_or_no_candidates() {
    for (name, bytes) in files("") {
        assert!(cause(name, "").contains("empty"), "{name}");
        // A lone cell that says "text" may as well be the text.
        if !matches!(name, "a.csv" | "a.xlsx") {
            let cause = cause(name, bytes);
            assert!(cause.contains("no text") || cause.contains("empty"), "{name}: {cause}");
        }
    }
    assert!(frequencies("a.html", "<p>• • •</p><p>It is so.</p>".as_bytes()).is_empty());
}

#[test]
fn french_is_read_as_french_and_a_language_that_termsift_lacks_is_named() {
    // The aligned formats here are labelled as English.
    let unlabelled =
        |text| files(text).into_iter().filter(|(name, _)| !matches!(*name, "a.tmx" | "a.xlf"));
    for (name, bytes) in unlabelled("L’éolienne tourne. Une éolienne est tombée pendant la nuit.")
    {
        let document = results(name, bytes).remove(0).unwrap();
        assert_eq!(
            (document.language.as_deref(), document.warnings.len()),
            (Some("fr"), 0),
            "{name}"
        );
    }
    let swedish = "Värmepumpen hämtar värme från omgivningen och lämnar den till huset.\nKompressorn är anläggningens hjärta och drivs med ström.";
    for (name, bytes) in unlabelled(swedish) {
        let warnings = results(name, bytes).remove(0).unwrap().warnings.concat();
        assert!(warnings.contains("Swedish") && warnings.contains("CoNLL-U"), "{name}: {warnings}");
    }
}

#[test]
fn a_list_entry_matches_whichever_dash_or_trade_mark_sign_it_has() {
    let text = "We screen for cystic fibrosis–related diabetes. The Kevlar® fibre is strong. \
                The film contains poly(vinyl alcohol).";
    let analysis = analyse("a.txt", text.as_bytes());
    let list = "cystic fibrosis-related diabetes\ncystic fibrosis–related diabetes\nKevlar fibre\nKevlar® fibre\n\
                poly(vinyl alcohol)\n";
    let entries = termsift_read::read_list("gold.txt", list.as_bytes(), None).unwrap();
    let missed: Vec<_> = entries.iter().filter(|entry| analysis.find(entry).is_none()).collect();
    assert_eq!((entries.len(), missed), (5, vec![]));
}

#[test]
fn accents_come_out_composed() {
    for (name, bytes) in every_format("The cafe\u{301} is shut.") {
        assert_eq!(blocks(name, bytes), ["The caf\u{e9} is shut."], "{name}");
    }
    assert_eq!(blocks("a.conllu", "1\tcafe\u{301}"), ["1\tcaf\u{e9}"]);
}

#[test]
fn a_no_break_space_parts_words_like_any_other() {
    assert_frequencies("The heat\u{a0}pumps hum. The heat pump stops.", &[("heat pump", 2)]);
}

#[test]
fn eleven_megabytes_on_one_line_are_read_whole() {
    let text = "The heat pump hums. ".repeat(550_000);
    for name in ["a.txt", "a.html"] {
        assert!(blocks(name, &text) == [text.trim_end()], "{name}");
    }
}

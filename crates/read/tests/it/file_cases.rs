//! Small files in the shapes that real programs write, each of which stands for a kind of misreading.

use crate::support::{analyse, cause, fixture, texts, warnings};

/// The file gives these candidates with these frequencies, and its text has none of the words in `lacks`.
#[track_caller]
fn check(file: &str, has: &[(&str, u32)], lacks: &[&str]) {
    let bytes = fixture(&format!("cases/{file}"));
    let (analysis, text) = (analyse(file, &bytes), texts(file, &bytes).join("\n\n").to_lowercase());
    for &(term, frequency) in has {
        let found = analysis.find(term).map(|a| analysis.counts(a).domain.f);
        assert_eq!(found, Some(frequency), "{term} in {text:?}");
    }
    let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    assert!(lacks.iter().all(|word| !words.contains(word)), "{text:?}");
}

macro_rules! cases {
    ($($name:ident: $file:literal, $has:expr, $lacks:expr;)+) => {
        $(#[test] fn $name() { check($file, &$has, &$lacks); })+
    };
}

cases! {
    one_bad_byte_leaves_the_rest_utf8: "stray-byte.txt", [("β-blocker", 2)], ["î²"];
    a_mentioned_tag_swallows_nothing: "mentions-a-tag.md", [("rotor blade", 1), ("fuel pump", 1)], [];
    an_admonition_is_prose: "admonition.md", [("brake hose", 2)], ["warning"];
    preformatted_prose_is_read: "all-preformatted.html", [("bilge pump", 2)], [];
    neighbouring_links_stay_apart: "adjacent-links.html", [("anchor chain", 1)], ["pumphullanchor"];
    html_in_cells_is_decoded: "entities.csv", [("bilge pump", 2)], ["nbsp", "br", "8217", "amp"];
    an_open_quote_ends_with_its_row: "open-quote.tsv", [("anchor chain", 2)], ["skipper", "purser"];
    html_in_segments_is_decoded: "escaped-html.xlf", [("drip tray", 2), ("steam wand", 1)], ["em", "nbsp"];
    placeholders_are_not_words: "placeholders.xlf", [("steam boiler", 1)], ["username", "s"];
    keys_give_way_to_their_text: "keys-in-source.xlf", [("steam boiler", 2)], ["hint"];
    a_tracked_deletion_is_gone: "tracked-deletion.sdlxliff", [("drip tray", 1)], ["pantray", "pan"];
    memory_matches_and_history_do_not_count: "memory-matches.mqxliff", [("rotor blade", 1)], ["fuel"];
    gettext_gives_one_side: "parts.po", [("fuel pump", 2)], ["msgid", "kraftstoffpumpe"];
    an_embedded_part_is_read: "embedded-html.docx", [("steam boiler", 2)], [];
    symbol_font_letters_are_greek: "symbol-font.docx", [("α-amylase", 1), ("β-amylase", 1)], [];
    part_names_ignore_letter_case: "part-name-case.xlsx", [("rotor blade", 1)], [];
    excel_escapes_are_decoded: "escapes.xlsx", [("rotor blade", 1)], ["fuel_x000b_pump"];
    line_numbers_stay_out_of_sentences: "line-numbers.pdf", [("ballast water", 2), ("old sand filter", 1)], [];
    a_letter_spaced_heading_is_words: "letter-spaced.pdf", [("ballast water", 2)], [];
    a_space_under_a_ligature_cuts_no_word: "space-under-ligature.pdf", [("oil filter", 2)], ["lter"];
    a_white_space_token_is_passed_over: "space-token.conllu", [("brake hose", 1)], [];
}

#[test]
fn a_stray_byte_gets_a_warning() {
    assert!(warnings("a.txt", fixture("cases/stray-byte.txt")).contains("UTF-8 but for 1 byte,"));
}

#[test]
fn every_extension_has_a_sample_that_reads_or_gets_advice() {
    for extension in termsift_read::extensions() {
        let name = format!("formats/sample.{extension}");
        match extension {
            "doc" | "xls" | "ppt" | "rtf" => {
                assert!(cause(&name, fixture(&name)).contains("save it as"))
            }
            _ => assert!(analyse(&name, &fixture(&name)).find("bilge pump").is_some(), "{name}"),
        }
    }
}

#[test]
fn terminal_codes_do_not_stick_to_words() {
    let log = "\x1b[1;31mError\x1b[0m\x1b(B: the \x1b]8;;http://x\x1b\\pump\x1b]8;;\x1b\\ is d\x08dr\x08ry\x08y.";
    assert_eq!(texts("a.log", log), ["Error: the pump is dry."]);
}

//! Files that hold a text and its translation.

use crate::support::{document, in_language, texts};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use termsift_read::{ExtractedText, ReadOptions, Unpaired, read};

const PAIRS: [(&str, &str); 2] = [
    (
        "The pump is dry, and it must be filled with water before the start.",
        "La pompe est à sec, et il faut la remplir avec de l’eau avant le départ.",
    ),
    (
        "Check that the seal of the valve is not worn or torn.",
        "Vérifiez que le joint de la vanne est en bon état et sans fissure.",
    ),
];

fn tmx(languages: &[&str], units: &[&[&str]]) -> String {
    let variant =
        |(tag, text): (&&str, &&str)| format!("<tuv xml:lang='{tag}'><seg>{text}</seg></tuv>");
    let unit = |texts: &&[&str]| {
        format!("<tu>{}</tu>", String::from_iter(languages.iter().zip(*texts).map(variant)))
    };
    let body: String = units.iter().map(unit).collect();
    format!("<tmx><header srclang='{}'/><body>{body}</body></tmx>", languages[0])
}

fn plainly(name: &str, file: &str) -> ExtractedText {
    document(name, file, &ReadOptions::default())
}

#[test]
fn every_aligned_format_gives_one_document_with_both_sides() {
    let [(a, b), (c, d)] = PAIRS;
    let marked =
        |x, y| format!("<mrk mtype='seg' mid='1'>{x}</mrk> <mrk mtype='seg' mid='2'>{y}</mrk>");
    let segment = |x, y| format!("<segment><source>{x}</source><target>{y}</target></segment>");
    for (name, file) in [
        ("a.tmx", tmx(&["en-GB", "FR"], &[&[a, b], &[c, d]])),
        ("a.tmx", tmx(&["fr", "en"], &[&[b, a], &[d, c]])),
        (
            "a.xlf",
            format!(
                "<xliff srcLang='en' trgLang='fr'><file><unit>{}{}</unit></file></xliff>",
                segment(a, b),
                segment(c, d)
            ),
        ),
        (
            "a.xlf",
            format!("<xliff><file><unit>{}{}</unit></file></xliff>", segment(a, b), segment(c, d)),
        ),
        (
            "a.sdlxliff",
            format!(
                "<xliff><file source-language='en' target-language='fr'><trans-unit><source>{a} {c}</source>\
             <seg-source>{}</seg-source><target>{}</target></trans-unit></file></xliff>",
                marked(a, c),
                marked(b, d)
            ),
        ),
        (
            "a.po",
            format!(
                "msgctxt \"x\"\nmsgid \"\"\n\"{a}\"\nmsgid_plural \"{c}\"\nmsgstr[0] \"{b}\"\nmsgstr[1] \"{d}\"\n#~ msgid \"old\"\n"
            ),
        ),
        ("a.tsv", format!("{a}\t{b}\n{c}\t{d}\n")),
        ("a.tsv", format!("Pump texts\n\n{b}\t{a}\n\t\n{d}\t{c}\n")),
        ("a.csv", format!("id;Anglais;fr-FR;note\n1;{a};{b};\n2;{c};{d};checked\n")),
        ("a.csv", format!("Source;Target\n{a};{b}\n{c};{d}\n")),
    ] {
        let document = plainly(name, &file);
        assert_eq!(document.text, format!("{a}\n\n{c}"), "{file}");
        assert_eq!(document.segment_pairs().unwrap(), PAIRS, "{file}");
        let languages =
            (document.language.unwrap(), document.translation.unwrap().language.unwrap());
        assert_eq!(languages, ("en".into(), "fr".into()), "{file}");
    }
}

#[test]
fn the_side_read_is_the_one_named_or_english_or_the_source() {
    let text = |languages: [&str; 2], options| {
        document("a.tmx", tmx(&languages, &[&["one", "two"]]), &options).text
    };
    assert_eq!(text(["de", "en"], ReadOptions::default()), "two");
    assert_eq!(text(["de", "fr"], ReadOptions::default()), "one");
    assert_eq!(text(["en", "fr-CA"], in_language("fr")), "two");
    assert_eq!(text(["de", "en"], ReadOptions { source_first: true, ..Default::default() }), "one");
    assert_eq!(
        text(["de", "en"], ReadOptions { target: Some("en".into()), ..Default::default() }),
        "one"
    );
    let failure = read("a.tmx", tmx(&["de", "en"], &[&["a", "b"]]).as_bytes(), &in_language("it"))
        .remove(0)
        .unwrap_err();
    assert_eq!(
        failure.cause.to_string(),
        "the file has no Italian side, only German (de), English (en)"
    );
}

#[test]
fn two_columns_too_short_to_tell_are_pairs_only_for_a_caller_who_wants_pairs() {
    let table = "heat pump\twarmtepomp\nrotor blade\trotorblad\n";
    assert!(crate::support::cause("a.tsv", table).contains("which column"));
    let document =
        document("a.tsv", table, &ReadOptions { source_first: true, ..Default::default() });
    assert_eq!(
        document.segment_pairs().unwrap(),
        [("heat pump", "warmtepomp"), ("rotor blade", "rotorblad")]
    );
}

#[test]
fn three_languages_ask_which_two() {
    let file = tmx(&["de", "en", "nl"], &[&["Pumpe", "pump", "pomp"]]);
    let choice = Unpaired::SeveralLanguages(vec!["en".into(), "de".into(), "nl".into()]);
    assert_eq!(plainly("a.tmx", &file).translation, Err(choice));
    let into = |code: &str| {
        document("a.tmx", &file, &ReadOptions { target: Some(code.into()), ..in_language("de") })
    };
    assert_eq!(into("nl").segment_pairs().unwrap(), [("Pumpe", "pomp")]);
    assert!(matches!(into("it").translation, Err(Unpaired::NoSuchLanguage { .. })));
}

#[test]
fn one_language_or_swapped_labels_give_no_pairs() {
    let [(a, b), (c, d)] = PAIRS;
    let translation = |languages: &[&str], units: &[&[&str]]| {
        plainly("a.tmx", &tmx(languages, units)).translation
    };
    assert_eq!(translation(&["en"], &[&[a]]), Err(Unpaired::OneLanguage));
    assert_eq!(translation(&["en", "fr"], &[&[a, a], &[c, ""]]), Err(Unpaired::OneLanguage));
    let mislabelled = |labelled: &str| {
        Err(Unpaired::Mislabelled { labelled: labelled.into(), detected: "fr".into() })
    };
    assert_eq!(translation(&["en", "fr"], &[&[b, a], &[d, c]]), mislabelled("en"));
    assert_eq!(translation(&["en", "es"], &[&[a, b], &[c, d]]), mislabelled("es"));
}

#[test]
fn a_gettext_draft_is_untranslated_and_a_broken_line_is_named() {
    let file = "#, fuzzy\nmsgid \"_Open\"\nmsgstr \"Zu\"\n\nmsgid \"&Save \\\"%s\\\"\"\nmsgstr \"Sichern\"\n";
    let document = plainly("a.po", file);
    assert_eq!(document.text, "Open\n\nSave \"…\"");
    assert_eq!(document.segment_pairs().unwrap(), [("Save \"…\"", "Sichern")]);
    assert!(crate::support::cause("a.po", "msgid \"a\"\nmsgstr \"b").contains("line 2"));
}

#[test]
fn placeholders_leave_a_gap_and_percentages_stay() {
    for (segment, text) in [
        (
            "Copy {0} of {{ total }} to ${dir} as %1$s, %(name)s, %.2f or %2.",
            "Copy … of … to … as …, …, … or ….",
        ),
        ("It costs $5, 10%d or 5 %d'eau {in a set}.", "It costs $5, 10%d or 5 %d'eau {in a set}."),
    ] {
        assert_eq!(texts("a.tmx", tmx(&["en"], &[&[segment]])), [text]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 64, ..Default::default() })]

    #[test]
    fn every_unit_is_paired_or_counted_as_skipped(units in prop::collection::vec(("[aé]?", "[ébc]?"), 0..12)) {
        let units = [vec![("x".to_owned(), "y".to_owned())], units].concat();
        let rows: Vec<[&str; 2]> = units.iter().map(|(a, b)| [a.as_str(), b.as_str()]).collect();
        let document = plainly("a.tmx", &tmx(&["en", "fr"], &Vec::from_iter(rows.iter().map(|row| &row[..]))));
        let (mut pairs, mut untranslated, mut repeated) = (Vec::new(), 0, 0);
        for [a, b] in rows.into_iter().filter(|row| *row != ["", ""]) {
            match () {
                _ if a.is_empty() || b.is_empty() || a == b => untranslated += 1,
                _ if pairs.contains(&(a, b)) => repeated += 1,
                _ => pairs.push((a, b)),
            }
        }
        prop_assert_eq!(document.segment_pairs().unwrap(), pairs);
        let translation = document.translation.unwrap();
        prop_assert_eq!((translation.untranslated, translation.repeated), (untranslated, repeated));
    }
}

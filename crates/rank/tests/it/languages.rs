//! A language's description: its errors, its alphabet, and doing without one.

use termsift_parse::read_conllu;
use termsift_rank::{ContrastMode, Engine, Language, PartOfSpeech};

use crate::support::{analyse_with, prose_engine, tagged_corpus, terms};

const LEAST: &str = r#"
    code = "xx"
    name = "Example"
    letters-after = [["ñ", "n"]]
    [patterns]
    head = "last"
    adjectives-agree = false
    phrase = "ADJ* noun"
    link = "preposition"
    wide = []
    longest = []
    recurring = []
"#;

fn neutral(sentences: &[&str]) -> Engine {
    let mut engine = Engine::new(Language::neutral("pl"), None);
    engine.domain = tagged_corpus(sentences);
    engine.own_contrast = tagged_corpus(&["kot/NOUN/0"]);
    engine.settings.contrast = ContrastMode::Own;
    engine
}

#[test]
fn a_misspelt_class_or_field_is_named() {
    for (old, new) in [("ADJ*", "ADJECTIVE*"), ("longest", "longst")] {
        let error = Language::from_toml(&LEAST.replace(old, new)).err().unwrap().to_string();
        assert!(error.contains(new.trim_end_matches('*')), "{error}");
    }
}

#[test]
fn letters_count_before_accents_and_accents_before_case() {
    let language = Language::from_toml(LEAST).unwrap();
    let ordered = [
        "Äpfel", "cote", "Cote", "côte", "coton", "Maße", "Mast", "nube", "ñandú", "œil", "ola",
        "Zug",
    ];
    let mut words = ordered;
    words.sort_unstable();
    words.sort_by_key(|word| language.sort_key(word));
    assert_eq!(words, ordered);
}

#[test]
fn parsed_text_in_any_language_has_heads_links_and_adjectives_on_either_side() {
    let sentence = "nowa/ADJ/2 turbina/NOUN/0 wiatrowa/ADJ/2 z/ADP/5 wirnikiem/NOUN/2";
    let analysis = neutral(&[sentence; 3]).analyse().unwrap();
    assert_eq!(terms(&analysis), ["nowa turbina wiatrowa z wirnikiem"]);
    assert_eq!(analysis.head(analysis.id(0).unwrap()), "turbina");

    let mut engine = neutral(&[
        "prędkość/NOUN/0 wiatru/NOUN/1",
        "sal/NOUN/0 i/CCONJ/3 pieprz/NOUN/1",
        "sal/NOUN/0 i/CCONJ/3 pieprz/NOUN/1",
    ]);
    let wide = analyse_with(&mut engine, &[("candidates", "wide")]);
    assert_eq!(wide.head(wide.find("prędkość wiatru").unwrap()), "prędkość");
    assert!(wide.find("sal i pieprz").is_some());
}

#[test]
fn a_candidate_has_its_heads_part_of_speech() {
    let mut engine = prose_engine(&["The old pumps leaked badly."]);
    let analysis = analyse_with(&mut engine, &[("candidates", "wide")]);
    let parts = ["old pumps", "old", "leaked", "badly"]
        .map(|term| analysis.part_of_speech(analysis.find(term).unwrap()));
    use PartOfSpeech::{Adjective, Adverb, Noun, Verb};
    assert_eq!(parts, [Noun, Adjective, Verb, Adverb]);
}

#[test]
fn an_abbreviation_is_counted_apart_only_from_a_word_of_its_own() {
    let text =
        "The WHO met. Those who came saw the PDF. The pdf was long. You MUST go, and we must too.";
    let analysis = prose_engine(&[text]).analyse().unwrap();
    let found = |term| analysis.find(term).map(|a| (analysis.key(a), analysis.counts(a).domain.f));
    assert_eq!([found("WHO"), found("PDF")], [Some(("WHO".into(), 1)), Some(("pdf".into(), 2))]);
    assert_eq!(analysis.find_key("WHO"), analysis.find("WHO"));
    assert_eq!((found("who"), analysis.concordance_of("must").len()), (None, 2));
}

#[test]
fn a_noun_that_is_always_plural_keeps_its_number_in_a_headword() {
    let headword = |times| {
        let analysis = prose_engine(&[&"We cut the emissions. ".repeat(times)]).analyse().unwrap();
        analysis.headword(analysis.find("emissions").unwrap())
    };
    assert_eq!([headword(3), headword(30)], ["emission", "emissions"]);
}

#[test]
fn two_candidates_that_read_alike_are_variants() {
    let row = |lemma| {
        format!(
            "1\tdisco\tdisco\tNOUN\t_\t_\t0\troot\t_\t_\n2\tfisso\t{lemma}\tADJ\t_\t_\t1\tamod\t_\t_\n\n"
        )
    };
    let (text, parsed) = read_conllu(&["fisso", "fisso", "fissare"].map(row).concat()).unwrap();
    let mut engine = neutral(&["kot/NOUN/0"]);
    engine.domain.add("disks", text, parsed);
    let analysis = engine.analyse().unwrap();
    let [usual, stray] =
        ["disco fisso", "disco fissare"].map(|key| analysis.find_key(key).unwrap());
    assert_eq!((analysis.variants(usual), analysis.is_folded(stray)), (vec![stray], true));
}

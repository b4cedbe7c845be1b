use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use termsift_parse::{Parsed, Relation, read_conllu, runs};

use crate::PARSER;
use crate::languages::OTHERS;

/// Pieces that the rules for tokens, lines and lemmas look for.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    " ", " ", " ", "\n", "\n\n", "\r", "\t", "-", "-\n", "\u{ad}", "–", ".", ". ", "'", "’", "s",
    "n't", "ies", "ed", "ing", "men", "/", "@", "://", "www.", "[", "]", "1", ",", "&", "=", "•",
    "the", "The", "pump", "ECG", "Fig", "e.g", "A", "kW", "é", "İ", "ß", "ﬁ", "²", "º", "風",
    "l'", "dell’", "-il", "en", "ge", "Blatt", "z.", "am 3.", "(s)", "®", "»", "¿", "E", "et al.", "C.",
    "\u{301}", "\u{200b}", "\u{2029}", "\0",
];

fn texts() -> impl Strategy<Value = String> {
    let piece = prop_oneof![9 => prop::sample::select(PIECES).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

fn assert_sound(text: &str, parsed: &Parsed) {
    let mut end = 0;
    for token in &parsed.tokens {
        let skipped = &text[end..token.start as usize];
        assert!(!skipped.contains(char::is_alphanumeric), "{skipped:?} was lost");
        end = token.end as usize;
        let written = &text[token.start as usize..end];
        assert!(!written.is_empty() && written == written.trim());
        assert!(!parsed.form(token).is_empty() && !parsed.lemma(token).is_empty());
        assert!(!parsed.form(token).contains('\n') && !written.contains("\n\n"));
        assert_eq!(token.head == 0, token.relation == Relation::Root);
    }
    assert!(!text[end..].contains(char::is_alphanumeric));
    for sentence in parsed.sentences() {
        assert_eq!(sentence.iter().filter(|token| token.head == 0).count(), 1);
        assert!(sentence.len() <= 250);
    }
    // Reading checks every index, and that no heads form a cycle.
    assert_eq!(Parsed::from_bytes(&parsed.to_bytes()).as_ref(), Ok(parsed));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_ordered_tokens_in_trees(text in texts()) {
        assert_sound(&text, &PARSER.parse(&text));
    }

    #[test]
    fn so_does_any_text_in_the_other_languages(text in texts(), language in 0..OTHERS.len()) {
        assert_sound(&text, &OTHERS[language].parse(&text));
    }

    #[test]
    fn any_multiword_ranges_leave_trees(
        words in prop::collection::vec((0..7_usize, "ADP|DET|PRON", 0..9_usize), 1..7),
    ) {
        let lines = |(id, (head, tag, last))| format!(
            "{id}-{last}\tab\t_\t_\t_\t_\t_\t_\t_\t_\n{id}\ta\ta_b\t{tag}\t_\t_\t{}\tdep\t_\t_\n",
            head % id,
        );
        let (text, parsed) = read_conllu(&(1..).zip(words).map(lines).collect::<String>()).unwrap();
        prop_assert!(Parsed::from_bytes(&parsed.to_bytes()).is_ok());
        prop_assert!(parsed.tokens.iter().all(|token| token.end as usize <= text.len()));
    }

    #[test]
    fn a_blank_line_always_ends_a_sentence(first in texts(), second in texts()) {
        let parsed = PARSER.parse(&format!("{first}\n\n{second}"));
        for sentence in parsed.sentences() {
            let (start, end) = (sentence[0].start as usize, sentence[sentence.len() - 1].end as usize);
            prop_assert!(end <= first.len() || start >= first.len() + 2);
        }
    }

    #[test]
    fn any_heads_in_conllu_give_an_error_or_trees(words in prop::collection::vec(("a|-|é-", 0..4_usize, "_|SpaceAfter=No"), 1..7)) {
        let line = |(id, (form, head, misc))| format!("{id}\t{form}\t_\tX\t_\t_\t{head}\tdep\t_\t{misc}\n");
        match read_conllu(&(1..).zip(words.clone()).map(line).collect::<String>()) {
            Ok((text, parsed)) => {
                prop_assert!(Parsed::from_bytes(&parsed.to_bytes()).is_ok());
                for token in &parsed.tokens {
                    prop_assert_eq!(&text[token.start as usize..token.end as usize], parsed.form(token));
                }
            }
            Err(error) => prop_assert!((1..=words.len()).contains(&error.line)),
        }
    }
}

#[test]
fn runs_cover_the_text_and_end_with_paragraphs() {
    let text = "Die Düse klemmt. The nozzle\nsticks.\n\n".repeat(6000);
    let runs = runs(&text);
    assert!(runs.len() > 2);
    assert_eq!(runs.iter().map(|run| &text[run.clone()]).collect::<String>(), text);
    assert!(runs.iter().all(|run| text[run.clone()].ends_with("\n\n") && run.len() <= 96_000));
    let parsed = PARSER.parse(&text);
    assert_eq!(parsed.sentence_ends.len(), 12_000);
    assert_sound(&text, &parsed);
}

#[test]
fn text_without_breaks_stops_or_spaces_is_still_cut_up() {
    for piece in ["pump ", "é", "a-", "a-\n", "a.", "[", "a@", ". ", "'s"] {
        let text = piece.repeat(200_000 / piece.len());
        assert!(runs(&text).iter().all(|run| run.len() <= 96_000));
        assert_sound(&text, &PARSER.parse(&text));
    }
    let compound = "Wind".to_owned() + &"wind".repeat(20_000);
    OTHERS.iter().for_each(|parser| assert_sound(&compound, &parser.parse(&compound)));
}

#[test]
fn eleven_megabytes_on_one_line_are_parsed_whole() {
    let parsed = PARSER.parse(&"thermocouple calibration certificates ".repeat(290_000));
    assert_eq!(parsed.tokens.len(), 870_000);
}

use termsift_parse::{Relation, Tag, read_conllu};

use crate::forms;

/// CoNLL-U from lines of ID, form, lemma, tag, head and relation; a last `+` is `SpaceAfter=No`.
fn conllu(lines: &[&str]) -> String {
    let line = |line: &&str| match line.split(' ').collect::<Vec<_>>()[..] {
        [id, form, lemma, tag, head, relation, ref glue @ ..] => {
            let misc = if glue.is_empty() { "_" } else { "SpaceAfter=No" };
            format!("{id}\t{form}\t{lemma}\t{tag}\t_\t_\t{head}\t{relation}\t_\t{misc}\n")
        }
        _ => format!("{line}\n"),
    };
    lines.iter().map(line).collect()
}

const SAMPLE: &[&str] = &[
    "# a comment",
    "1-2 Ann's _ _ _ _",
    "1 Ann Ann PROPN 6 nmod:poss",
    "2 's 's PART 1 case",
    "3 self self NOUN 5 obl:unmarked +",
    "4 - - PUNCT 3 punct +",
    "5 locking lock VERB 6 amod",
    "5.1 are be AUX _ _",
    "6 nuts nut NOUN 0 root +",
    "7 . _ PUNCT 6 punct",
    "",
    "1 Go _ VERB 0 ROOT",
];

#[test]
fn the_text_is_rebuilt_and_each_token_points_into_it() {
    let (text, parsed) = read_conllu(&conllu(SAMPLE)).unwrap();
    assert_eq!(text, "Ann's self-locking nuts.\n\nGo\n\n");
    let spans: Vec<_> = parsed.tokens.iter().map(|token| (token.start, token.end)).collect();
    assert_eq!(spans, [(0, 3), (3, 5), (6, 18), (19, 23), (23, 24), (26, 28)]);
    assert_eq!(parsed.sentence_ends, [5, 6]);
}

#[test]
fn a_compound_is_rejoined_and_heads_are_renumbered() {
    let (_, parsed) = read_conllu(&conllu(SAMPLE)).unwrap();
    assert_eq!(forms(&parsed, &parsed.tokens), "Ann 's self-locking nuts . Go");
    assert_eq!(
        parsed.tokens.iter().map(|token| token.head).collect::<Vec<_>>(),
        [4, 1, 4, 0, 4, 0]
    );
    assert_eq!((parsed.tokens[2].tag, parsed.tokens[2].relation), (Tag::Verb, Relation::Amod));
    assert_eq!(parsed.tokens[0].relation, Relation::NmodPoss);
}

#[test]
fn a_dash_with_a_space_beside_it_joins_nothing() {
    let lines = ["1 oil oil NOUN 0 root +", "2 - - PUNCT 1 punct", "3 gas gas NOUN 1 conj"];
    assert_eq!(read_conllu(&conllu(&lines)).unwrap().1.tokens.len(), 3);
}

#[test]
fn a_missing_lemma_is_the_form() {
    let (_, parsed) = read_conllu(&conllu(SAMPLE)).unwrap();
    assert_eq!(parsed.lemma(&parsed.tokens[5]), "Go");
}

#[test]
fn a_contraction_is_one_preposition() {
    let lines = [
        "1 vitesse vitesse NOUN 0 root",
        "2-3 du _ _ _ _",
        "2 de de ADP 4 case",
        "3 le le DET 4 det",
        "4 vent vent NOUN 1 nmod",
    ];
    let (text, parsed) = read_conllu(&conllu(&lines)).unwrap();
    assert_eq!(text, "vitesse du vent\n\n");
    assert_eq!(forms(&parsed, &parsed.tokens), "vitesse du vent");
    let du = parsed.tokens[1];
    assert_eq!(
        (du.start, du.end, du.tag, du.head, du.relation),
        (8, 10, Tag::Adp, 3, Relation::Case)
    );
    assert_eq!((parsed.lemma(&du), parsed.tokens[2].head), ("de", 1));
}

#[test]
fn a_verb_keeps_its_pronouns_unless_a_hyphen_parts_them() {
    let lines = ["1-2 hacerlo _ _ _ _", "1 hacer hacer VERB 0 root", "2 lo él PRON 1 obj"];
    let (_, parsed) = read_conllu(&conllu(&lines)).unwrap();
    assert_eq!(forms(&parsed, &parsed.tokens), "hacerlo");
    assert_eq!((parsed.tokens[0].tag, parsed.lemma(&parsed.tokens[0])), (Tag::Verb, "hacer"));
    let (_, parsed) =
        read_conllu(&conllu(&["1 faut _ VERB 0 root +", "2 -il _ PRON 1 nsubj"])).unwrap();
    assert_eq!(forms(&parsed, &parsed.tokens), "faut -il");
}

#[test]
fn a_lemma_in_parts_becomes_one_word_with_its_linking_letters() {
    for (words, lemma) in [
        ("Rotorbladen rotor_blad", "rotorblad"),
        ("vermogenscurven vermogen_curve", "vermogenscurve"),
        ("zonne-energie zon_energie", "zonne-energie"),
        ("max_len max_len", "max_len"),
    ] {
        let (_, parsed) = read_conllu(&conllu(&[&format!("1 {words} NOUN 0 root")])).unwrap();
        assert_eq!(parsed.lemma(&parsed.tokens[0]), lemma);
    }
}

#[test]
fn a_token_of_white_space_is_left_out() {
    let space = "2\t \t \tSPACE\t_\t_\t3\tdep\t_\tSpaceAfter=No\n";
    let file = conllu(&["1 hose _ NOUN 2 nsubj +"]) + space + &conllu(&["3 leaks _ VERB 0 root"]);
    let (text, parsed) = read_conllu(&file).unwrap();
    assert_eq!(text, "hose leaks\n\n");
    assert_eq!(parsed.tokens.iter().map(|token| token.head).collect::<Vec<_>>(), [2, 0]);
}

#[test]
fn line_endings_blank_lines_and_a_byte_order_mark_change_nothing() {
    let clean = conllu(SAMPLE);
    let spaced = format!("\u{feff}\n{}\n\n", clean.replace("\n\n", "\n \n\n"));
    for saved in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.trim_end().to_owned(),
        spaced,
    ] {
        assert_eq!(read_conllu(&saved), read_conllu(&clean));
    }
}

#[test]
fn a_fault_is_reported_with_its_line_and_cause() {
    for (line, cause) in [
        ("2\tb\tb", "expected 10 columns parted by tabs, found 3"),
        ("3 b b NOUN 1 dep", "expected word 2 of the sentence, found ID 3"),
        ("2 b b NN 1 dep", "\"NN\" is not a universal part-of-speech tag"),
        ("2 b b NOUN _ dep", "the head \"_\" is not a whole number"),
        ("2 b b NOUN 9 dep", "head 9 lies outside the sentence of 2 words"),
        ("2 b b NOUN 2 dep", "the heads form a cycle"),
    ] {
        let error = read_conllu(&conllu(&["# note", "1 a a NOUN 0 root", line])).unwrap_err();
        assert_eq!(error.to_string(), format!("line 3: {cause}"));
    }
}

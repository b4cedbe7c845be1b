//! The contrastive corpus in its several forms.

use termsift_rank::{
    ContrastTable, Corpus, Count, CountSource, DataError, Language, Mismatch, RankError,
};

use crate::support::{
    analyse_with, engine, english, fixture, prose_engine, tagged_corpus, tagged_engine,
    worked_example,
};

fn table_of(corpus: &Corpus) -> ContrastTable {
    ContrastTable::build(&mut corpus.clone(), &english().into(), corpus.summary())
}

fn small_table() -> ContrastTable {
    let quality = "the/DET/2 quality/NOUN/0 of/ADP/4 life/NOUN/2";
    table_of(&tagged_corpus(&[quality, quality, "rare/ADJ/2 éclair/NOUN/0"]))
}

#[test]
fn a_stored_table_keeps_every_word_and_each_repeated_possible_candidate() {
    let stored = ContrastTable::from_bytes(&small_table().to_bytes()).unwrap();
    assert_eq!(stored.fingerprint(), small_table().fingerprint());
    let fixture = std::fs::read(fixture("contrast-v2.bin")).unwrap();
    for table in [stored, ContrastTable::from_bytes(&fixture).unwrap()] {
        assert_eq!(table.count("quality of life"), Count { f: 2, df: 1 });
        let keys = ["éclair", "the", "rare éclair", "the quality", "absent"];
        assert_eq!(keys.map(|key| table.count(key).f), [1, 2, 0, 0, 0]);
        assert_eq!(table.summary().total.words, 10);
    }
}

#[test]
fn a_foreign_later_or_cut_table_is_refused_with_its_cause() {
    let bytes = small_table().to_bytes();
    assert_eq!(ContrastTable::from_bytes(b"<html>").err(), Some(DataError::Foreign));
    assert_eq!(ContrastTable::from_bytes(b"TSCT\x09").err(), Some(DataError::Version(9)));
    let unnamed = std::fs::read(fixture("contrast-v1.bin")).unwrap();
    assert_eq!(ContrastTable::from_bytes(&unnamed).err(), Some(DataError::Version(1)));
    assert_eq!(
        ContrastTable::from_bytes(&bytes[..bytes.len() / 2]).err(),
        Some(DataError::Damaged)
    );
}

#[test]
fn the_table_and_the_users_texts_can_be_summed() {
    let mut engine = worked_example();
    engine.table = Some(table_of(&engine.own_contrast).into());
    let seen = ["built-in", "own", "both"].map(|mode| {
        let analysis = analyse_with(&mut engine, &[("contrast-mode", mode)]);
        (
            analysis.counts(analysis.find("bridge").unwrap()).contrast.f,
            analysis.sizes().contrast.words,
        )
    });
    assert_eq!(seen, [(48, 812), (48, 812), (96, 1624)]);
}

#[test]
fn swapping_ranks_the_contrast_against_the_domain() {
    let analysis = analyse_with(&mut worked_example(), &[("swap", "on")]);
    let counts = analysis.counts(analysis.find("bridge").unwrap());
    assert_eq!((counts.domain.f, counts.contrast.f), (48, 21));
}

#[test]
fn a_contrast_without_words_is_an_error() {
    for contrast in [Corpus::default(), tagged_corpus(&["!/PUNCT/0"])] {
        let result = engine(tagged_corpus(&["pump/NOUN/0"]), contrast).analyse();
        assert_eq!(result.err(), Some(RankError::EmptyContrast));
    }
}

#[test]
fn removing_a_document_takes_its_words_out() {
    let mut engine = worked_example();
    let first = engine.domain.summary().parts[0].clone();
    assert_eq!(engine.analyse().unwrap().sizes().domain.words, 645);
    assert!(engine.domain.remove(&first.name));
    assert_eq!(engine.analyse().unwrap().sizes().domain.words, 645 - first.size.words);
}

#[test]
fn a_table_of_another_language_patterns_or_parser_is_an_error() {
    let english = include_str!("../../../../languages/en/terms.toml");
    let other_patterns = Language::from_toml(&english.replace("\"several\", ", "")).unwrap();
    let (table, corpus) = ("en".into(), "pl".into());
    for (language, mismatch) in [
        (Language::neutral("pl"), Mismatch::Language { table, corpus }),
        (other_patterns, Mismatch::Patterns),
        (Language::from_toml(english).unwrap(), Mismatch::Parser),
    ] {
        let mut engine = prose_engine(&["The pump hums."]);
        (engine.language, engine.table) = (language.into(), Some(small_table().into()));
        assert_eq!(engine.analyse().err(), Some(RankError::Mismatch(mismatch)));
    }
}

#[test]
fn a_word_list_raises_and_adds_words_and_leaves_the_sequences() {
    let forms = [("life", 0.5), ("quality", 0.1), ("modem", 0.3), ("unkeyed", 0.3)]
        .map(|(form, share)| (form.into(), share));
    let mut keyed = [tagged_corpus(&["life/NOUN/0 quality/NOUN/1 modem/NOUN/1"])];
    let table = small_table().backed_by(&forms, &mut keyed, &english().into());
    let table = ContrastTable::from_bytes(&table.to_bytes()).unwrap();
    let keys = ["life", "quality", "modem", "unkeyed", "quality of life", "éclair"];
    assert_eq!(keys.map(|key| table.count(key).f), [5, 2, 3, 0, 2, 1]);
}

#[test]
fn uh_can_add_the_tables_counts_to_the_corpus_and_ou_cannot() {
    let mut engine = tagged_engine(&["quality/NOUN/0 of/ADP/3 life/NOUN/1", "life/NOUN/0"]);
    engine.table = Some(small_table().into());
    let mut decided = |settings: &[_]| {
        let pair = analyse_with(&mut engine, settings).pairs(1).remove(0);
        let counts = pair.assessment.counts;
        (pair.source, [counts.n_s, counts.n_x, counts.n_y, counts.pages], pair.merged)
    };
    let alone = (CountSource::BuiltIn, [1, 1, 2, 2], false);
    assert_eq!(decided(&[]), alone);
    assert_eq!(
        decided(&[("offline-counts", "general")]),
        (CountSource::General, [3, 3, 4, 5], true)
    );
    assert_eq!(decided(&[("unithood", "ou")]), alone);
}

//! The contrastive corpus in its several forms.

use termsift_rank::{ContrastTable, Corpus, Count, DataError, RankError};

use crate::support::{analyse_with, engine, english, fixture, tagged_corpus, worked_example};

fn table_of(corpus: &Corpus) -> ContrastTable {
    ContrastTable::build(&mut corpus.clone(), &english().into(), corpus.summary())
}

fn small_table() -> ContrastTable {
    let quality = "the/DET/2 quality/NOUN/0 of/ADP/4 life/NOUN/2";
    table_of(&tagged_corpus(&[quality, quality, "rare/ADJ/2 éclair/NOUN/0"]))
}

#[test]
fn a_stored_table_keeps_every_word_and_each_repeated_possible_candidate() {
    for bytes in [small_table().to_bytes(), std::fs::read(fixture("contrast-v1.bin")).unwrap()] {
        let table = ContrastTable::from_bytes(&bytes).unwrap();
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

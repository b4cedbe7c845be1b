//! OT+, with the models that ship.

use std::fs;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use termsift_parse::Parser;
use termsift_rank::evaluate::Evaluation;
use termsift_rank::learned::{LearnedModel, ListedWord, ModelMismatch, Verdict, WordList, chance};
use termsift_rank::{
    Analysis, CandidateSet, ContrastMode, ContrastTable, DataError, Engine, Language, Measure,
    RankError,
};

use crate::support::prose_engine;

const MODEL: &[u8] = include_bytes!("../../../../languages/en/ot-plus.bin");
const BREWING: &str = "Brewing begins with malt. The brewer crushes the malt and stirs it into hot \
    water in the mash tun. In the mash, enzymes turn starch into maltose. After an hour or so, the \
    sweet wort is drained from the mash tun. Many people are surprised by the long time that this \
    takes. The wort is boiled with hops, whose alpha acids make beer bitter. Hops with more alpha \
    acids are added early. Last year, John Miller wrote a good book on the subject. The brewer \
    cools the wort and pitches the yeast. Ale yeast ferments maltose quickly, and lager yeast \
    ferments it slowly. Fermentation lowers the specific gravity of the wort. A hydrometer measures \
    the specific gravity before and after fermentation. For this reason, it is a good idea to keep \
    notes. Lager yeast settles when fermentation ends, while ale yeast rises. The next step is to \
    bottle the beer.";
const TERMS: [&str; 7] =
    ["wort", "malt", "mash tun", "maltose", "fermentation", "lager yeast", "alpha acids"];
const NOT_TERMS: [&str; 8] =
    ["people", "long time", "John Miller", "good book", "reason", "next step", "quickly", "wrote"];

fn without_model(text: &str) -> Engine {
    static TABLE: LazyLock<Arc<ContrastTable>> = LazyLock::new(|| {
        let bytes = include_bytes!("../../../../languages/en/contrast.bin");
        ContrastTable::from_bytes(bytes).unwrap().into()
    });
    let mut engine = prose_engine(&[text]);
    engine.table = Some(TABLE.clone());
    engine.settings.contrast = ContrastMode::BuiltIn;
    engine.settings.candidates = CandidateSet::Wide;
    engine
}

fn with_model(text: &str) -> Engine {
    static LOADED: LazyLock<Arc<LearnedModel>> =
        LazyLock::new(|| LearnedModel::from_bytes(MODEL).unwrap().into());
    let mut engine = without_model(text);
    engine.model = Some(LOADED.clone());
    engine
}

fn in_repository(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../..", path].iter().collect()
}

fn file(code: &str, name: &str) -> Vec<u8> {
    fs::read(in_repository(&format!("languages/{code}/{name}"))).unwrap()
}

fn model(code: &str) -> LearnedModel {
    LearnedModel::from_bytes(&file(code, "ot-plus.bin")).unwrap()
}

fn engine_in(code: &str, texts: &[String]) -> Engine {
    let language = Language::from_toml(str::from_utf8(&file(code, "terms.toml")).unwrap()).unwrap();
    let table = ContrastTable::from_bytes(&file(code, "contrast.bin")).unwrap();
    let parser = Parser::from_bytes(&file(code, "parser.bin")).unwrap();
    let mut engine = Engine::new(language, Some(table.into()));
    texts.iter().for_each(|text| engine.domain.add("", text, parser.parse(text)));
    (engine.model, engine.settings.candidates) = (Some(model(code).into()), CandidateSet::Wide);
    engine
}

/// The texts of a sample, and its gold list.
fn sample(name: &str) -> (Vec<String>, Vec<String>) {
    let read = |path: PathBuf| fs::read_to_string(path).unwrap();
    let files = in_repository(&format!("static/samples/{name}")).read_dir().unwrap();
    let gold = read(in_repository(&format!("static/samples/{name}-gold.txt")));
    (
        files.map(|file| read(file.unwrap().path())).collect(),
        gold.lines().map(String::from).collect(),
    )
}

fn score(analysis: &Analysis, term: &str) -> f64 {
    analysis.column(Measure::OtPlus).scores[analysis.find(term).expect(term)]
}

#[test]
fn the_shipped_weights_put_every_term_above_every_other_phrase() {
    let analysis = with_model(BREWING).analyse().unwrap();
    for (term, other) in TERMS.iter().flat_map(|term| NOT_TERMS.map(|other| (term, other))) {
        assert!(score(&analysis, term) > score(&analysis, other), "{term} against {other}");
    }
    assert!(chance(score(&analysis, "wort")) > 0.5 && chance(score(&analysis, "people")) < 0.1);
    assert!((TERMS.len()..analysis.len() / 2).contains(&analysis.suggested_stop().unwrap()));
}

#[test]
fn in_every_language_it_beats_the_published_measures_on_a_sample_that_it_has_not_seen() {
    for code in ["fr", "nl", "de", "es", "it"] {
        let (texts, gold) = sample(code);
        let evaluation = Evaluation::new(&engine_in(code, &texts).analyse().unwrap(), &gold);
        let ap = |measure| evaluation.quality(measure).ap;
        let best = Measure::PUBLISHED.map(ap).into_iter().fold(0.0, f64::max);
        assert!(ap(Measure::OtPlus) > best + 0.05, "{code}: {} to {best}", ap(Measure::OtPlus));
    }
}

#[test]
fn a_word_is_nearer_in_meaning_to_its_translation_than_to_those_of_other_words() {
    let english = model("en").word_list;
    let meanings = ["horse", "disease", "electricity"].map(|word| english.meaning(word).unwrap());
    for (code, translations) in [
        ("fr", ["cheval", "maladie", "électricité"]),
        ("nl", ["paard", "ziekte", "elektriciteit"]),
        ("de", ["pferd", "krankheit", "elektrizität"]),
        ("es", ["caballo", "enfermedad", "electricidad"]),
        ("it", ["cavallo", "malattia", "elettricità"]),
    ] {
        let list = model(code).word_list;
        for (at, word) in translations.into_iter().enumerate() {
            let likenesses =
                meanings.each_ref().map(|own| own.likeness(&list.meaning(word).unwrap()));
            let others = likenesses.iter().enumerate().filter(|(other, _)| *other != at);
            assert!(
                others.clone().all(|(_, other)| likenesses[at] > other + 0.2),
                "{word}: {likenesses:?}"
            );
        }
    }
}

#[test]
fn a_compound_that_no_list_has_takes_its_meaning_from_its_parts() {
    let mut engine =
        engine_in("de", &["Die Pferdekrankheit ist selten. Das Getriebe ist neu.".into()]);
    let list = engine.model.clone().unwrap().word_list.clone();
    assert_eq!(list.meaning("pferdekrankheit"), None);
    let analysis = engine.analyse().unwrap();
    let likeness = |term| {
        let meaning = analysis.meaning(analysis.find(term).unwrap()).unwrap();
        meaning.likeness(&list.meaning("pferd").unwrap())
    };
    assert!(likeness("Pferdekrankheit") > likeness("Getriebe") + 0.3);
}

#[test]
fn a_word_list_comes_back_from_its_file_and_knows_a_word_by_its_stem() {
    let point = |axis| Some(std::array::from_fn(|at| if at == axis { -7 } else { 0 }));
    let mut list = WordList::new("fr");
    for (word, point) in
        [("pompe", point(0)), ("pompier", None), ("èbe", None), ("éolien", point(63))]
    {
        list.push(ListedWord { word, frequency: 40, point });
    }
    let bytes = LearnedModel { word_list: list.into(), ..model("en") }.to_bytes();
    let list = LearnedModel::from_bytes(&bytes).unwrap().word_list;
    let axis = |word| list.meaning(word)?.coordinates().iter().position(|&part| part == -1.0);
    assert_eq!(["pompe", "pompes", "éolien", "éoliennes"].map(axis), [0, 0, 63, 63].map(Some));
    assert_eq!(list.meaning("èbe"), None);
}

#[test]
fn a_model_of_another_language_or_trained_with_another_contrast_is_an_error() {
    let error = |model: LearnedModel| {
        let mut engine = without_model(BREWING);
        engine.model = Some(model.into());
        engine.analyse().err()
    };
    let language = ModelMismatch::Language { model: "fr".into(), corpus: "en".into() };
    assert_eq!(error(model("fr")), Some(RankError::ModelMismatch(language)));
    let stale = LearnedModel { contrast: model("fr").contrast, ..model("en") };
    assert_eq!(error(stale), Some(RankError::ModelMismatch(ModelMismatch::Contrast)));
}

#[test]
fn accepting_every_phrase_with_one_word_does_not_fill_the_next_rows_with_it() {
    let (texts, gold) = sample("medicine");
    let mut engine = engine_in("en", &texts);
    let before = engine.analyse().unwrap();
    let evaluation = Evaluation::new(&before, &gold);
    let order = |analysis: &Analysis| analysis.column(Measure::OtPlus).order.clone();
    let has_word = |&a: &_| before.key(a).split(' ').any(|word| word == "blood");
    let (with_word, others): (Vec<_>, Vec<_>) = order(&before).into_iter().partition(has_word);
    let judged = [&with_word[..30], &others[..60]].concat();
    let verdict = |a: &_| Verdict {
        term: before.term(*a).into(),
        accepted: has_word(a) || evaluation.is_gold(*a),
    };
    engine.verdicts = judged.iter().map(verdict).collect();

    let after = engine.analyse().unwrap();
    let next = order(&after).into_iter().filter(|a| !judged.contains(a)).take(55);
    assert!(with_word.len() > 30 + 40, "{}", with_word.len());
    let crowding = next.filter(has_word).count();
    assert!(crowding < 20, "{crowding}");
    let added = |a| after.explain_ot_plus(a).unwrap().verdicts.unwrap();
    assert!(added(with_word[30]) > added(others[60]));
}

#[test]
fn without_a_model_there_is_no_ot_plus_and_the_other_measures_are_the_same() {
    let plain = without_model(BREWING).analyse().unwrap();
    let learned = with_model(BREWING).analyse().unwrap();
    assert!(learned.measures().contains(&Measure::OtPlus));
    assert!(!plain.measures().contains(&Measure::OtPlus));
    assert_eq!(plain.explain_ot_plus(plain.find("wort").unwrap()), None);
    assert_eq!(plain.suggested_stop(), None);
    for measure in plain.measures() {
        assert_eq!(plain.column(measure), learned.column(measure));
    }
}

#[test]
fn its_bars_add_up_to_its_score_and_a_verdict_spreads_to_relatives() {
    let mut engine = with_model(BREWING);
    let before = engine.analyse().unwrap();
    engine.verdicts = vec![Verdict { term: "ale yeast".into(), accepted: false }];
    let after = engine.analyse().unwrap();
    for a in after.ids() {
        let parts = after.explain_ot_plus(a).unwrap();
        let groups: f64 = parts.groups.iter().map(|group| group.1).sum();
        let sum = parts.base + groups + parts.verdicts.unwrap();
        assert!((sum - after.column(Measure::OtPlus).scores[a]).abs() < 1e-9);
    }
    let added = |term| score(&after, term) - score(&before, term);
    assert!(added("lager yeast") < added("mash tun").min(0.0));

    engine.verdicts.clear();
    assert_eq!(engine.analyse().unwrap().column(Measure::OtPlus), before.column(Measure::OtPlus));
}

#[test]
fn tiny_corpora_get_finite_scores() {
    for text in ["", "It is so.", "Turbine.", "The rotor blade is bent."] {
        let analysis = with_model(text).analyse().unwrap();
        let scores = &analysis.column(Measure::OtPlus).scores;
        assert!(scores.iter().all(|score| score.is_finite()), "{text}");
    }
}

#[test]
fn log_odds_become_a_chance() {
    assert_eq!(chance(0.0), 0.5);
    assert!((chance(1.0) - 10.0 / 11.0).abs() < 1e-12);
    assert!((chance(-2.0) - 1.0 / 101.0).abs() < 1e-12);
}

#[test]
fn a_model_file_that_is_foreign_later_or_cut_short_says_which() {
    let error = |bytes: &[u8]| LearnedModel::from_bytes(bytes).err();
    assert_eq!(error(b"<!doctype html>"), Some(DataError::Foreign));
    assert_eq!(error(b"termsift-ot-plus\x63"), Some(DataError::Version(99)));
    assert_eq!(error(&MODEL[..MODEL.len() / 2]), Some(DataError::Damaged));
}

#[test]
fn a_model_that_was_trained_before_an_evidence_was_renamed_is_refused() {
    let (header, deflated) = MODEL.split_at(b"termsift-ot-plus".len() + 1);
    let mut payload = Vec::new();
    ZlibDecoder::new(deflated).read_to_end(&mut payload).unwrap();
    let name = b"its best holder";
    let at = payload.windows(name.len()).position(|bytes| bytes == name).unwrap();
    payload[at] = b'I';
    let mut file = ZlibEncoder::new(header.to_vec(), Compression::none());
    file.write_all(&payload).unwrap();
    let error = LearnedModel::from_bytes(&file.finish().unwrap()).err();
    assert_eq!(error, Some(DataError::OtherEvidences));
}

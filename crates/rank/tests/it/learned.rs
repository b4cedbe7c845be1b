//! OT+, with the models that ship.

use std::io::{Read, Write};
use std::sync::{Arc, LazyLock};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use termsift_rank::learned::{LearnedModel, Verdict, chance};
use termsift_rank::{
    Analysis, CandidateSet, ContrastMode, ContrastTable, DataError, Engine, Measure,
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

//! Corpora for the tests, and a pocket calculator.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use serde_json::Value;
use termsift_course::notation::Formula;
use termsift_parse::{Parser, read_conllu};
use termsift_rank::learned::LearnedModel;
use termsift_rank::{Analysis, ContrastMode, ContrastTable, Corpus, Engine, Language};

pub(crate) fn in_repository(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../..", path].iter().collect()
}

fn read(path: &str) -> Vec<u8> {
    std::fs::read(in_repository(path)).unwrap()
}

fn language(code: &str) -> Language {
    Language::from_toml(&String::from_utf8(read(&format!("languages/{code}/terms.toml"))).unwrap())
        .unwrap()
}

/// Texts, analysed as the page would.
pub(crate) fn analysed(code: &str, texts: &[String]) -> Analysis {
    let file = |name: &str| read(&format!("languages/{code}/{name}"));
    let parser = Parser::from_bytes(&file("parser.bin")).unwrap();
    let table = ContrastTable::from_bytes(&file("contrast.bin")).unwrap();
    let mut engine = Engine::new(language(code), Some(Arc::new(table)));
    let model = std::fs::read(in_repository(&format!("languages/{code}/ot-plus.bin"))).ok();
    engine.model = model.map(|bytes| Arc::new(LearnedModel::from_bytes(&bytes).unwrap()));
    for (number, text) in texts.iter().enumerate() {
        engine.domain.add(format!("{number:03}"), text, parser.parse(text));
    }
    engine.analyse().unwrap()
}

pub(crate) fn site_list(list: &str) -> Value {
    serde_json::from_slice(&read(&format!("static/{list}"))).unwrap()
}

pub(crate) fn listed_file(list: &str, path: &Value) -> String {
    let path = in_repository("static").join(list).with_file_name(path.as_str().unwrap());
    std::fs::read_to_string(path).unwrap()
}

/// A sample of the site, by its list of documents.
pub(crate) fn site_sample(code: &str, list: &str) -> Analysis {
    let json = site_list(list);
    let paths = json["documents"].as_array().unwrap();
    analysed(code, &paths.iter().map(|path| listed_file(list, path)).collect::<Vec<_>>())
}

pub(crate) static SAMPLE: LazyLock<Analysis> = LazyLock::new(|| site_sample("en", "sample.json"));

pub(crate) const WORKED_EXAMPLE: &str = "crates/rank/tests/fixtures/worked-example";

pub(crate) fn worked_example() -> Analysis {
    let corpus = |folder: &str| {
        let mut corpus = Corpus::default();
        for file in in_repository(WORKED_EXAMPLE).join(folder).read_dir().unwrap().flatten() {
            let (text, parsed) =
                read_conllu(&std::fs::read_to_string(file.path()).unwrap()).unwrap();
            corpus.add(file.file_name().to_string_lossy(), text, parsed);
        }
        corpus
    };
    let mut engine = Engine::new(language("en"), None);
    (engine.domain, engine.own_contrast) = (corpus("domain"), corpus("contrast"));
    engine.settings.contrast = ContrastMode::Own;
    engine.analyse().unwrap()
}

/// Works a formula out as it is printed, knowing nothing of the measures.
pub(crate) fn calculate(formula: &Formula, slots: &[f64]) -> f64 {
    match formula {
        Formula::Row(items) => row(items, slots),
        Formula::Number(digits) => {
            if digits == "½" {
                0.5
            } else {
                digits.parse().unwrap()
            }
        }
        Formula::Name(name) if name == "e" => std::f64::consts::E,
        Formula::Slot(at) => slots[*at],
        Formula::Fraction(parts) => calculate(&parts[0], slots) / calculate(&parts[1], slots),
        Formula::Sup(parts) => calculate(&parts[0], slots).powf(calculate(&parts[1], slots)),
        Formula::Brackets(inside) => calculate(inside, slots),
        _ => panic!("no way to work out {formula:?}"),
    }
}

fn row(items: &[Formula], slots: &[f64]) -> f64 {
    let last = |signs: &str| {
        items
            .iter()
            .rposition(|item| matches!(item, Formula::Operator(sign) if signs.contains(*sign)))
    };
    if let Some(at) = last("+−").or_else(|| last("·/")) {
        let (left, right) =
            (if at == 0 { 0.0 } else { row(&items[..at], slots) }, row(&items[at + 1..], slots));
        return match items[at] {
            Formula::Operator('+') => left + right,
            Formula::Operator('−') => left - right,
            Formula::Operator('·') => left * right,
            _ => left / right,
        };
    }
    match (
        items[0].is_function().then(|| items[0].plain(&|_| String::new())).as_deref(),
        &items[1..],
    ) {
        (None, []) => calculate(&items[0], slots),
        (Some("log"), argument) => row(argument, slots).log10(),
        (Some("log_2"), argument) => row(argument, slots).log2(),
        (Some("ln"), argument) => row(argument, slots).ln(),
        (Some(name), [Formula::Brackets(inside)]) => {
            let Formula::Row(inside) = &**inside else { panic!("brackets hold a row") };
            let arguments = inside
                .split(|item| *item == Formula::Operator(','))
                .map(|argument| row(argument, slots));
            arguments.reduce(if name == "max" { f64::max } else { f64::min }).unwrap()
        }
        _ => panic!("no way to work out {items:?}"),
    }
}

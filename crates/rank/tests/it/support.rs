//! Corpora for the tests.

use std::path::PathBuf;
use std::sync::LazyLock;

use termsift_parse::{Parsed, Parser, read_conllu};
use termsift_rank::{Analysis, ContrastMode, Corpus, Engine, Language};

pub(crate) fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "fixtures", name].iter().collect()
}

pub(crate) fn english() -> Language {
    Language::from_toml(include_str!("../../../../languages/en/terms.toml")).unwrap()
}

pub(crate) fn engine(domain: Corpus, contrast: Corpus) -> Engine {
    let mut engine = Engine::new(english(), None);
    (engine.domain, engine.own_contrast) = (domain, contrast);
    engine.settings.contrast = ContrastMode::Own;
    engine
}

pub(crate) fn worked_example() -> Engine {
    let corpus = |folder: &str| {
        let mut corpus = Corpus::default();
        for file in fixture("worked-example").join(folder).read_dir().unwrap().flatten() {
            let (text, parsed) =
                read_conllu(&std::fs::read_to_string(file.path()).unwrap()).unwrap();
            corpus.add(file.file_name().to_string_lossy(), text, parsed);
        }
        corpus
    };
    engine(corpus("domain"), corpus("contrast"))
}

/// Sentences of tokens written `form/TAG/head`, with an optional `/relation`.
pub(crate) fn tagged(sentences: &[&str]) -> (String, Parsed) {
    let row = |(token, id): (&str, usize)| {
        let fields: Vec<&str> = token.split('/').chain(["dep"]).collect();
        let [form, tag, head, relation, ..] = fields[..] else { panic!("{token}") };
        format!("{id}\t{form}\t{form}\t{tag}\t_\t_\t{head}\t{relation}\t_\t_\n")
    };
    let sentence = |tokens: &&str| tokens.split(' ').zip(1..).map(row).collect::<String>() + "\n";
    read_conllu(&sentences.iter().map(sentence).collect::<String>()).unwrap()
}

pub(crate) fn tagged_corpus(sentences: &[&str]) -> Corpus {
    let (mut corpus, (text, parsed)) = (Corpus::default(), tagged(sentences));
    corpus.add("tagged", text, parsed);
    corpus
}

pub(crate) fn tagged_engine(sentences: &[&str]) -> Engine {
    engine(tagged_corpus(sentences), tagged_corpus(&["cats/NOUN/2 sleep/VERB/0"]))
}

/// Documents parsed with the committed model.
pub(crate) fn prose_engine(texts: &[&str]) -> Engine {
    static PARSER: LazyLock<Parser> = LazyLock::new(|| {
        Parser::from_bytes(include_bytes!("../../../../languages/en/parser.bin")).unwrap()
    });
    let mut engine = tagged_engine(&["none/DET/0"]);
    engine.domain = Corpus::default();
    for (index, &text) in texts.iter().enumerate() {
        engine.domain.add(index.to_string(), text, PARSER.parse(text));
    }
    engine
}

pub(crate) fn analyse_with(engine: &mut Engine, settings: &[(&str, &str)]) -> Analysis {
    settings.iter().for_each(|(name, value)| engine.settings.set(name, value).unwrap());
    engine.analyse().unwrap()
}

/// The candidates' terms, sorted.
pub(crate) fn terms(analysis: &Analysis) -> Vec<String> {
    let mut terms: Vec<String> = analysis.ids().map(|a| analysis.term(a).into()).collect();
    terms.sort();
    terms
}

/// Every candidate and score, with each float exact.
pub(crate) fn printed(analysis: &Analysis) -> String {
    let candidates: Vec<_> = analysis.ids().map(|a| analysis.candidate(a)).collect();
    let measures = analysis.measures();
    let columns: Vec<_> = measures.iter().map(|&measure| analysis.column(measure)).collect();
    format!("{candidates:?} {columns:?}")
}

#[track_caller]
pub(crate) fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}

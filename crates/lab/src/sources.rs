//! The corpora and models that the tasks start from.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use flate2::read::MultiGzDecoder;
use rayon::prelude::*;
use serde::Deserialize;
use termsift_parse::Parser;
use termsift_rank::{ContrastTable, Corpus, Engine, Language};

/// A name and a text.
pub(crate) type Text = (String, String);

pub(crate) fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub(crate) fn language_file(code: &str, name: &str) -> PathBuf {
    in_repository("languages").join(code).join(name)
}

pub(crate) fn text(path: &Path) -> Result<String> {
    Ok(String::from_utf8(bytes(path)?)?)
}

/// A language's patterns, parser and built-in contrast.
pub(crate) struct Resources {
    pub language: Arc<Language>,
    pub parser: Parser,
    pub table: Arc<ContrastTable>,
}

impl Resources {
    pub(crate) fn load(code: &str) -> Result<Self> {
        Ok(Self {
            language: Language::from_toml(&text(&language_file(code, "terms.toml"))?)?.into(),
            parser: Parser::from_bytes(&bytes(&language_file(code, "parser.bin"))?)?,
            table: ContrastTable::from_bytes(&bytes(&language_file(code, "contrast.bin"))?)?.into(),
        })
    }

    pub(crate) fn engine(&self, texts: Vec<Text>) -> Engine {
        let mut engine = Engine::new(self.language.clone(), Some(self.table.clone()));
        engine.domain = corpus_of(texts, &self.parser);
        engine
    }
}

/// The texts and the gold list of an English domain of ACTER, or of a folder in `gold/`.
pub(crate) fn annotated(data: &Path, name: &str) -> Result<(Vec<Text>, Vec<String>)> {
    let (acter, other) = (data.join("acter").join(name), data.join("gold").join(name));
    let (texts, folder) = match acter.is_dir() {
        true => (texts_in(&acter.join("texts"))?, acter),
        false => (jsonl(&other.join("texts.jsonl.gz"))?, other),
    };
    let list = text(&folder.join("terms.tsv"))?;
    Ok((texts, list.lines().filter_map(|line| line.split('\t').next()).map(String::from).collect()))
}

pub(crate) fn bytes(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub(crate) fn texts_in(folder: &Path) -> Result<Vec<Text>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    paths
        .iter()
        .map(|path| Ok((path.display().to_string(), String::from_utf8(bytes(path)?)?)))
        .collect()
}

/// The documents of a gzipped file with a JSON object on each line.
pub(crate) fn jsonl(path: &Path) -> Result<Vec<Text>> {
    #[derive(Deserialize)]
    struct Line {
        id: String,
        text: String,
    }
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = BufReader::new(MultiGzDecoder::new(file)).lines();
    lines
        .map(|line| Ok(serde_json::from_str(&line?).map(|Line { id, text }| (id, text))?))
        .collect()
}

pub(crate) fn add_parsed(corpus: &mut Corpus, texts: Vec<Text>, parser: &Parser) {
    let parsed: Vec<_> = texts.par_iter().map(|(_, text)| parser.parse(text)).collect();
    texts.into_iter().zip(parsed).for_each(|((name, text), parsed)| corpus.add(name, text, parsed));
}

pub(crate) fn corpus_of(texts: Vec<Text>, parser: &Parser) -> Corpus {
    let mut corpus = Corpus::default();
    add_parsed(&mut corpus, texts, parser);
    corpus
}

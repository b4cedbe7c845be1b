//! Derives a language's built-in contrast from the sources that its `terms.toml` names.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use termsift_parse::Parser;
use termsift_rank::{ContrastTable, Corpus, Language, Part};

use crate::sources::{self, language_file};

#[derive(Deserialize)]
struct TermsFile {
    contrast: Recipe,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Recipe {
    sources: Vec<Source>,
    /// Whether wordfreq's counts back the text's.
    #[serde(default)]
    word_frequencies: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Source {
    /// As the page shows it.
    name: String,
    file: String,
    /// One document in so many is taken.
    every: Option<usize>,
}

pub(crate) fn build(data: &Path, code: &str) -> Result<()> {
    let description = sources::text(&language_file(code, "terms.toml"))?;
    let language = Arc::new(Language::from_toml(&description)?);
    let recipe = toml::from_str::<TermsFile>(&description)?.contrast;
    let parser = Parser::from_bytes(&sources::bytes(&language_file(code, "parser.bin"))?)?;
    let (mut corpus, mut parts) = (Corpus::default(), Vec::new());
    for Source { name, file, every } in recipe.sources {
        let texts =
            sources::jsonl(&data.join(file))?.into_iter().step_by(every.unwrap_or(1).max(1));
        // The documents take the source's name, by which their sizes are then found.
        sources::add_parsed(
            &mut corpus,
            texts.map(|(_, text)| (name.clone(), text)).collect(),
            &parser,
        );
        let own = corpus.documents().iter().filter(|document| document.name == name);
        parts.push(Part { size: own.map(|document| document.size()).sum(), name });
    }
    let mut table = ContrastTable::build(&mut corpus, &language, parts.into_iter().collect());
    if recipe.word_frequencies {
        let forms = word_frequencies(code)?;
        let alone = forms.iter().flat_map(|(form, _)| [form, "\n\n"]).collect();
        let alone = sources::corpus_of(vec![(String::new(), alone)], &parser);
        table = table.backed_by(&forms, &mut [corpus, alone], &language);
    }
    let (bytes, (words, sequences)) = (table.to_bytes(), table.entries());
    let running = table.summary().total.words;
    println!(
        "{code}: from {running} words, {words} keys and {sequences} longer sequences in {} bytes",
        bytes.len()
    );
    Ok(std::fs::write(language_file(code, "contrast.bin"), bytes)?)
}

fn word_frequencies(code: &str) -> Result<Vec<(String, f64)>> {
    let script = sources::in_repository("crates/lab/word_frequencies.py");
    let output =
        Command::new("python3").arg(script).arg(code).output().context("cannot run python3")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let entry = |line: &str| {
        let (form, share) = line.split_once('\t').context("a word lacks its frequency")?;
        Ok((form.into(), share.parse()?))
    };
    String::from_utf8(output.stdout)?.lines().map(entry).collect()
}

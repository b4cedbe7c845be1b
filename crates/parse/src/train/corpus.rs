//! Reads the training data.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::recipe::Recipe;
use crate::conllu::{ConlluRow, read_rows};

/// All that a model is made from.
#[derive(Default)]
pub(super) struct Corpus {
    pub treebank: Vec<Vec<ConlluRow>>,
    pub other_treebank: Vec<Vec<ConlluRow>>,
    /// Sentences that another parser has labelled.
    pub labelled: Vec<Vec<ConlluRow>>,
    pub documents: Vec<String>,
    pub listed: Vec<ListedWord>,
}

/// A line of the word list.
pub(super) struct ListedWord {
    pub form: String,
    pub per_billion: u64,
    pub lemma: String,
}

impl Corpus {
    /// The sentences of all treebanks.
    pub(super) fn gold(&self) -> impl Iterator<Item = &Vec<ConlluRow>> {
        self.treebank.iter().chain(&self.other_treebank)
    }

    /// What the scripts write is kept in `prepared`.
    pub(super) fn read(code: &str, recipe: &Recipe, data: &Path, prepared: &Path) -> Result<Self> {
        let mut corpus = Self {
            treebank: treebanks(&recipe.treebanks, data)?,
            other_treebank: treebanks(&recipe.other_treebanks, data)?,
            ..Self::default()
        };
        for file in &recipe.general {
            for line in gunzip(&data.join(file))?.lines() {
                let document: serde_json::Value = serde_json::from_str(line)?;
                let text = document["text"].as_str().context("a document has no text")?;
                corpus.documents.push(text.to_owned());
            }
        }
        if recipe.word_list {
            let list = prepare(
                &prepared.join(format!("{code}-words.tsv")),
                "word_list.py",
                &[code.as_ref(), prepared],
            )?;
            corpus.listed = list.lines().map(listed_word).collect::<Result<_>>()?;
        }
        if let Some(folder) = &recipe.labelled_text {
            let file = prepared.join(format!("{code}-labelled.conllu"));
            let conllu =
                prepare(&file, "label_text.py", &[code.as_ref(), &data.join(folder), prepared])?;
            corpus.labelled = read_rows(&conllu).with_context(|| file.display().to_string())?.1;
        }
        Ok(corpus)
    }
}

fn treebanks(files: &[String], data: &Path) -> Result<Vec<Vec<ConlluRow>>> {
    let mut sentences = Vec::new();
    for file in files {
        for sentence in gunzip(&data.join(file))?.split("\n\n") {
            match read_rows(sentence) {
                Ok((_, rows)) => sentences.extend(rows),
                Err(error) => eprintln!("{file}: a sentence is left out: {}", error.cause),
            }
        }
    }
    Ok(sentences)
}

fn listed_word(line: &str) -> Result<ListedWord> {
    let [form, per_billion, lemma] = line.split('\t').collect::<Vec<_>>()[..] else {
        anyhow::bail!("the word list's line \"{line}\" lacks three columns");
    };
    Ok(ListedWord { form: form.into(), per_billion: per_billion.parse()?, lemma: lemma.into() })
}

/// The file that a script writes. The script runs only if the file is missing.
fn prepare(file: &Path, script: &str, arguments: &[&Path]) -> Result<String> {
    if !file.exists() {
        file.parent().map(fs::create_dir_all).transpose()?;
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts").join(script);
        let status = Command::new("python3").arg("-B").arg(path).args(arguments).status();
        ensure!(
            status.context("cannot run python3")?.success(),
            "{script} failed; it needs the packages in crates/parse/scripts/requirements.txt"
        );
    }
    fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))
}

pub(super) fn gunzip(path: &Path) -> Result<String> {
    File::open(path)
        .and_then(|file| std::io::read_to_string(flate2::read::GzDecoder::new(file)))
        .with_context(|| format!("cannot read {}", path.display()))
}

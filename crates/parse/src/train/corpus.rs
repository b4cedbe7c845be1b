//! Reads the training data.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};

use crate::conllu::{Row, read_rows};

/// The text and the sentences of `train`, `dev` or `test`.
pub(super) fn treebank(folder: &Path, part: &str) -> Result<(String, Vec<Vec<Row>>)> {
    let path = folder.join(format!("{part}.conllu.gz"));
    read_rows(&gunzip(&path)?).with_context(|| path.display().to_string())
}

/// The numbers of the lines that announce a paragraph.
pub(super) fn paragraph_lines(folder: &Path, part: &str) -> Result<Vec<usize>> {
    let conllu = gunzip(&folder.join(format!("{part}.conllu.gz")))?;
    let opens = |line: &str| line.starts_with("# newpar") || line.starts_with("# newdoc");
    Ok((1..)
        .zip(conllu.lines())
        .filter(|(_, line)| opens(line))
        .map(|(number, _)| number)
        .collect())
}

/// The `text` of each line in a folder of gzipped JSON Lines files.
pub(super) fn documents(folder: &Path) -> Result<Vec<String>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    let mut documents = Vec::new();
    for path in paths {
        for line in gunzip(&path)?.lines() {
            let document: serde_json::Value = serde_json::from_str(line)?;
            documents.push(document["text"].as_str().context("a document has no text")?.to_owned());
        }
    }
    Ok(documents)
}

fn gunzip(path: &Path) -> Result<String> {
    File::open(path)
        .and_then(|file| std::io::read_to_string(flate2::read::GzDecoder::new(file)))
        .with_context(|| format!("cannot read {}", path.display()))
}

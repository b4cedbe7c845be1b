//! The texts that are timed.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use serde::Deserialize;
use tempfile::TempDir;
use termsift_browser_tests::in_repository;

/// Keeps five million words well within the limit of 10,000 documents.
const TEXTS_IN_A_DOCUMENT: usize = 8;

/// A folder of nothing but text files.
pub(crate) struct Corpus(TempDir);

impl Corpus {
    pub(crate) fn small() -> Self {
        Self::of(texts("acter/wind/texts"))
    }

    pub(crate) fn large() -> Self {
        Self::of(texts("acter"))
    }

    /// Five million words and half a million, of the same mix.
    pub(crate) fn huge_and_tenth() -> (Self, Self) {
        let general = general_english();
        let mut all = texts("acter");
        all.extend(general.chunks(TEXTS_IN_A_DOCUMENT).map(|texts| texts.join("\n\n")));
        let (huge, tenth) = (share(&all, 5_000_000), share(&all, 500_000));
        (Self::of(huge), Self::of(tenth))
    }

    /// 400,000 words of the European Parliament's debates.
    pub(crate) fn europarl(code: &str) -> Self {
        let all = json_lines(&data(&format!("languages/{code}/general/europarl.jsonl.gz")));
        let joined: Vec<_> =
            all.chunks(TEXTS_IN_A_DOCUMENT).map(|texts| texts.join("\n\n")).collect();
        Self::of(share(&joined, 400_000))
    }

    fn of(texts: Vec<String>) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        for (number, text) in texts.iter().enumerate() {
            fs::write(folder.path().join(format!("{number:04}.txt")), text)
                .expect("the folder is writable");
        }
        Self(folder)
    }

    pub(crate) fn folder(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn files(&self) -> Vec<PathBuf> {
        files(self.folder(), "txt")
    }

    pub(crate) fn words(&self) -> usize {
        self.files().iter().map(|path| words(&read(path))).sum()
    }
}

fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Texts from all along the list, whose words come to about `wanted`.
fn share(texts: &[String], wanted: usize) -> Vec<String> {
    let part = wanted as f64 / texts.iter().map(|text| words(text)).sum::<usize>() as f64;
    let mut owed = 0.0;
    let is_due = |text: &&String| {
        let length = words(text) as f64;
        owed += length * part;
        let is_due = owed >= length / 2.0;
        if is_due {
            owed -= length;
        }
        is_due
    };
    texts.iter().filter(is_due).cloned().collect()
}

pub(crate) fn data(folder: &str) -> PathBuf {
    in_repository("../shared/data").join(folder)
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let paths = entries.map(|entry| entry.expect("the folder is readable").path());
    let mut found: Vec<_> = paths
        .flat_map(|path| if path.is_dir() { files(&path, extension) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect();
    found.sort();
    found
}

pub(crate) fn read(path: &Path) -> String {
    fs::read_to_string(path).expect("the corpora are in UTF-8")
}

fn texts(folder: &str) -> Vec<String> {
    files(&data(folder), "txt").iter().map(|path| read(path)).collect()
}

fn general_english() -> Vec<String> {
    files(&data("general-english"), "gz").iter().flat_map(|path| json_lines(path)).collect()
}

fn json_lines(path: &Path) -> Vec<String> {
    #[derive(Deserialize)]
    struct Line {
        text: String,
    }
    let file = BufReader::new(GzDecoder::new(File::open(path).expect("the file is readable")));
    let lines = serde_json::Deserializer::from_reader(file).into_iter::<Line>();
    lines.map(|line| line.expect("each line has a text").text).collect()
}

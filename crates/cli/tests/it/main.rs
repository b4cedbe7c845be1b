//! The `termsift` binary, run as a user runs it.

mod align;
mod evaluate;
mod files;
mod project;
mod rank;
mod serve;
mod source;

use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

/// A folder to run in.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.put(name, text));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// `line` is split at spaces.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_termsift"));
        command.current_dir(&self.0).args(line.split(' '));
        command.env("TERMSIFT_CACHE_DIR", self.path(".cache"));
        for name in ["TERMSIFT_CONFIG", "TERMSIFT_CONTACT", "TERMSIFT_TOKEN"] {
            command.env_remove(name);
        }
        command
    }

    fn run(&self, line: &str) -> Ran {
        self.command(line).output().unwrap().into()
    }
}

struct Ran {
    code: Option<i32>,
    out: String,
    said: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), said: text(output.stderr) }
    }
}

impl Ran {
    fn json(&self) -> Value {
        assert_eq!(self.code, Some(0), "{}", self.said);
        serde_json::from_str(&self.out).unwrap()
    }

    /// The candidates' keys, in alphabetical order.
    fn keys(&self) -> Vec<String> {
        let json = self.json();
        let mut keys: Vec<String> =
            list(&json["candidates"]).map(|row| row["key"].as_str().unwrap().into()).collect();
        keys.sort();
        keys
    }

    #[track_caller]
    fn says(&self, code: i32, words: &str) -> &Self {
        assert!(
            self.code == Some(code) && self.said.contains(words),
            "{:?}: {}",
            self.code,
            self.said
        );
        self
    }
}

fn list(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().unwrap().iter()
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

//! Other programs, installed when first needed and timed once in a run.

use std::env::var_os;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::corpora::Corpus;
use crate::table::rounded;
use crate::timing::{cost, median_of_three, output};

pub(crate) struct Peer {
    pub name: &'static str,
    /// `None` if it could not be installed or run.
    pub seconds: Option<f64>,
    pub figure: String,
}

type Timed = Result<(f64, String), String>;

pub(crate) static JATE: LazyLock<Peer> = LazyLock::new(|| peer("JATE", jate()));
pub(crate) static YAKE: LazyLock<Peer> = LazyLock::new(|| peer("yake-rust", yake()));
pub(crate) static SPACY: LazyLock<Peer> = LazyLock::new(|| peer("spaCy", spacy()));

fn peer(name: &'static str, timed: Timed) -> Peer {
    match timed {
        Ok((seconds, figure)) => Peer { name, seconds: Some(seconds), figure },
        Err(cause) => {
            eprintln!("{name} is missing: {cause}");
            Peer { name, seconds: None, figure: "missing".into() }
        }
    }
}

fn cache(name: &str) -> PathBuf {
    let home = || PathBuf::from(var_os("HOME").expect("HOME is set")).join(".cache");
    var_os("XDG_CACHE_HOME").map_or_else(home, PathBuf::from).join("termsift").join(name)
}

fn python(line: &str) -> Result<Command, String> {
    let folder = cache("peers");
    let python = || Command::new(folder.join("bin/python"));
    if !folder.join("bin/python").exists() {
        eprintln!("Installing spaCy in {}", folder.display());
        let mut create = Command::new("micromamba");
        create.args(["create", "--yes", "--channel", "conda-forge", "--prefix"]).arg(&folder);
        output(create.args(["python=3.12", "pip", "spacy", "spacy-model-en_core_web_sm"]))?;
    }
    output(python().args(["-m", "pip", "install", "jate==3.3.*"]))?;
    let mut command = python();
    command.args(["-c", line]);
    Ok(command)
}

fn jate() -> Timed {
    const LINE: &str =
        "import jate, sys; jate.extract_corpus(sys.argv[1], algorithm='ncvalue', min_frequency=1)";
    let corpus = Corpus::small();
    let cost = cost(python(LINE)?.arg(corpus.folder()))?;
    Ok((cost.seconds, format!("{} s, {:.0} MB", rounded(cost.seconds), cost.megabytes)))
}

/// The time for the large corpus, at the rate at which it parses the small one.
fn spacy() -> Timed {
    const LINE: &str = "import spacy, sys, time; \
        nlp = spacy.load('en_core_web_sm', exclude=['ner']); \
        texts = [open(path, encoding='utf-8').read() for path in sys.argv[1:]]; \
        start = time.perf_counter(); \
        print(sum(len(nlp(text)) for text in texts), time.perf_counter() - start)";
    let small = Corpus::small();
    let printed = output(python(LINE)?.args(small.files()))?;
    let figures: Vec<f64> = printed.split_whitespace().flat_map(str::parse).collect();
    let [tokens, seconds] = figures[..] else { return Err(format!("it printed {printed:?}")) };
    let for_large = seconds * Corpus::large().words() as f64 / small.words() as f64;
    Ok((for_large, format!("{:.0} tokens a second, so {for_large:.0} s", tokens / seconds)))
}

const YAKE_MANIFEST: &str = r#"[workspace]
[package]
name = "yake"
edition = "2021"
[[bin]]
name = "yake"
path = "main.rs"
[dependencies]
yake-rust = "=1.0.3"
"#;

const YAKE_MAIN: &str = r#"fn main() {
    let texts: Vec<_> = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let stop_words = yake_rust::StopWords::predefined("en").unwrap();
    let config = yake_rust::Config { remove_duplicates: false, ..Default::default() };
    println!("{:?}", yake_rust::get_n_best(1000, &texts.join("\n\n"), &stop_words, &config));
}
"#;

fn yake() -> Timed {
    let folder = cache("yake");
    let write = |name, text| fs::write(folder.join(name), text);
    fs::create_dir_all(&folder)
        .and_then(|()| write("Cargo.toml", YAKE_MANIFEST))
        .and_then(|()| write("main.rs", YAKE_MAIN))
        .map_err(|error| format!("{}: {error}", folder.display()))?;
    let build = ["build", "--release", "--target-dir", "target"];
    output(Command::new("cargo").args(build).current_dir(&folder))?;
    let (corpus, mut command) = (Corpus::small(), Command::new(folder.join("target/release/yake")));
    command.args(corpus.files());
    let seconds = median_of_three(|| cost(&command).expect("yake-rust runs").seconds);
    Ok((seconds, format!("{} s", rounded(seconds))))
}

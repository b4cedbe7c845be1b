//! Trains and scores the parser's model.

use std::path::Path;

use anyhow::{Context, Result, bail};
use termsift_parse::{Parser, train};

const USAGE: &str = "usage: parser-model train TREEBANK_FOLDER GENERAL_ENGLISH_FOLDER MODEL
       parser-model score TREEBANK_FOLDER dev|test MODEL
       parser-model show TEXT_FILE MODEL";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["train", treebank, general, model] => {
            let bytes = train::train(
                Path::new(model).parent().context(USAGE)?,
                Path::new(treebank),
                Path::new(general),
            )?;
            eprintln!("{model}: {} bytes", bytes.len());
            std::fs::write(model, bytes).with_context(|| format!("cannot write {model}"))
        }
        ["score", treebank, part, model] => train::score(&load(model)?, Path::new(treebank), part),
        ["show", file, model] => show(&load(model)?, file),
        _ => bail!(USAGE),
    }
}

fn load(model: &str) -> Result<Parser> {
    let bytes = std::fs::read(model).with_context(|| format!("cannot read {model}"))?;
    Ok(Parser::from_bytes(&bytes)?)
}

/// Prints a sentence a line, each token with its tag, and the speed.
fn show(parser: &Parser, file: &str) -> Result<()> {
    let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {file}"))?;
    let clock = std::time::Instant::now();
    let parsed = parser.parse(&text);
    eprintln!("{} tokens in {:.2?}", parsed.tokens.len(), clock.elapsed());
    for sentence in parsed.sentences() {
        let tagged =
            sentence.iter().map(|token| format!("{}/{}", parsed.form(token), token.tag.name()));
        println!("{}", tagged.collect::<Vec<_>>().join(" "));
    }
    Ok(())
}

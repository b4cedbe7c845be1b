//! Trains and scores the parser's models.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use termsift_parse::{Parser, Token, train};

const USAGE: &str = "usage: parser-model train LANGUAGE_FOLDER DATA_FOLDER
       parser-model tune LANGUAGE_FOLDER DATA_FOLDER
       parser-model score LANGUAGE_FOLDER DATA_FOLDER
       parser-model show LANGUAGE_FOLDER TEXT_FILE";

/// Where the scripts' word lists and labelled text are kept.
const PREPARED: &str = "target/prepared";
const FIGURES: &str = "docs/parser.md";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [command, language, path] = &arguments[..] else { bail!(USAGE) };
    let (language, path, prepared) = (Path::new(language), Path::new(path), Path::new(PREPARED));
    let model = language.join("parser.bin");
    match &**command {
        "train" => {
            let bytes = train::train(language, path, prepared)?;
            eprintln!("{}: {} bytes", model.display(), bytes.len());
            fs::write(&model, bytes).with_context(|| format!("cannot write {}", model.display()))
        }
        "tune" => {
            println!("{}", train::tune(language, path, prepared)?);
            Ok(())
        }
        "score" => {
            let lines = train::score(&load(&model)?, language, path)?;
            lines.iter().for_each(|line| println!("{line}"));
            let page = fs::read_to_string(FIGURES).context(FIGURES)?;
            lines.iter().try_for_each(|line| line.check(&page)).context(FIGURES)
        }
        "show" => show(&load(&model)?, path),
        _ => bail!(USAGE),
    }
}

fn load(model: &Path) -> Result<Parser> {
    let bytes = fs::read(model).with_context(|| format!("cannot read {}", model.display()))?;
    Ok(Parser::from_bytes(&bytes)?)
}

/// Prints a sentence a line, each token with its tag, lemma and parts, and the speed.
fn show(parser: &Parser, file: &Path) -> Result<()> {
    let text =
        fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let clock = std::time::Instant::now();
    let parsed = parser.parse(&text);
    eprintln!("{} tokens in {:.2?}", parsed.tokens.len(), clock.elapsed());
    let tagged = |token: &Token| {
        let parts = parsed.compound_parts(token).collect::<Vec<_>>().join("+");
        let lemma =
            if token.lemma == token.form && parts.is_empty() { "" } else { parsed.lemma(token) };
        let fields = [parsed.form(token), token.tag.name(), lemma, &parts];
        fields.into_iter().filter(|field| !field.is_empty()).collect::<Vec<_>>().join("/")
    };
    for sentence in parsed.sentences() {
        println!("{}", sentence.iter().map(tagged).collect::<Vec<_>>().join(" "));
    }
    Ok(())
}

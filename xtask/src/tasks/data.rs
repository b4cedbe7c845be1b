//! The tasks that read the corpora, which are not part of the repository.

use std::env;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use crate::shell::{Run, command};

pub(crate) fn eval(arguments: &[String]) -> Result<()> {
    lab("eval", arguments)
}

pub(crate) fn quality(arguments: &[String]) -> Result<()> {
    lab("quality", arguments)
}

pub(crate) fn pairs(arguments: &[String]) -> Result<()> {
    lab("pairs", arguments)
}

/// Each file is built with those before it. OT+'s weights are shared, so every language's model is written.
pub(crate) fn language(arguments: &[String]) -> Result<()> {
    ensure!(arguments.len() == 1, "`language` takes the code of a language, such as fr");
    train(arguments)?;
    contrast(arguments)?;
    ot_plus(&[])
}

pub(crate) fn contrast(arguments: &[String]) -> Result<()> {
    lab("contrast", arguments)
}

pub(crate) fn ot_plus(arguments: &[String]) -> Result<()> {
    lab("ot-plus", arguments)
}

pub(crate) fn train(arguments: &[String]) -> Result<()> {
    let [code] = arguments else { bail!("`train` takes the code of a language, such as fr") };
    command("cargo run --release -p termsift-parse --features train --bin parser-model -- train")
        .arg(format!("languages/{code}"))
        .arg(corpora()?)
        .run()
}

fn lab(job: &str, arguments: &[String]) -> Result<()> {
    command("cargo run --release -p termsift-lab --").arg(job).arg(corpora()?).args(arguments).run()
}

fn corpora() -> Result<PathBuf> {
    let folder = PathBuf::from(env::var_os("TERMSIFT_CORPORA").unwrap_or("../shared/data".into()));
    ensure!(
        folder.is_dir(),
        "the corpora are not in {}. Name their folder in TERMSIFT_CORPORA; see docs/development.md",
        folder.display()
    );
    Ok(folder)
}

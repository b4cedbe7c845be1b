//! Builds the derived data files and measures ranking quality. `cargo xtask` runs it.

mod contrast;
mod figures;
mod ot_plus;
mod pairs;
mod quality;
mod sources;
mod unithood;

use std::path::Path;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["contrast", data, code] => contrast::build(data.as_ref(), code),
        ["unit-queries", data] => unithood::print_queries(data.as_ref()),
        ["ot-plus", data] => ot_plus::build(data.as_ref(), None),
        ["ot-plus", data, words] => ot_plus::build(data.as_ref(), Some(words.as_ref())),
        ["eval", data] => eval(data.as_ref(), false),
        ["eval", data, "--update"] => eval(data.as_ref(), true),
        ["ot-plus-quality", data] => ot_plus_quality(data.as_ref(), false),
        ["ot-plus-quality", data, "--update"] => ot_plus_quality(data.as_ref(), true),
        ["pairs", data] => pairs::report(data.as_ref(), false),
        ["pairs", data, "--update"] => pairs::report(data.as_ref(), true),
        ["pairs", data, "--train"] => pairs::train(data.as_ref()),
        ["quality", data] => quality(data.as_ref(), false),
        ["quality", data, "--update"] => quality(data.as_ref(), true),
        _ => bail!(
            "usage: termsift-lab contrast DATA CODE | ot-plus DATA [WORDS] | (eval | quality | ot-plus-quality | pairs) DATA [--update] | pairs DATA --train | unit-queries DATA"
        ),
    }
}

fn eval(data: &Path, update: bool) -> Result<()> {
    quality(data, update).and(ot_plus_quality(data, update)).and(pairs::report(data, update))
}

fn quality(data: &Path, update: bool) -> Result<()> {
    let mut page = figures::Page::open("docs/quality.md")?;
    quality::report(data, &mut page)?;
    unithood::report(data, &mut page)?;
    page.close(update)
}

fn ot_plus_quality(data: &Path, update: bool) -> Result<()> {
    let mut page = figures::Page::open("docs/ot-plus.md")?;
    ot_plus::report(data, &mut page)?;
    page.close(update)
}

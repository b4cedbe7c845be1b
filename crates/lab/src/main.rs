//! Builds the derived data files and measures ranking quality. `cargo xtask` runs it.

mod contrast;
mod figures;
mod ot_plus;
mod quality;
mod scoreboard;
mod sources;
mod unithood;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["contrast", data, code] => contrast::build(data.as_ref(), code),
        ["unit-queries", data] => unithood::print_queries(data.as_ref()),
        ["ot-plus", data, ref words @ ..] if words.len() <= 1 => {
            let domains = sources::domains(data.as_ref(), &sources::parser()?)?;
            ot_plus::build(
                &domains,
                &Arc::new(sources::contrast_table()?),
                words.first().map(Path::new),
            )
        }
        ["eval", data] => quality(data.as_ref(), false).and(evaluate(data.as_ref())),
        ["quality", data] => quality(data.as_ref(), false),
        ["quality", data, "--update"] => quality(data.as_ref(), true),
        _ => bail!(
            "usage: termsift-lab contrast DATA CODE | ot-plus DATA [WORDS] | eval DATA | quality DATA [--update] | unit-queries DATA"
        ),
    }
}

fn quality(data: &Path, update: bool) -> Result<()> {
    let mut page = figures::Page::open("docs/quality.md")?;
    quality::report(data, &mut page)?;
    unithood::report(data, &mut page)?;
    page.close(update)
}

fn evaluate(data: &Path) -> Result<()> {
    let (parser, table) = (sources::parser()?, Arc::new(sources::contrast_table()?));
    let (domains, mut board) =
        (sources::domains(data, &parser)?, scoreboard::Scoreboard::default());

    ot_plus::report(data, &domains, &table, &parser, &mut board)?;
    board.close()
}

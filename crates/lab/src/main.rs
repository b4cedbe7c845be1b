//! Builds the derived data files and measures ranking quality. `cargo xtask` runs it.

mod contrast;
mod ot_plus;
mod published;
mod scoreboard;
mod sources;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["contrast", data] => contrast::build(data.as_ref()),
        ["ot-plus", data, ref words @ ..] if words.len() <= 1 => {
            let domains = sources::domains(data.as_ref(), &sources::parser()?)?;
            ot_plus::build(
                &domains,
                &Arc::new(sources::contrast_table()?),
                words.first().map(Path::new),
            )
        }
        ["eval", data] => evaluate(data.as_ref()),
        _ => bail!("usage: termsift-lab contrast DATA | ot-plus DATA [WORDS] | eval DATA"),
    }
}

fn evaluate(data: &Path) -> Result<()> {
    let (parser, table) = (sources::parser()?, Arc::new(sources::contrast_table()?));
    let (domains, mut board) =
        (sources::domains(data, &parser)?, scoreboard::Scoreboard::default());
    published::report(&domains, &table, &mut board)?;
    ot_plus::report(data, &domains, &table, &parser, &mut board)?;
    board.close()
}

//! `termsift sources`

use crate::console::count;
use crate::output::Output;
use crate::table;
use anyhow::{Result, ensure};
use termsift_proxy::{Check, SourceInfo};
use termsift_report::Cell;
use termsift_serve::Sources;

#[derive(clap::Subcommand)]
pub(crate) enum Action {
    /// List the sources that --source can name
    List(Sources),
    /// Put a few live queries to each source; a paid one charges for them
    #[command(after_help = "Example:\n  termsift sources check --config termsift.toml")]
    Check(Sources),
}

#[tokio::main]
pub(crate) async fn run(action: Action) -> Result<()> {
    match action {
        Action::List(sources) => {
            let row = |SourceInfo { id, name, host, .. }| [id, name, host].map(Cell::from).to_vec();
            let rows: Vec<_> = sources.open()?.sources().into_iter().map(row).collect();
            Output::Standard.write(|out| table::write(out, &["id", "name", "host"], &rows))
        }
        Action::Check(sources) => {
            let checks = sources.open()?.check().await;
            let failed = checks.iter().filter(|check| !check.passed).count();
            let row = |Check { source, question, passed, detail }| {
                [source, if passed { "ok" } else { "FAILED" }.into(), question, detail]
                    .map(Cell::from)
                    .to_vec()
            };
            let rows: Vec<_> = checks.into_iter().map(row).collect();
            Output::Standard
                .write(|out| table::write(out, &["source", "result", "check", "detail"], &rows))?;
            ensure!(failed == 0, "{} failed", count(failed, "check"));
            Ok(())
        }
    }
}

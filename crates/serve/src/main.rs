//! `termsift serve` alone, which spares `cargo xtask serve` a native build of the readers and the engine.

use clap::Parser;

/// Serves the app and the page-count proxy.
#[derive(Parser)]
#[command(name = "termsift serve")]
struct Command {
    #[command(flatten)]
    arguments: termsift_serve::Arguments,
}

fn main() -> anyhow::Result<()> {
    termsift_serve::run(Command::parse().arguments)
}

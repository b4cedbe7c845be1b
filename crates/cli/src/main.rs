//! The `termsift` command.

mod commands {
    pub(crate) mod serve;
}
mod console;
mod exit;
mod input;
mod output;
mod site;
mod table;

use clap::Parser;
use std::process::ExitCode;

/// Finds the terms in a corpus, and shows why.
#[derive(Parser)]
#[command(name = "termsift", version)]
enum Command {
    /// Serve the app
    Serve(commands::serve::Arguments),
    #[command(name = input::isolated::SUBCOMMAND, hide = true)]
    ReadIsolated,
}

fn main() -> ExitCode {
    exit::code(match Command::parse() {
        Command::Serve(arguments) => commands::serve::run(arguments),
        Command::ReadIsolated => input::isolated::answer(),
    })
}

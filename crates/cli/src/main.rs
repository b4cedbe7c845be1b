//! The `termsift` command.

mod commands {
    pub(crate) mod align;
    pub(crate) mod evaluate;
    pub(crate) mod index;
    pub(crate) mod rank;
    pub(crate) mod settings;
    pub(crate) mod sources;
    pub(crate) mod units;
}
mod console;
mod corpus;
mod exit;
mod fetch;
mod formats;
mod input;
mod output;
mod rows;
mod settings;
mod table;

use clap::Parser;
use std::process::ExitCode;

const EXAMPLES: &str = "Examples:
  termsift rank manuals/ --top 500 --output terms.xlsx
  termsift evaluate manuals/ --gold terms.csv
  termsift serve

Exit codes: 0 done, 1 failed, 2 wrong arguments, 3 something was left out under --strict.";

/// Finds the terms in a corpus, and shows why.
#[derive(Parser)]
#[command(name = "termsift", version, after_help = EXAMPLES)]
enum Command {
    /// Rank the term candidates in some documents
    Rank(commands::rank::Arguments),
    /// Show which neighbouring phrases unithood merges, and why
    Units(commands::units::Arguments),
    /// Score the measures against a gold list
    Evaluate(commands::evaluate::Arguments),
    /// Pair the terms of a translation memory, or of documents and their translations
    Align(commands::align::Arguments),
    /// List what --set can change
    Settings,
    /// Serve the app and the page-count proxy
    Serve(termsift_serve::Arguments),
    /// Load documents into a search index, to count pages in
    Index(commands::index::Arguments),
    /// List or test the sources of page counts
    #[command(subcommand)]
    Sources(commands::sources::Action),
    #[command(name = input::isolated::SUBCOMMAND, hide = true)]
    ReadIsolated,
}

fn main() -> ExitCode {
    exit::code(match Command::parse() {
        Command::Rank(arguments) => commands::rank::run(arguments),
        Command::Units(arguments) => commands::units::run(arguments),
        Command::Evaluate(arguments) => commands::evaluate::run(arguments),
        Command::Align(arguments) => commands::align::run(arguments),
        Command::Settings => commands::settings::run(),
        Command::Serve(arguments) => termsift_serve::run(arguments),
        Command::Index(arguments) => commands::index::run(arguments),
        Command::Sources(action) => commands::sources::run(action),
        Command::ReadIsolated => input::isolated::answer(),
    })
}

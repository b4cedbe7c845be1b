//! `cargo xtask TASK`: the project's chores, each of which installs what it lacks.

mod setup;
mod shell;
mod site;
mod stamp;
mod tasks;

use std::env;
use std::path::Path;

use anyhow::{Result, bail};

type Task = fn(&[String]) -> Result<()>;

const TASKS: &[(&str, Task, &str)] = &[
    ("serve", tasks::serve::run, "build and serve the app; arguments go to `termsift serve`"),
    ("test", tasks::test::run, "run the native and browser tests; arguments go to the harness"),
    ("build", tasks::build::run, "build the site for hosting into dist/; --quick, as `serve` does"),
    ("dist", tasks::dist::run, "build the site, and an archive with a termsift that holds it"),
    ("bench", tasks::bench::run, "measure speed, memory and download size"),
    (
        "eval",
        tasks::data::eval,
        "check every figure of quality in the docs; --update rewrites them",
    ),
    ("quality", tasks::data::quality, "the same for docs/quality.md alone"),
    ("pairs", tasks::data::pairs, "the same for term pairs; --train refits their weights"),
    ("language", tasks::data::language, "rebuild the three models of the language CODE"),
    ("train", tasks::data::train, "rebuild the parser.bin of the language CODE"),
    ("contrast", tasks::data::contrast, "rebuild the contrast.bin of the language CODE"),
    ("ot-plus", tasks::data::ot_plus, "rebuild each ot-plus.bin; takes a folder of word lists"),
];

fn main() -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let arguments: Vec<String> = env::args().skip(1).collect();
    let name = arguments.first().map_or("help", String::as_str);
    match TASKS.iter().find(|(known, ..)| *known == name) {
        Some((_, task, _)) => task(&arguments[1..]),
        None if matches!(name, "help" | "--help" | "-h") => {
            println!("{}", usage());
            Ok(())
        }
        None => bail!("there is no task `{name}`\n\n{}", usage()),
    }
}

fn usage() -> String {
    let lines = TASKS.iter().map(|(name, _, purpose)| format!("\n  {name:10}{purpose}"));
    format!("Usage: cargo xtask TASK [ARGUMENTS]\n{}", lines.collect::<String>())
}

//! The benchmark, which `cargo xtask bench [ROW…]` runs. docs/speed.md gives the method.

mod chromium;
mod corpora;
mod native;
mod pairs;
mod peers;
mod table;
mod timing;
mod visit;

use std::process::ExitCode;

/// Each prints one or more lines of the table.
const ROWS: &[(&str, fn())] = &[
    ("cli-small", native::small),
    ("page-small", chromium::small),
    ("cli-large", native::large),
    ("page-large", chromium::large),
    ("cli-growth", native::growth),
    ("ot-plus", native::ot_plus),
    ("languages", native::languages),
    ("page-huge", chromium::huge),
    ("first-visit", visit::first),
    ("setting", chromium::setting),
    ("verdict", chromium::verdict),
    ("termbase", chromium::termbase),
    ("cli-pairs", pairs::command),
    ("page-pairs", pairs::page),
    ("proxy", native::proxy),
];

fn main() -> ExitCode {
    let asked: Vec<_> = std::env::args().skip(1).collect();
    let names: Vec<_> = ROWS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = asked.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("There is no row {unknown:?}. The rows are: {}.", names.join(", "));
        return ExitCode::from(2);
    }
    table::head();
    let mut code = ExitCode::SUCCESS;
    for &(name, measure) in ROWS {
        let is_wanted = asked.is_empty() || asked.iter().any(|asked| asked == name);
        if is_wanted && std::panic::catch_unwind(measure).is_err() {
            table::line(name, "failed");
            code = ExitCode::FAILURE;
        }
    }
    code
}

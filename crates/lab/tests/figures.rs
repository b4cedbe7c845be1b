//! The figures in the docs are floors, which the shipped models must reach.

use std::process::Command;

#[test]
#[ignore = "needs the corpora in ../shared/data"]
fn the_documented_figures_hold() {
    let corpora = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");
    let lab = Command::new(env!("CARGO_BIN_EXE_termsift-lab")).args(["eval", corpora]).status();
    assert!(lab.unwrap().success());
}

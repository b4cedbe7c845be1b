//! `termsift settings`

use crate::output::Output;
use crate::table;
use termsift_rank::{SettingInfo, Settings};
use termsift_report::Cell;

pub(crate) fn run() -> anyhow::Result<()> {
    let row = |SettingInfo { name, description, kind, default }| {
        [name, default, kind.to_string(), description].map(Cell::from).to_vec()
    };
    let rows: Vec<_> = Settings::list().into_iter().map(row).collect();
    Output::Standard
        .write(|out| table::write(out, &["name", "default", "values", "meaning"], &rows))
}

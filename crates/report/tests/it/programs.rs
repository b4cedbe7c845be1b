//! The exports, as other programs see them.

use crate::{AWKWARD, empty, of_terms, reviewed};
use std::{fs, path::Path, process::Command, sync::Mutex};
use termsift_report::Format;

fn succeed(command: &mut Command) {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
#[ignore = "needs xmllint and ../shared/data/tbx"]
fn both_editions_of_tbx_validate_even_when_empty() {
    let schemas = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/tbx");
    let file = tempfile::NamedTempFile::new().unwrap();
    for (format, year) in [(Format::Tbx2008, 2008), (Format::Tbx2019, 2019)] {
        let schema = schemas.join(format!("tbx-basic-{year}.rng"));
        for report in [reviewed(), of_terms(&AWKWARD), empty()] {
            fs::write(&file, format.to_bytes(report).unwrap()).unwrap();
            succeed(
                Command::new("xmllint")
                    .args(["--noout", "--relaxng"])
                    .arg(&schema)
                    .arg(file.path()),
            );
        }
    }
}

/// The awkward terms' sheet after LibreOffice has opened it, as flat OpenDocument XML.
fn opened_in_libreoffice(format: Format, options: &[&str]) -> String {
    // Two copies that start together can crash, even with separate profiles.
    static RUNNING: Mutex<()> = Mutex::new(());
    let _turn = RUNNING.lock();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("terms").with_extension(format.extension());
    fs::write(&file, format.to_bytes(of_terms(&AWKWARD)).unwrap()).unwrap();
    succeed(
        Command::new("soffice")
            .arg(format!("-env:UserInstallation=file://{}/profile", folder.path().display()))
            .args(options)
            .args(["--headless", "--convert-to", "fods", "--outdir"])
            .args([folder.path(), &file]),
    );
    let sheet = fs::read_to_string(file.with_extension("fods")).unwrap();
    assert!(!sheet.contains("table:formula"), "a cell became a formula");
    assert!(sheet.contains("<text:p>éolienne à axe 風車</text:p>"));
    assert!(sheet.contains("<text:p>_x0041_</text:p>"));
    assert_eq!(
        sheet.matches(r#"office:value-type="float" office:value="-1.5""#).count(),
        AWKWARD.len()
    );
    sheet
}

#[cfg(feature = "xlsx")]
#[test]
#[ignore = "needs LibreOffice Calc"]
fn libreoffice_opens_the_workbook_with_text_as_text() {
    let sheet = opened_in_libreoffice(Format::Xlsx, &[]);
    for formula in &AWKWARD[..4] {
        assert!(sheet.contains(&format!("<text:p>{formula}</text:p>")), "{formula}");
    }
}

#[test]
#[ignore = "needs LibreOffice Calc"]
fn libreoffice_opens_the_csv_with_text_as_text() {
    // The separator and quote that the import dialog proposes. No encoding is named.
    let sheet = opened_in_libreoffice(Format::Csv, &["--infilter=CSV:44,34"]);
    for formula in &AWKWARD[..4] {
        assert!(sheet.contains(&format!("{formula}</text:p>")), "{formula}");
    }
}

//! The glossary and the index, and how other programs see them.

use std::path::Path;
use std::process::Command;

use termsift::internal::{ConceptField, Edit, Status, TermField};
use termsift_project::{OwnFile, Quotation, Term, Usage, Verdict, recognise};
use termsift_report::{Format, Layout};

use crate::sentences::paged;
use crate::{Reviewer, only};

const CONTEXT: &str = "The wind turbine stands on a tall tower near the northern coast.";

/// Two concepts, of which one has every field, three terms and a translation.
fn termbase() -> Reviewer {
    let pages = [
        CONTEXT,
        "Each wind turbine has a hub.",
        "One wind turbine is old.",
        "",
        "Windmills turn.",
    ];
    let mut reviewer = Reviewer::with("en", vec![paged("wind.pdf", &pages)]);
    reviewer.merge(&["wind turbine", "windmill"]);
    reviewer.describe("Windmills", TermField::Usage(Usage::Deprecated));
    reviewer.describe("Windmills", TermField::Headword("windmill".into()));
    let context = Quotation::cited("L’éolienne tourne.", "vent.pdf, p. 4");
    let french = Term { context, ..Term::new("fr", "éolienne") };
    reviewer.edit("wind turbine", |row| Edit::AddTerm(row, french));
    reviewer.define("wind turbine", "=A machine <for> wind & power.", "wind.pdf, p. 1");
    reviewer
        .edit("wind turbine", |row| Edit::Describe(row, ConceptField::Subject("energy".into())));
    reviewer.judge("hub", Verdict::Accepted);
    reviewer.judge("tower", Verdict::Rejected);
    reviewer
}

fn written(layout: Layout, format: Format) -> String {
    termbase().text(&only(Status::Accepted), layout, format)
}

#[test]
fn a_glossary_has_a_row_for_each_concept_with_its_terms_in_front() {
    let table = written(Layout::Glossary, Format::Tsv);
    let fronts = table.lines().map(|line| line.split('\t').take(8).collect::<Vec<_>>().join("|"));
    let expected = [
        "ID|Term (en)|Term 2 (en)|Term (fr)|Definition|Definition source|Subject|Note",
        "c2|hub||||||",
        "c1|wind turbine|windmill|éolienne|'=A machine <for> wind & power.|wind.pdf, p. 1|energy|",
    ];
    assert_eq!(fronts.collect::<Vec<_>>(), expected);
    assert!(table.contains(&format!("noun\tfull form\tpreferred\t{CONTEXT}\twind.pdf, p. 1")));
}

#[test]
fn tbx_has_the_definition_the_subject_the_sources_and_both_languages() {
    let tbx: String = written(Layout::Glossary, Format::Tbx2008).lines().map(str::trim).collect();
    for part in [
        "<termEntry id=\"c1\"><descrip type=\"subjectField\">energy</descrip><descripGrp>\
         <descrip type=\"definition\">=A machine &lt;for&gt; wind &amp; power.</descrip>\
         <admin type=\"source\">wind.pdf, p. 1</admin></descripGrp><langSet xml:lang=\"en\">",
        "<term>windmill</term><termNote type=\"partOfSpeech\">noun</termNote>\
         <termNote type=\"termType\">fullForm</termNote>\
         <termNote type=\"administrativeStatus\">deprecatedTerm-admn-sts</termNote>",
        "<langSet xml:lang=\"fr\"><tig><term>éolienne</term>",
    ] {
        assert!(tbx.contains(part), "{part} is not in {tbx}");
    }
}

#[test]
fn omegat_gets_a_line_for_each_pair_and_the_index_a_run_of_pages() {
    let definition = "=A machine <for> wind & power.";
    let expected = format!(
        "hub\t\tEach wind turbine has a hub.\nwind turbine\téolienne\t{definition}\n\
         windmill\téolienne\tDeprecated: use wind turbine. {definition}\n"
    );
    assert_eq!(written(Layout::Glossary, Format::OmegaT), expected);
    let index =
        "Term\tOther terms\tPages\nhub\t\twind.pdf: 2\nwind turbine\twindmill\twind.pdf: 1–3, 5\n";
    assert_eq!(written(Layout::Index, Format::Tsv), index);
}

#[test]
fn the_printable_page_keeps_text_as_text() {
    let page = written(Layout::Glossary, Format::Html);
    assert!(
        page.contains(
            "<dd>=A machine &lt;for&gt; wind &amp; power. <cite>wind.pdf, p. 1</cite></dd>"
        )
    );
    assert!(page.contains("<s>windmill</s>") && !page.contains("<for>"));
}

#[test]
fn no_export_is_taken_for_a_document() {
    let mut reviewer = termbase();
    for layout in Layout::ALL {
        // OmegaT's glossary is bare lines, with nothing to know it by.
        for &format in layout.formats().iter().filter(|&&format| format != Format::OmegaT) {
            let bytes = reviewer.export(&only(Status::Accepted), layout, format);
            let is_refused = match format {
                Format::Xlsx => termsift_read::read("a.xlsx", &bytes, &Default::default())[0]
                    .as_ref()
                    .is_err_and(|failure| failure.cause == termsift_read::Cause::Export),
                _ => matches!(recognise(&bytes), Some(OwnFile::Results | OwnFile::Termbase)),
            };
            assert!(is_refused, "{layout:?} as {format:?}");
        }
    }
}

/// What a program prints, given the export's path last.
fn opened_by(command: &mut Command, folder: &Path, layout: Layout, format: Format) -> String {
    let path = folder.join("terms").with_extension(format.extension());
    std::fs::write(&path, termbase().export(&only(Status::Accepted), layout, format)).unwrap();
    let output = command.arg(&path).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs xmllint and ../shared/data/tbx"]
fn a_termbase_is_valid_tbx_in_both_years() {
    let folder = tempfile::tempdir().unwrap();
    for (format, year) in [(Format::Tbx2008, 2008), (Format::Tbx2019, 2019)] {
        let schema =
            format!("{}/../../../shared/data/tbx/tbx-basic-{year}.rng", env!("CARGO_MANIFEST_DIR"));
        for layout in [Layout::Glossary, Layout::Candidates] {
            opened_by(
                Command::new("xmllint").args(["--noout", "--relaxng", &schema]),
                folder.path(),
                layout,
                format,
            );
        }
    }
}

#[test]
#[ignore = "needs Translate Toolkit"]
fn translate_toolkit_reads_the_pairs_and_the_definition() {
    let folder = tempfile::tempdir().unwrap();
    let po = opened_by(
        Command::new("tbx2po").arg("--progress=none"),
        folder.path(),
        Layout::Glossary,
        Format::Tbx2008,
    );
    for part in
        ["msgid \"wind turbine\"\nmsgstr \"éolienne\"", "msgid \"hub\"", "A machine <for> wind"]
    {
        assert!(po.contains(part), "{part} is not in {po}");
    }
}

#[test]
#[ignore = "needs LibreOffice Calc"]
fn libreoffice_opens_a_glossary_and_what_it_saves_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let (out, accepted) = (folder.path().join("saved"), only(Status::Accepted));
    for (format, options) in [(Format::Xlsx, &[][..]), (Format::Csv, &["--infilter=CSV:44/59,34"])]
    {
        let mut command = Command::new("soffice");
        command.arg(format!("-env:UserInstallation=file://{}/profile", folder.path().display()));
        command.args(options).args(["--headless", "--convert-to", "xlsx", "--outdir"]).arg(&out);
        opened_by(&mut command, folder.path(), Layout::Glossary, format);
        let mut again = Reviewer::of("Nothing.");
        again.import("terms.xlsx", &std::fs::read(out.join("terms.xlsx")).unwrap()).unwrap();
        // Calc shows the apostrophe that keeps a CSV cell from being a formula.
        let table = again.text(&accepted, Layout::Glossary, Format::Tsv).replace("''=", "'=");
        assert_eq!(table, written(Layout::Glossary, Format::Tsv), "{format:?}");
    }
}

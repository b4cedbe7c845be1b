use crate::support::{self, fixture};
use termsift_read::{ExtractedText, Failure};

fn results(name: &str) -> Vec<Result<ExtractedText, Failure>> {
    support::results(name, fixture(name))
}

fn blocks(name: &str) -> Vec<String> {
    support::blocks(name, fixture(name))
}

#[test]
fn every_markup_format_gives_the_blocks_of_the_plain_text() {
    for name in ["plant.md", "made/plant.html", "made/plant.docx", "made/plant.odt"] {
        assert_eq!(blocks(name), blocks("made/plant.txt"), "{name}");
    }
}

#[test]
fn a_pdf_gives_each_paragraph_whole_and_no_other_words() {
    // Hyphens are left to the tokenizer where a document gives no evidence, and TeX curls apostrophes.
    let comparable = |name| -> Vec<String> {
        blocks(name)
            .iter()
            .map(|block| block.replace("-\n", "").replace('-', "").replace('’', "'"))
            .collect()
    };
    let words = |blocks: &[String]| {
        let mut words: Vec<String> = blocks.join(" ").split(' ').map(String::from).collect();
        words.sort();
        words
    };
    let source = comparable("made/plant.txt");
    for name in ["made/plant.pdf", "made/plant-latex.pdf", "made/plant-chromium.pdf"] {
        let read = comparable(name);
        assert_eq!(words(&read), words(&source), "{name}");
        for paragraph in source.iter().filter(|block| block.ends_with('.')) {
            assert!(read.iter().any(|block| block.contains(paragraph)), "{name}: {paragraph}");
        }
    }
}

#[test]
fn deletions_comments_and_code_are_left_out_and_notes_go_last() {
    let expected = [
        "The steel impeller turns in the pump casing.",
        "R&D <script> ]]> café",
        "A footnote.",
        "A text box.",
    ];
    for name in ["made/revised.docx", "made/revised.odt"] {
        let mut read = blocks(name);
        read[2..].sort();
        assert_eq!(read, expected, "{name}");
    }
}

#[test]
fn each_row_with_text_is_a_document() {
    for name in ["tickets.csv", "made/tickets.xlsx"] {
        let rows: Vec<ExtractedText> = results(name).into_iter().map(Result::unwrap).collect();
        let names: Vec<&str> = rows.iter().map(|row| &row.name[name.len()..]).collect();
        assert_eq!(names, [", row 2", ", row 3", ", row 5"]);
        assert_eq!(rows[2].text, "A flange weeps.\nThe gasket was replaced.");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_its_cause() {
    for (name, cause) in [
        ("made/locked.pdf", "password"),
        ("made/locked.odt", "password"),
        ("made/locked.docx", "password"),
        ("made/revised.doc", "old Office format"),
        ("made/scan.pdf", "scan"),
    ] {
        let failure = results(name).remove(0).unwrap_err();
        assert!(failure.name == name && failure.cause.to_string().contains(cause), "{failure}");
    }
}

#[test]
fn a_truncated_file_is_refused_rather_than_half_read() {
    for name in ["plant.pdf", "plant.docx", "plant.odt", "tickets.xlsx", "locked.zip"] {
        let bytes = fixture(&format!("made/{name}"));
        let cause = support::cause(name, &bytes[..bytes.len() / 2]);
        assert!(cause.contains("truncated"), "{name}: {cause}");
    }
}

#[test]
fn a_locked_member_does_not_stop_the_rest_of_an_archive() {
    let results = results("made/locked.zip");
    assert!(results[0].as_ref().unwrap_err().cause.to_string().contains("password"));
    assert_eq!(results.iter().flatten().count(), 3);
}

#[test]
fn a_pdf_that_only_forbids_printing_is_read() {
    assert!(blocks("made/restricted.pdf").concat().contains("impeller"));
}

use crate::Folder;
use std::fs::File;
use termsift_read::limits::{MAX_DOCUMENTS, MAX_FILE_BYTES, MAX_WORDS};

#[test]
fn bad_files_are_named_while_the_rest_load() {
    let folder = Folder::with(&[
        ("good.html", "<p>The pump hums.</p><script>var valve</script>"),
        ("cut.pdf", "%PDF-1.7\n1 0 obj"),
        ("bad.conllu", "1\tpump\n"),
        ("photo.png", ""),
    ]);
    let ran = folder.run("rank . --format json");
    ran.says(0, "cut.pdf: ").says(0, "bad.conllu: line 1").says(0, "photo.png");
    assert_eq!(ran.keys(), ["pump"]);
    assert_eq!(folder.run("rank . --strict").says(3, "could not be read").out, "");
    folder.run("rank cut.pdf").says(1, "no document");
}

#[test]
fn duplicates_and_other_languages_get_a_warning() {
    let polish = "Pompa ciepła pobiera ciepło z otoczenia i oddaje je do budynku. Sprężarka jest sercem urządzenia.";
    let folder = Folder::with(&[("a.txt", polish), ("b.txt", polish)]);
    folder
        .run("rank a.txt b.txt")
        .says(0, "Polish")
        .says(0, "CoNLL-U")
        .says(0, "b.txt: it is a duplicate of a.txt");
}

#[test]
fn the_output_can_replace_an_earlier_result_in_the_folder_but_not_a_document() {
    let folder = Folder::with(&[("a.txt", "The pump hums."), ("b.txt", "The valve leaks.")]);
    folder.run("rank . --output b.txt").says(2, "would replace the input");
    for output in ["terms.csv", "terms.xlsx"].repeat(2) {
        assert_eq!(folder.run(&format!("rank . --output {output}")).code, Some(0), "{output}");
    }
    assert_eq!(folder.run("rank . --format json").says(0, "exported").keys(), ["pump", "valve"]);
    for _ in 0..2 {
        assert_eq!(folder.run("rank . --output terms.txt").code, Some(0));
    }
    folder.run("rank a.txt --output terms.xls").says(0, "no .xls format");
}

#[test]
fn the_text_column_of_a_table_can_be_chosen() {
    let folder = Folder::with(&[("log.csv", "fault,remedy\nThe pump hums.,Replace the valve.\n")]);
    assert_eq!(folder.run("rank log.csv --text-column remedy --format json").keys(), ["valve"]);
}

#[cfg(unix)]
#[test]
fn control_characters_do_not_reach_the_terminal() {
    let folder = Folder::with(&[
        ("\u{1b}[2J.txt", ""),
        ("a.txt", &("The pump hums all day. ".repeat(99) + "The \u{9b}2J \u{1b}[31mvalve leaks.")),
    ]);
    let ran = folder.run("rank . --format csv");
    ran.says(0, "[2J.txt");
    assert!(!(ran.out + &ran.said).contains(['\u{1b}', '\u{9b}']));
}

#[test]
fn input_past_a_limit_is_refused() {
    let folder = Folder::with(&[("wordy.txt", &"a ".repeat(MAX_WORDS + 1))]);
    folder.run("rank wordy.txt").says(1, "words, which is the limit");
    File::create(folder.path("huge.txt")).unwrap().set_len(MAX_FILE_BYTES + 1).unwrap();
    folder.run("rank huge.txt").says(1, "the limit is 200 MB");
    (0..=MAX_DOCUMENTS).for_each(|number| folder.put(&format!("many/{number}.txt"), ""));
    folder.run("rank many").says(1, "documents, which is the limit");
}

#[test]
#[ignore = "needs a minute unless built with --release"]
fn eleven_megabytes_on_one_line_finish() {
    let folder = Folder::with(&[("line.txt", &"The rotor blade is bent. ".repeat(440_000))]);
    let json = folder.run("rank line.txt --format json").json();
    assert_eq!(json["candidates"][0]["key"], "rotor blade");
    assert_eq!(json["candidates"][0]["freq"], 440_000);
}

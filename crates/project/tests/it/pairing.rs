use termsift_project::pair_by_name;

#[test]
fn names_pair_whatever_their_language_marks_case_and_format() {
    let originals = ["en/manual.pdf", "report_EN.txt", "English/a/intro.md", "English/b/intro.md"];
    let translations = [
        "French/b/intro.md",
        "out/Report-fra.docx",
        "fr/manual.fr.txt",
        "French/a/intro.md",
        "x.txt",
    ];
    assert_eq!(pair_by_name(&originals, &translations), [Some(3), Some(1), Some(0), Some(2), None]);
}

#[test]
fn a_name_that_fits_two_is_left_to_the_user() {
    assert_eq!(pair_by_name(&["a/intro.txt", "b/intro.txt"], &["c/intro.txt"]), [None]);
    assert_eq!(pair_by_name(&["intro.txt"], &["intro_fr.txt", "intro_de.txt"]), [None, None]);
}

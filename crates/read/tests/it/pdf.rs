//! Pages, broken words and spacing.

use crate::support::{blocks, code, document, in_language, pages};
use crate::write::{drawn_pdf, pdf};

#[test]
fn a_page_starts_inside_a_sentence_but_not_inside_a_word() {
    let text = "The transformer stands in the yard behind the old turbine hall, and the\u{c}\
                cables run from there to the station, where there is a second trans-\u{c}\
                former of the same kind.\u{c}\u{c}Index of parts";
    assert_eq!(
        pages("a.pdf", pdf(text)),
        [
            "The transformer stands in the yard behind the old turbine hall, and the",
            "cables run from there to the station, where there is a second transformer",
            "of the same kind.",
            "",
            "Index of parts"
        ]
    );
}

#[test]
fn a_broken_word_is_mended_as_its_language_spells() {
    for (language, broken, whole) in [
        ("de", "Die Paket-\nverwaltung", "Die Paketverwaltung"),
        ("de", "Die Ein-\nund Ausgabe", "Die Ein- und Ausgabe"),
        ("de", "Das Debian-\nPaket", "Das Debian-Paket"),
        ("nl", "De DNS-\nserver", "De DNS-server"),
        ("nl", "De wind-\nen zonne-energie", "De wind- en zonne-energie"),
        ("nl", "Niet geïnstalleerd, wel ge-\ninstalleerd", "Niet geïnstalleerd, wel geïnstalleerd"),
        ("nl", "De zonne-\nenergie", "De zonne-\nenergie"),
        ("fr", "Les sous-réseaux et un sous-\nréseau", "Les sous-réseaux et un sous-réseau"),
        ("fr", "Un réseau, deux ré-\nseaux", "Un réseau, deux réseaux"),
        ("es", "El aero-\ngenerador", "El aerogenerador"),
        ("it", "Il compo-\nstaggio", "Il compostaggio"),
        ("en", "The pre-\nand post-processing", "The pre- and post-processing"),
        ("en", "The oper-\nand type", "The oper-\nand type"),
    ] {
        assert_eq!(document("a.pdf", pdf(broken), &in_language(language)).text, whole);
    }
}

#[test]
fn words_stay_whole_and_apart_however_letters_are_spaced() {
    for (page, text) in [
        ("3 Tc (BALLAST WATER OF SHIPS) Tj", "BALLAST WATER OF SHIPS"),
        ("3 Tc [(BALLAST) -400 (WATER)] TJ", "BALLAST WATER"),
        (
            "(Never ) Tj 2 Tc (drain) Tj 0 Tc ( the ballast water tank.) Tj",
            "Never drain the ballast water tank.",
        ),
        (
            "-0.9 Tc [(Drain) -200 (the) -200 (ballast) -200 (water.)] TJ",
            "Drain the ballast water.",
        ),
        ("[(x) -300 (y) -300 (z) -300 (w)] TJ", "x y z w"),
    ] {
        assert_eq!(blocks("a.pdf", drawn_pdf(&[page])), [text], "{page}");
    }
}

#[test]
fn monospaced_words_inside_a_line_are_code() {
    let page = "(You may run ) Tj /M 10 Tf (apt-get install) Tj /F 10 Tf (, or just ) Tj /M 10 Tf (dpkg) Tj /F 10 Tf ( upon a bound package.) Tj";
    assert_eq!(code("a.pdf", drawn_pdf(&[page])), ["apt-get install", "dpkg"]);
}

#[test]
fn a_page_number_is_known_in_each_language() {
    for number in
        ["Page 1 of 9", "Seite 1 von 9", "Página 1 de 9", "Pagina 1 van 9", "Page 1 sur 9"]
    {
        assert_eq!(blocks("a.pdf", pdf(&format!("Pumps\n\n\n\n{number}"))), ["Pumps"]);
    }
}

#[test]
fn cells_stay_apart_when_one_overflows_or_the_column_before_is_code() {
    let prose = "(The table below gives each package together with its size on disk.) Tj T* T* ";
    let page = format!("{prose} [(Size) 600 (description)] TJ");
    assert_eq!(blocks("a.pdf", drawn_pdf(&[page]))[1..], ["Size", "description"]);
    let row = |name, text| format!("/M 10 Tf ({name}) Tj /F 10 Tf [-2000 ({text})] TJ T* ");
    let page = [
        prose.into(),
        row("pkg.list", "list of all the installed files"),
        row("pkg.init", "script to be run at the start"),
    ];
    assert_eq!(
        blocks("a.pdf", drawn_pdf(&[page.concat()]))[1..],
        ["list of all the installed files", "script to be run at the start"]
    );
}

#[test]
fn code_that_a_line_end_breaks_gets_no_space() {
    let page = "(The questions that a package asks are kept in the file ) Tj /M 10 Tf (debian/tem-) Tj T* \
                (plates) Tj /F 10 Tf ( of its source.) Tj";
    assert!(blocks("a.pdf", drawn_pdf(&[page]))[0].ends_with("debian/tem-\nplates of its source."));
}

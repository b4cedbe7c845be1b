use termsift_browser_tests::{Page, in_repository, until};

use crate::common::*;

const POLISH: &str = "Pompa ciepła pobiera ciepło z otoczenia i oddaje je do budynku. Sprężarka jest sercem \
    urządzenia i zużywa prąd. Kiedy na zewnątrz jest bardzo zimno, musi pracować dłużej, a to nie jest tanie. ";

const VIEWS: [&str; 6] = ["corpus", "unithood", "models", "evaluate", "review", "rankings"];

fn visit_every_view(page: &Page) {
    for view in VIEWS {
        show(page, view);
        page.wait_for("main[data-ready=true] .view :is(.card, .empty)");
        assert_no_broken_numbers(page);
    }
}

#[test]
fn each_bad_file_is_named_with_its_cause_and_the_rest_stay() {
    let page = open_heating();
    let binary: Vec<u8> = (0..4000_u32).map(|at| (at * at % 251) as u8).collect();
    let conllu = "1\tPumps\tpump\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\thum\thum\tVERB\n\n";
    let polish = POLISH.repeat(4);
    let files: [(&str, &[u8]); 5] = [
        ("blank.txt", b""),
        ("noise.txt", &binary),
        ("cut.conllu", conllu.as_bytes()),
        ("polish.txt", polish.as_bytes()),
        ("good.txt", b"The expansion valve leaks."),
    ];
    page.upload("#add-files", &files);
    for (name, cause) in [
        ("blank.txt", "empty"),
        ("noise.txt", "binary"),
        ("cut.conllu", "line 2"),
        ("polish.txt", "in Polish was set aside"),
    ] {
        let notice = page.wait_for_text(".notice", name);
        assert!(notice.contains(cause), "{notice}");
    }
    for key in ["expansion valve", "heat pump"] {
        page.fill("#search", key);
        page.wait_for(&row(key));
    }
}

#[test]
fn a_corpus_without_nouns_says_so_and_a_single_word_is_ranked() {
    let page = open_empty();
    page.upload(
        "#add-files",
        &[("nounless.txt", "It is very quiet. They go away quickly, and we do not.")],
    );
    page.wait_for_text(".empty", "no nouns");
    visit_every_view(&page);

    page.upload("#add-files", &[("word.txt", "compressor")]);
    until(|| keys(&page), |keys| keys == &["compressor"]);
    page.click(&format!("{ROWS} th button"));
    for measure in MEASURES {
        explain(&page, measure);
        assert_no_broken_numbers(&page);
    }
    visit_every_view(&page);
}

#[test]
fn markup_in_a_text_or_a_file_name_stays_text() {
    let page = open_empty();
    let name = "<img src=x onerror=injected=1>]]>.txt";
    let sentence =
        "The heat pump <script>injected=1</script> ]]> & <b id=injected>hums</b> loudly.";
    page.upload("#add-files", &[(name, format!("{sentence} A heat pump stops."))]);
    page.click(&format!("{} th button", row("heat pump")));
    page.wait_for_text("#term", "<script>injected=1</script>");
    page.click("#term .close");
    xml_texts(&page, &saved_text(&page, ".ranked-plot [data-format=SVG]"), "text");
    let tbx = String::from_utf8(export(&page, "TBX").1).unwrap();
    assert!(xml_texts(&page, &tbx, "script").is_empty());
    assert!(xml_texts(&page, &tbx, "term").contains(&"heat pump".into()));

    show(&page, "corpus");
    page.click_text(".documents .read", name);
    page.wait_for_text("#reader .document-text", sentence);
    page.click("#reader .close");
    visit_every_view(&page);
    assert!(page.run::<bool>(
        "return !('injected' in window) && !document.querySelector('#app img, #app script')",
        &[]
    ));
}

#[test]
fn pdf_and_word_files_load_while_a_corrupt_and_a_locked_one_are_named() {
    let fixture = |name: &str| {
        std::fs::read(in_repository("crates/read/tests/fixtures/made").join(name)).unwrap()
    };
    let page = open_empty();
    show(&page, "corpus");
    let mut cut = fixture("plant.docx");
    cut.truncate(cut.len() / 2);
    let mut files =
        vec![("cut.docx", cut), ("corrupt.pdf", b"%PDF-1.7\n1 0 obj << /Type".to_vec())];
    files.extend(
        ["locked.pdf", "plant.pdf", "plant.docx", "plant.txt"].map(|name| (name, fixture(name))),
    );
    page.upload("#domain-files", &files);

    for (name, cause) in [
        ("cut.docx", "corrupt or truncated"),
        ("corrupt.pdf", "corrupt or truncated"),
        ("locked.pdf", "password"),
    ] {
        let notice = page.wait_for_text(".notice.error", name);
        assert!(notice.contains(cause), "{notice}");
    }
    until(
        || page.texts(".documents .read"),
        |names| names.len() == 3 && names.iter().all(|name| name.starts_with("plant.")),
    );
    let words = until(
        || page.texts(".documents tbody td.number:not(.sentences)"),
        |words| words.iter().all(|words| !words.is_empty()),
    );
    assert!(
        words.iter().all(|other| (number(other) / number(&words[0]) - 1.0).abs() < 0.02),
        "one text, but {words:?}"
    );
}

use crate::support::{cause, fixture, results, texts};
use crate::write::zip;
use termsift_read::limits::check_size;

#[test]
fn an_archive_gives_its_files_in_path_order_and_names_those_that_fail() {
    let archive = zip(&[
        ("b/pump.md", "# Pump"),
        ("__MACOSX/b/._pump.md", "litter"),
        ("~$draft.docx", "litter"),
        ("photo.png", "image"),
        ("broken.docx", "PK"),
        ("a.txt", "Valve"),
    ]);
    let outcomes: Vec<_> = results("p.zip", archive)
        .into_iter()
        .map(|result| result.map(|document| document.name).map_err(|failure| failure.name))
        .collect();
    let (read, failed) = (|name: &str| Ok(name.into()), |name: &str| Err(name.into()));
    assert_eq!(
        outcomes,
        [
            read("p.zip/a.txt"),
            read("p.zip/b/pump.md"),
            failed("p.zip/broken.docx"),
            failed("p.zip/photo.png")
        ]
    );
}

#[test]
fn archives_nest_three_deep_and_no_deeper() {
    let wrap = |inner: Vec<u8>| zip(&[("inner.zip", inner)]);
    let three = wrap(wrap(zip(&[("a.txt", "Valve")])));
    assert_eq!(texts("a.zip", &three), ["Valve"]);
    assert!(cause("a.zip", wrap(three)).contains("nested only 3 deep"));
}

#[test]
fn an_archive_of_too_many_files_is_one_refusal() {
    let members: Vec<_> = (0..=10_000).map(|n| (format!("{n}.txt"), "Valve")).collect();
    assert!(cause("a.zip", zip(&members)).contains("limit of 10000 files"));
}

/// An archive whose list of contents gives each of its tiny files this size.
fn claiming(files: usize, megabytes: u32) -> Vec<u8> {
    let mut archive = zip(&Vec::from_iter((0..files).map(|n| (format!("{n}.txt"), "Valve"))));
    for at in 0..archive.len() {
        if archive[at..].starts_with(b"PK\x01\x02") {
            archive[at + 24..at + 28].copy_from_slice(&(megabytes << 20).to_le_bytes());
        }
    }
    archive
}

#[test]
fn sizes_past_a_limit_are_refused_before_unpacking() {
    assert!(cause("a.zip", claiming(3, 170)).contains("limit of 500 MB"));
    assert!(cause("a.zip", claiming(1, 201)).contains("limit is 200 MB"));
    assert!(check_size("a.pdf", 200 << 20).is_ok());
}

#[test]
fn a_member_that_is_not_as_listed_is_corrupt() {
    assert!(cause("a.zip", claiming(1, 1)).contains("corrupt"));
    let mut archive = zip(&[("a.txt", "Valve")]);
    let at = archive.windows(5).position(|bytes| bytes == b"Valve").unwrap();
    archive[at] = b'S';
    assert!(cause("a.zip", archive).contains("corrupt"));
}

#[test]
fn a_binary_file_under_any_name_is_refused() {
    let image = &fixture("made/plant.docx")[2000..6000];
    for extension in ["txt", "md", "html", "pdf", "docx", "odt", "tmx", "xlf", "csv", "xlsx", "zip"]
    {
        let cause = cause(&format!("a.{extension}"), image);
        let is_named = ["binary", "corrupt", "not a PDF"].iter().any(|words| cause.contains(words));
        assert!(is_named, "{extension}: {cause}");
    }
}

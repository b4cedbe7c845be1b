//! One text gives the same terms, whichever program saved it.

use crate::support::{fixture, frequencies};
use std::cmp::Reverse;
use std::collections::BTreeMap;

fn counted(name: &str) -> BTreeMap<String, u32> {
    frequencies(name, &fixture(name))
}

#[test]
fn every_markup_format_gives_the_candidates_and_counts_of_the_plain_text() {
    let source = counted("made/plant.txt");
    assert!(source.len() > 200, "{}", source.len());
    for name in ["plant.md", "made/plant.html", "made/plant.docx", "made/plant.odt"] {
        assert_eq!(counted(name), source, "{name}");
    }
}

#[test]
fn a_pdf_gives_98_percent_of_the_top_500_with_the_same_counts() {
    let mut top = Vec::from_iter(counted("made/plant.txt"));
    top.sort_by_key(|&(_, frequency)| Reverse(frequency));
    top.truncate(500);
    for name in ["made/plant.pdf", "made/plant-latex.pdf", "made/plant-chromium.pdf"] {
        let read = counted(name);
        let missed: Vec<_> = top.iter().filter(|(key, f)| read.get(key) != Some(f)).collect();
        println!("{name}: {} of {}, without {missed:?}", top.len() - missed.len(), top.len());
        assert!(missed.len() * 50 <= top.len(), "{name}");
    }
}

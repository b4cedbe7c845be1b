use crate::{AWKWARD, of_terms, reviewed, text};
use serde_json::Value;
use termsift_report::{Format, Report};

fn json(report: &Report) -> Value {
    serde_json::from_str(&text(Format::Json, report)).unwrap()
}

#[test]
fn json_keeps_the_shape_of_version_one() {
    let fixture: Value =
        serde_json::from_str(include_str!("../fixtures/glossary-v1.json")).unwrap();
    let mut written = json(&reviewed());
    assert_eq!(written.as_object_mut().unwrap().remove("language").unwrap(), "en");
    for candidate in written["candidates"].as_array_mut().unwrap() {
        candidate.as_object_mut().unwrap().remove("headword").unwrap();
    }
    assert_eq!(written, fixture);
}

#[test]
fn json_gives_back_every_character() {
    let document = json(&of_terms(&AWKWARD));
    for (index, term) in AWKWARD.into_iter().enumerate() {
        assert_eq!(document["candidates"][index]["term"], term);
    }
}

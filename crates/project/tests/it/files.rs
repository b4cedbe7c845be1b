//! The fixtures are files of each released version. They never change: a new version adds its own.

use serde_json::Value;
use termsift_project::{
    FileError, Role, Verdict, counts_from_file, counts_to_file, from_file, to_file,
};

const PROJECT_V1: &str = include_str!("../fixtures/project-v1.termsift");
const COUNTS_V1: &str = include_str!("../fixtures/counts-v1.json");

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_project_of_version_1_opens_whole() {
    let project = from_file(PROJECT_V1).unwrap();
    assert_eq!((&*project.name, project.settings.theta), ("Turbines à l’essai", 0.5));
    assert_eq!(project.documents_in(Role::Domain).count(), 2);
    assert_eq!(project.review.entry("rotor blade").unwrap().verdict, Some(Verdict::Accepted));
    assert_eq!(project.counts.in_use().unwrap().answers[0].count, Some(5120));
    assert_eq!(json(&to_file(&project)), json(PROJECT_V1));
}

#[test]
fn counts_of_version_1_open_whole() {
    let counts = counts_from_file(COUNTS_V1).unwrap();
    assert_eq!((counts.pages, counts.answers[1].count), (7_000_000, None));
    assert_eq!(json(&counts_to_file(&counts)), json(COUNTS_V1));
}

#[test]
fn a_later_version_is_refused_by_its_number_whatever_it_holds() {
    let later =
        r#"{"format": "termsift-project", "version": 2, "content": {"documents": "elsewhere"}}"#;
    assert_eq!(from_file(later), Err(FileError::FromLaterRelease { found: 2, known: 1 }));
}

#[test]
fn another_file_and_a_file_cut_short_are_told_apart() {
    assert_eq!(from_file(COUNTS_V1), Err(FileError::Foreign("project")));
    assert_eq!(from_file("rotor blade"), Err(FileError::Foreign("project")));
    for end in (40..PROJECT_V1.len() - 1).filter(|&end| PROJECT_V1.is_char_boundary(end)) {
        assert!(
            matches!(from_file(&PROJECT_V1[..end]), Err(FileError::Damaged(_))),
            "cut at {end}"
        );
    }
}

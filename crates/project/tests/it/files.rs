//! The fixtures are files of each released version. They never change: a new version adds its own.

use std::sync::Arc;

use serde_json::Value;
use termsift_project::{
    Concept, ConceptId, FileError, OwnFile, Project, Quotation, Role, Term, Verdict, baseline,
    counts_from_file, counts_to_file, document_from_stored, document_to_stored, from_file,
    recognise, to_file,
};
use termsift_rank::Settings;

const PROJECT_V1: &str = include_str!("../fixtures/project-v1.termsift");
const PROJECT_V2: &str = include_str!("../fixtures/project-v2.termsift");
const DOCUMENT_V2: &str = include_str!("../fixtures/document-v2.json");
const COUNTS_V1: &str = include_str!("../fixtures/counts-v1.json");

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_project_of_version_1_opens_whole() {
    let project = from_file(PROJECT_V1).unwrap();
    assert_eq!((&*project.name, project.settings.theta), ("Turbines à l’essai", 0.5));
    assert_eq!(project.documents_in(Role::Domain).count(), 2);
    let blade = Term {
        forms: vec!["rotor blade".into(), "rotor blades".into()],
        headword: "Rotor blade".into(),
        context: Quotation::cited("The rotor blade is bent.", ""),
        ..Term::new("en", "")
    };
    let concept = |id, verdict, note: &str, term| Concept {
        id: ConceptId(id),
        verdict: Some(verdict),
        note: note.into(),
        terms: vec![term],
        ..Concept::default()
    };
    let concepts = [
        concept(1, Verdict::Accepted, "Checked <twice>", blade),
        concept(2, Verdict::Rejected, "", Term::new("en", "figure")),
    ];
    assert_eq!(project.review.concepts(), concepts.map(Arc::new));
    assert_eq!((project.language.as_deref(), project.settings.leave_out), (Some("en"), false));
    assert_eq!(project.counts.in_use().unwrap().answers[0].count, Some(5120));

    let (old, new) = (&json(PROJECT_V1)["content"], &json(&to_file(&project))["content"]);
    for part in ["name", "is_sample", "marks", "counts", "gold"] {
        assert_eq!(new[part], old[part], "{part}");
    }
    for part in ["stop_list", "known_terms", "fold_variants", "learning_off"] {
        assert_eq!(new[part], old["review"][part], "{part}");
    }
    for (at, document) in old["documents"].as_array().unwrap().iter().enumerate() {
        for (field, value) in document.as_object().unwrap() {
            assert_eq!(new["documents"][at][field], *value, "{field}");
        }
    }
    assert_eq!(from_file(&to_file(&project)), Ok(project));
}

#[test]
fn a_sample_of_version_1_hands_on_todays_defaults() {
    let mut old = json(PROJECT_V1);
    old["content"]["is_sample"] = true.into();
    old["content"]["review"]["fold_variants"] = false.into();
    let own = from_file(&old.to_string()).unwrap().successor();
    assert_eq!((own.settings.leave_out, own.review.fold_variants), (true, None));
}

#[test]
fn a_document_that_version_1_stored_alone_opens_whole() {
    let project = from_file(PROJECT_V1).unwrap();
    let stored = json(PROJECT_V1)["content"]["documents"][1].to_string();
    let document = document_from_stored(&stored).unwrap();
    assert_eq!(document, *project.documents[1]);
    assert_eq!(document_from_stored(&document_to_stored(&document)), Ok(document));
}

#[test]
fn a_file_holds_every_setting_and_every_setting_has_a_baseline() {
    let stored = json(&to_file(&Project::default()));
    assert_eq!(stored["content"]["settings"].as_object().unwrap().len(), Settings::list().len());
    assert_eq!(baseline::changes(&baseline::settings()), [], "add these to baseline.rs");
}

#[test]
fn an_edited_file_that_could_mislead_is_refused() {
    let saved = json(&to_file(&from_file(PROJECT_V1).unwrap()));
    for (place, value, cause) in [
        ("/concepts/1/id", json("1"), "two concepts have one id"),
        ("/concepts/1/id", json("4294967295"), "too large"),
        ("/concepts/0/terms", json("[]"), "has no term"),
        ("/documents/0/page_starts", json("[0, 9999]"), "outside blades.txt"),
        ("/documents/0/code", json("[[5, 2]]"), "outside blades.txt"),
        ("/settings/theta", json("\"high\""), "theta must be"),
    ] {
        let mut edited = saved.clone();
        *edited["content"].pointer_mut(place).unwrap() = value;
        let error = from_file(&edited.to_string()).unwrap_err().to_string();
        assert!(error.contains(cause), "{place}: {error}");
    }
}

#[test]
fn own_files_are_known_by_their_content() {
    let cases: [(&str, _); 10] = [
        (PROJECT_V1, Some(OwnFile::Project)),
        (COUNTS_V1, Some(OwnFile::Counts)),
        ("\u{feff}rank,term,key,head\r\n1,rotor", Some(OwnFile::Results)),
        ("rank  term   freq  docs\n   1  rotor", Some(OwnFile::Results)),
        (r#"{"version":1,"candidates":[{"contrast_freq":0}]}"#, Some(OwnFile::Results)),
        ("ID;Term (fr);Definition\nc1;pale", Some(OwnFile::Termbase)),
        ("<?xml version='1.0'?>\n<!DOCTYPE martif>\n<martif type='TBX'>", Some(OwnFile::Termbase)),
        ("A file whose \"format\": \"termsift-project\" is a project.", None),
        ("<html><p>Its root is <martif>.", None),
        ("rank, term and title are all honours.", None),
    ];
    for (text, expected) in cases {
        assert_eq!(recognise(text.as_bytes()), expected, "{text}");
    }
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
        r#"{"format": "termsift-project", "version": 3, "content": {"documents": "elsewhere"}}"#;
    assert_eq!(from_file(later), Err(FileError::FromLaterRelease { found: 3, known: 2 }));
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

#[test]
fn a_project_of_version_2_opens_whole() {
    let project = from_file(PROJECT_V2).unwrap();
    assert_eq!((project.language(), project.target_language.as_deref()), ("en", Some("fr")));
    let concept = &project.review.concepts()[0];
    assert_eq!(concept.definition.as_ref().unwrap().source(), "wind.pdf, p. 2");
    assert_eq!((&*concept.public_id(), concept.terms_in("fr")[0].text()), ("W-7", "éolienne"));
    assert_eq!(project.documents[1].page(2), Some(23..62));

    // A later release adds its own settings.
    let (old, mut new) = (json(PROJECT_V2), json(&to_file(&project)));
    let settings = new["content"]["settings"].as_object_mut().unwrap();
    settings.retain(|name, _| old["content"]["settings"].get(name).is_some());
    assert_eq!(new, old);
}

#[test]
fn a_document_that_version_2_stored_alone_opens_whole() {
    let document = document_from_stored(DOCUMENT_V2).unwrap();
    assert_eq!(document, *from_file(PROJECT_V2).unwrap().documents[0]);
    assert_eq!(json(&document_to_stored(&document)), json(DOCUMENT_V2));
}

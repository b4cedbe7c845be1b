use termsift_project::{Counts, Document, LimitError, Project, Role};
use termsift_rank::{Answer, ContrastMode, FetchedCounts};

fn document(name: &str, role: Role, text: &str) -> Document {
    let (name, words) = (name.into(), text.split_whitespace().count());
    Document {
        name,
        role,
        text: text.into(),
        words,
        fingerprint: text.into(),
        ..Document::default()
    }
}

fn names(project: &Project) -> Vec<&str> {
    project.documents.iter().map(|document| document.name.as_str()).collect()
}

#[test]
fn the_same_file_again_is_not_added_but_another_with_its_name_is() {
    let mut project = Project::default();
    project.add(vec![document("a.txt", Role::Domain, "one")]).unwrap();
    let first = project.clone();
    let repeated = project
        .add(vec![document("a.txt", Role::Domain, "one"), document("a.txt", Role::Domain, "two")])
        .unwrap()
        .repeated;
    assert_eq!((repeated, names(&project)), (vec!["a.txt".into()], vec!["a.txt", "a.txt (2)"]));
    assert_eq!(
        (project.documents_beyond(&first).len(), first.documents_beyond(&project).len()),
        (1, 0)
    );
}

#[test]
fn past_a_limit_nothing_is_added() {
    let mut project = Project::default();
    let huge = Document { words: 6_000_000, ..document("huge.txt", Role::Domain, "") };
    let refusal = project.add(vec![document("a.txt", Role::Domain, "one"), huge]).unwrap_err();
    assert_eq!((refusal, project), (LimitError::Words, Project::default()));
}

#[test]
fn contrastive_texts_replace_the_built_in_contrast_for_as_long_as_there_are_any() {
    let mut project = Project::default();
    project
        .add(vec![document("a.txt", Role::Domain, "one"), document("a.txt", Role::Contrast, "one")])
        .unwrap();
    assert_eq!((project.settings.contrast, project.duplicates().len()), (ContrastMode::Own, 0));
    project.remove(|document| document.role == Role::Contrast);
    assert_eq!(project.settings.contrast, ContrastMode::BuiltIn);
}

#[test]
fn most_words_tell_the_language_and_other_documents_are_set_aside() {
    let written = |name, code: &str, text| Document {
        language: Some(code.into()),
        ..document(name, Role::Domain, text)
    };
    let mut project = Project::default();
    let first =
        [written("a", "en", "one"), written("b", "en", "two"), written("c", "fr", "un à deux")];
    let added = project.add(first.into()).unwrap();
    assert_eq!((project.language(), names(&project), added.set_aside.len()), ("fr", vec!["c"], 2));
    project
        .add(vec![document("short", Role::Domain, "x"), written("d", "en", "1 2 3 4 5")])
        .unwrap();
    assert_eq!((project.language(), names(&project)), ("fr", vec!["c", "short"]));
    assert_eq!([project.documents[0].batch, project.documents[1].batch], [0, 1]);
}

#[test]
fn a_language_without_a_parser_counts_only_for_parsed_text() {
    for (parsed, language) in [(true, "pl"), (false, "en")] {
        let mut project = Project::default();
        let text = document("a", Role::Domain, "jeden");
        project.add(vec![Document { language: Some("pl".into()), parsed, ..text }]).unwrap();
        assert_eq!((project.language(), names(&project)), (language, vec!["a"]));
    }
}

#[test]
fn one_set_of_counts_has_one_size() {
    let answered = |pages, phrase: &str, count| FetchedCounts {
        source: "own".into(),
        name: "Own".into(),
        pages,
        answers: vec![Answer { query: vec![phrase.into()], count: Some(count) }],
    };
    let mut counts = Counts::default();
    counts.add(answered(1000, "rotor", 7));
    assert!(!counts.add(answered(1005, "rotor", 8)));
    assert_eq!(counts.sources, [answered(1000, "rotor", 8)]);
    assert!(counts.add(answered(2000, "blade", 30)));
    assert_eq!(counts.sources, [answered(2000, "blade", 30)]);
    counts.clear("own");
    assert_eq!((counts.sources[0].pages, counts.sources[0].answers.len()), (0, 0));
}

#[test]
fn a_later_failure_never_replaces_a_count() {
    let answered = |pages, count| FetchedCounts {
        source: "own".into(),
        name: "Own".into(),
        pages,
        answers: vec![Answer { query: vec!["rotor".into()], count }],
    };
    let mut counts = Counts::default();
    [answered(0, None), answered(90, Some(7)), answered(0, None)]
        .into_iter()
        .for_each(|more| assert!(!counts.add(more)));
    counts.forget_failures();
    assert_eq!(counts.sources, [answered(90, Some(7))]);
}

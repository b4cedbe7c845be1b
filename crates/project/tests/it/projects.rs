use termsift_project::{Counts, Document, Entry, Project, Review, Role, Verdict};
use termsift_rank::{Answer, ContrastMode, FetchedCounts};

fn document(name: &str, role: Role, text: &str) -> Document {
    let (name, words) = (name.into(), text.split_whitespace().count());
    Document {
        name,
        role,
        text: text.into(),
        parsed: false,
        warnings: Vec::new(),
        words,
        fingerprint: text.into(),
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
        .unwrap();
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
    assert!(refusal.contains("6 million words") && project.documents.is_empty(), "{refusal}");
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
fn an_entry_that_no_longer_says_anything_is_dropped() {
    let (mut review, blank) =
        (Review::default(), Entry { forms: vec!["rotor".into()], ..Entry::default() });
    review.put(Entry { verdict: Some(Verdict::Accepted), ..blank.clone() });
    review.put(Entry { note: "later".into(), ..blank.clone() });
    assert_eq!((review.entries.len(), review.entries[0].verdict), (1, None));
    review.put(blank);
    assert_eq!(review.entries, []);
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
        .for_each(|more| counts.add(more));
    counts.forget_failures();
    assert_eq!(counts.sources, [answered(90, Some(7))]);
}

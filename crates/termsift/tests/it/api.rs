use termsift::{Error, Listing, Measure, Project, Verdict};

fn accepted(project: &mut Project) -> Vec<(String, u32)> {
    let candidates = project.candidates(&Listing::accepted()).unwrap().into_iter();
    candidates.map(|candidate| (candidate.term, candidate.frequency)).collect()
}

#[test]
fn verdicts_follow_their_terms_through_new_documents_a_file_and_undo() {
    let mut project = Project::new();
    project.add_text("a.txt", "The rotor blade is bent.").unwrap();
    project.judge("Rotor blades", Some(Verdict::Accepted)).unwrap();
    project.add_text("b.txt", "The hub is heavy. The hub holds a rotor blade.").unwrap();
    assert_eq!(accepted(&mut project), [("rotor blade".into(), 2)]);
    assert_eq!(
        accepted(&mut Project::from_json(&project.to_json()).unwrap()),
        accepted(&mut project)
    );
    assert!(project.undo());
    assert_eq!(accepted(&mut project), [("rotor blade".into(), 1)]);
    assert!(project.undo() && accepted(&mut project).is_empty());

    let mut listing = Listing::default();
    listing.measure = Measure::OtPlus;
    let terms = project.candidates(&listing).unwrap().into_iter().map(|it| it.term);
    assert!(terms.collect::<Vec<_>>().contains(&"rotor".into()), "OT+ ranks the wide set");
}

#[test]
fn what_cannot_be_done_is_an_error() {
    let mut project = Project::new();
    assert_eq!(project.candidates(&Listing::default()).unwrap(), []);
    assert!(matches!(project.judge(" \0.", None), Err(Error::Invalid(_))));
    assert!(matches!(project.set("theta", "high"), Err(Error::Invalid(_))));
    assert!(matches!(project.add_file("no such file"), Err(Error::Io(_))));
    assert!(matches!(project.add_text("a.conllu", "1\tword"), Err(Error::Unreadable(_))));
    assert!(matches!(Project::from_json("{}"), Err(Error::Unreadable(_))));
    assert!(project.merge(&[]).is_ok());
}

#[test]
fn a_language_without_files_is_never_ranked_with_the_english_ones() {
    let mut project = Project::new();
    project.set_language("Polish").unwrap();
    let mut failure = |name, text, measure| {
        project.add_text(name, text).unwrap();
        let mut listing = Listing::default();
        listing.measure = measure;
        project.candidates(&listing).unwrap_err().to_string()
    };
    let parsed = "1\twirnik\twirnik\tNOUN\t_\t_\t0\troot\t_\t_\n";
    assert!(failure("a.conllu", parsed, Measure::Ot).contains("no built-in contrast for Polish"));
    assert!(failure("b.conllu", parsed, Measure::OtPlus).contains("no OT+ model for Polish"));
    assert!(failure("c.txt", "wirnik", Measure::Ot).contains("no parser for Polish"));
}

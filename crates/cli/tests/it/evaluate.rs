use crate::{Folder, Ran, in_repository, list};
use std::fs::File;
use std::process::Command;

#[test]
fn a_gold_list_is_scored_as_by_hand() {
    // One answer, and it is right; the gold list has two terms.
    let folder = Folder::with(&[
        ("a.txt", "The pump hums."),
        ("gold.csv", "Term;Note\nPump;x\n\nvalve;y\n"),
    ]);
    let ran = folder.run("evaluate . --gold gold.csv --measure th --format tsv");
    assert_eq!(ran.out, "measure\tf1\tap\tp100\trecall\tgold\nth\t0.5\t0.5\t0.01\t0.5\t2\n");
    folder.run("evaluate a.txt --gold gold.csv --measure th --output scores.tsv");
    assert_eq!(std::fs::read_to_string(folder.path("scores.tsv")).unwrap(), ran.out);
}

#[test]
#[ignore = "needs python3, ../shared/score-terms and ../shared/data/acter"]
fn evaluate_agrees_with_the_reference_scorer_on_three_domains() {
    let folder = Folder::with(&[]);
    for domain in ["corp", "equi", "wind"] {
        let corpus = in_repository("../shared/data/acter").join(domain);
        let (texts, gold) = (corpus.join("texts"), corpus.join("terms.tsv"));
        let ours = Ran::from(
            folder.command("evaluate --format json --gold").args([&gold, &texts]).output().unwrap(),
        )
        .json();
        assert_eq!(list(&ours["measures"]).count(), 4);
        for row in list(&ours["measures"]) {
            let measure = row["measure"].as_str().unwrap();
            let ranked = folder
                .command(&format!("rank --measure {measure} --output r.json"))
                .arg(&texts)
                .status();
            assert!(ranked.unwrap().success());
            let mut scorer = Command::new(in_repository("../shared/score-terms"));
            let theirs = Ran::from(
                scorer
                    .arg(&gold)
                    .stdin(File::open(folder.path("r.json")).unwrap())
                    .output()
                    .unwrap(),
            )
            .json();
            for figure in ["f1", "ap", "p100", "recall"] {
                let gap = row[figure].as_f64().unwrap() - theirs[figure].as_f64().unwrap();
                assert!(
                    gap.abs() < 0.000_501,
                    "{domain}, {measure}, {figure}: {row} against {theirs}"
                );
            }
        }
    }
}

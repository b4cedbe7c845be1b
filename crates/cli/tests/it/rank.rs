use crate::{Folder, Ran, in_repository, list};
use serde_json::Value;
use std::fs::{self, File};
use std::process::Stdio;

const PUMP: &str = "The figure shows a pump. The case study covers a gear case.";

#[test]
fn the_worked_example_comes_out_as_expected() {
    let example = in_repository("crates/rank/tests/fixtures/worked-example");
    let expected: Value =
        serde_json::from_slice(&fs::read(example.join("expected.json")).unwrap()).unwrap();
    let mut command = Folder::with(&[]).command("rank domain --contrast contrast --format json");
    let got = Ran::from(command.current_dir(example).output().unwrap()).json();

    assert_eq!(list(&got["candidates"]).count(), list(&expected["candidates"]).count());
    for want in list(&expected["candidates"]) {
        let row = list(&got["candidates"]).find(|row| row["key"] == want["key"]).unwrap();
        for field in ["head", "freq", "docs", "contrast_freq"] {
            assert_eq!(row[field], want[field], "{field} of {}", want["key"]);
        }
        for measure in ["ot", "th", "cw", "ncv"] {
            let [score, wanted] = [row, want].map(|row| row["scores"][measure].as_f64().unwrap());
            let tolerance = if measure == "ot" { 0.01 } else { 1e-6 * wanted.abs() };
            assert!((score - wanted).abs() <= tolerance, "{measure} of {}", want["key"]);
            let [rho, wanted] =
                [&got, &expected].map(|all| all["spearman"]["ot"][measure].as_f64().unwrap());
            assert!((rho - wanted).abs() < 0.01);
        }
    }
    assert!(
        list(&got["candidates"])
            .map(|row| -row["scores"]["ot"].as_f64().unwrap() as f32)
            .is_sorted()
    );
}

#[test]
fn a_text_without_terms_gives_an_empty_list_and_its_reason() {
    let folder = Folder::with(&[
        ("empty.txt", ""),
        ("dots.txt", "• • •"),
        ("so.txt", "It is so."),
        ("one.txt", "Turbine."),
    ]);
    for (file, reason) in [("empty", "no words"), ("dots", "no words"), ("so", "no nouns")] {
        assert!(
            folder.run(&format!("rank {file}.txt --format json")).says(0, reason).keys().is_empty()
        );
    }
    let one = folder.run("rank one.txt --format json");
    assert_eq!(one.keys(), ["turbine"]);
    assert!(one.json()["candidates"][0]["scores"].as_object().unwrap().values().all(Value::is_f64));
}

#[test]
fn the_same_files_in_any_order_give_the_same_bytes() {
    let folder =
        Folder::with(&[("a.txt", PUMP), ("b.txt", "Two Gear Cases leaked near the pumps.")]);
    let run = |files| folder.run(&format!("rank {files} --format json")).out;
    let first = run("a.txt b.txt");
    assert!(first.contains(r#""example":"The figure shows a pump.""#));
    assert_eq!(first, run("b.txt a.txt"));
    assert_eq!(first, run(". b.txt"));
}

#[test]
fn a_stop_list_hides_its_entries_and_nothing_else() {
    let folder = Folder::with(&[("a.txt", PUMP), ("stop.txt", "Figure\ncase study\n")]);
    assert_eq!(
        folder.run("rank . --stop-list stop.txt --format json").keys(),
        ["gear case", "pump"]
    );
    folder.put("stop.txt", "\n");
    assert_eq!(folder.run("rank . --stop-list stop.txt --format json").keys().len(), 4);
}

#[test]
fn an_export_serves_as_the_next_list_of_known_terms() {
    let folder = Folder::with(&[("a.txt", PUMP), ("b.txt", "The valve leaks.")]);
    folder.run("rank a.txt --output known.csv").says(0, "");
    assert_eq!(folder.run("rank . --known known.csv --format json").keys(), ["valve"]);
}

#[test]
fn filters_that_hide_everything_say_so() {
    Folder::with(&[("a.txt", PUMP)])
        .run("rank a.txt --min-freq 9")
        .says(0, "the filters hide all 4");
}

#[test]
fn a_setting_changes_the_scores_and_is_recorded() {
    let folder = Folder::with(&[("a.txt", "The pump hums.")]);
    let json = folder.run("rank a.txt --set length-factor=printed --format json").json();
    assert_eq!(json["settings"]["length-factor"], "printed");
    assert_eq!(json["candidates"][0]["scores"]["ncv"], 0.0);
}

#[test]
fn own_contrast_replaces_or_joins_the_built_in_one() {
    let folder = Folder::with(&[("a.txt", "The pump hums."), ("b.txt", "A pump is a pump.")]);
    let count = |options| {
        let json = folder.run(&format!("rank a.txt --format json{options}")).json();
        json["candidates"][0]["contrast_freq"].as_u64().unwrap()
    };
    assert_eq!(count(" --contrast b.txt"), 2);
    assert_eq!(count(" --contrast b.txt --set contrast-mode=both"), count("") + 2);
}

#[test]
fn wrong_arguments_exit_with_two_and_name_the_mistake() {
    let folder = Folder::with(&[("a.txt", PUMP)]);
    folder.run("rank a.txt --set theta=-1").says(2, "theta must be a number from 0");
    folder.run("rank a.txt --set swap=on").says(2, "need --contrast");
    folder.run("rank a.txt --output a.txt").says(2, "would replace the input");
    folder.run("rank - --contrast -").says(2, "only once");
}

#[test]
fn a_dash_is_standard_input() {
    let folder = Folder::with(&[("a.txt", PUMP)]);
    let piped = folder.command("rank -").stdin(File::open(folder.path("a.txt")).unwrap()).output();
    let piped = Ran::from(piped.unwrap()).out;
    assert!(piped.contains("gear case"));
    assert_eq!(piped, folder.run("rank a.txt").out);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::with(&[("a.txt", PUMP)]);
    for format in ["table", "json", "csv"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = folder.command(&format!("rank a.txt --format {format}"));
        let ran = Ran::from(command.stdout(writer).stderr(Stdio::piped()).output().unwrap());
        assert_eq!((ran.code, ran.said.as_str()), (Some(0), ""));
    }
}

#[test]
fn a_failed_run_leaves_the_output_file_as_it_was() {
    let folder = Folder::with(&[("terms.csv", "yesterday")]);
    folder.run("rank missing.txt --output terms.csv").says(1, "cannot read missing.txt");
    assert_eq!(fs::read_to_string(folder.path("terms.csv")).unwrap(), "yesterday");
}

#[test]
fn variants_fold_into_one_entry_with_their_joint_counts() {
    let folder = Folder::with(&[
        ("a.txt", "The tip-speed ratio (TSR) is high. The tip-speed ratio is fixed."),
        ("b.txt", "The TSR is low. The tip speed ratio is known."),
    ]);
    let ran = folder.run("rank . --fold-variants --min-freq 5 --format json");
    assert_eq!(ran.keys(), ["tip-speed ratio"]);
    let entry = &ran.json()["candidates"][0];
    assert_eq!([&entry["freq"], &entry["docs"]], [5, 2]);
    assert_eq!([&entry["abbreviations"][0], &entry["variants"][0]], ["TSR", "tip speed ratio"]);
}

#[test]
fn ot_plus_ranks_the_wide_set() {
    let ran = Folder::with(&[("a.txt", PUMP)]).run("rank a.txt --measure ot-plus --format json");
    let json = ran.json();
    assert_eq!(json["settings"]["candidates"], "wide");
    let chances: Vec<f64> =
        list(&json["candidates"]).map(|row| row["chance"].as_f64().unwrap()).collect();
    assert!(chances.len() > 4 && chances.iter().all(|chance| (0.0..=1.0).contains(chance)));
    assert!(chances.is_sorted_by(|a, b| a + 1e-9 >= *b));
}

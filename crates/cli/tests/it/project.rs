//! Project files, termbases and languages.

use crate::{Folder, in_repository, list};

const TEXT: &str = "The tip-speed ratio (TSR) is high. The tip-speed ratio falls. The TSR is low.";

fn with_project() -> Folder {
    let folder = Folder::with(&[("more.txt", "The rotor blade is long.")]);
    let fixture = in_repository("crates/project/tests/fixtures/project-v1.termsift");
    folder.put("work.json", std::fs::read(fixture).unwrap());
    folder
}

#[test]
fn a_project_brings_its_settings_verdicts_and_notes_and_flags_go_on_top() {
    let folder = with_project();
    let json = folder.run("rank work.json more.txt --set theta=2 --format json").json();
    let settings = ["contrast-mode", "theta", "fold-variants"].map(|name| &json["settings"][name]);
    assert_eq!(
        (settings.map(|it| it.as_str().unwrap()), &json["language"]),
        (["both", "2", "on"], &"en".into())
    );
    let row = |key: &str| list(&json["candidates"]).find(|row| row["key"] == key).unwrap();
    let blade = row("rotor blade");
    assert_eq!(
        [&blade["term"], &blade["status"], &blade["note"]],
        ["Rotor blade", "accepted", "Checked <twice>"]
    );
    assert_eq!((&blade["freq"], &row("figure")["status"]), (&3.into(), &"rejected".into()));
    assert_eq!(row("quality of service")["part_of_speech"], "noun");
    assert_eq!(folder.run("evaluate work.json --format json").json()["measures"][0]["gold"], 1);
}

#[test]
fn a_glossary_of_a_project_has_its_accepted_concepts_and_any_that_are_imported() {
    let folder = with_project();
    folder.put("client.csv", "Term,Definition\nhub,The middle.\n");
    let out = folder.run("rank work.json --import client.csv --layout glossary --format tsv").out;
    let terms: Vec<_> = out.lines().map(|line| line.split('\t').nth(1).unwrap()).collect();
    assert_eq!(terms, ["Term (en)", "hub", "Rotor blade"]);
    folder.run("rank work.json --layout index --format tbx").says(2, "cannot be written as TBX");
    folder.put("client.csv", "Term,Definition\n,The middle.\n");
    folder.run("rank work.json --import client.csv").says(1, "client.csv: row 2 has no term");
}

#[test]
fn termsifts_own_files_are_never_ranked_as_prose() {
    let folder = Folder::with(&[
        ("texts/a.txt", "The hub is heavy."),
        ("cut.termsift", "{\"format\": \"termsift-project\""),
    ]);
    let counts = in_repository("crates/project/tests/fixtures/counts-v1.json");
    folder.put("texts/counts.txt", std::fs::read(counts).unwrap());
    assert_eq!(
        folder.run("rank texts --format json").says(0, "it is a file of page counts").keys(),
        ["hub"]
    );
    folder.run("rank cut.termsift").says(1, "damaged or cut short");
}

#[test]
fn a_stop_listed_abbreviation_is_hidden_alone_and_a_folded_export_hides_both() {
    let folder = Folder::with(&[("a.txt", TEXT), ("stop.txt", "TSR")]);
    let folded = "rank a.txt --fold-variants --format";
    assert_eq!(
        folder.run(&format!("{folded} json --stop-list stop.txt")).keys(),
        ["tip-speed ratio"]
    );
    folder.run(&format!("{folded} csv --output known.csv"));
    assert_eq!(folder.run("rank a.txt --known known.csv --format json").keys(), [""; 0]);
}

#[test]
fn another_language_works_through_conllu_and_a_contrast_of_ones_own() {
    let parsed = |noun: &str| format!("1\t{noun}\t{noun}\tNOUN\t_\t_\t0\troot\t_\t_\n");
    let folder = Folder::with(&[("a.conllu", &parsed("wirnik")), ("b.conllu", &parsed("dom"))]);
    folder.run("rank a.conllu --language pl").says(1, "no built-in contrast for Polish");
    let own = "rank a.conllu --language pl --contrast b.conllu";
    assert!(folder.run(&format!("{own} --format tbx")).out.contains("<langSet xml:lang=\"pl\">"));
    folder.run(&format!("{own} --measure ot-plus")).says(1, "no OT+ model for Polish");
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_draft() {
    let folder = Folder::with(&[]);
    let nouns = (0..6000).map(|n| format!("1\tnoun{n}\t_\tNOUN\t_\t_\t0\troot\t_\t_\n\n"));
    folder.put("a.conllu", nouns.collect::<String>());
    let mut child =
        folder.command("rank a.conllu --contrast a.conllu --output terms.tbx").spawn().unwrap();
    let files = || std::fs::read_dir(folder.path("")).unwrap().flatten();
    let is_draft =
        |file: &std::fs::DirEntry| file.file_name().to_string_lossy().starts_with(".termsift");
    let is_writing =
        || files().any(|it| is_draft(&it) && it.metadata().is_ok_and(|it| it.len() > 0));
    while child.try_wait().unwrap().is_none() {
        if is_writing() {
            std::process::Command::new("sh")
                .args(["-c", &format!("kill -INT {}", child.id())])
                .status()
                .unwrap();
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    child.wait().unwrap();
    assert!(!files().any(|file| is_draft(&file)));
}

#[test]
fn the_language_is_detected_and_a_document_in_another_is_set_aside() {
    let french = "La vitesse du vent augmente quand le soleil se couche sur la mer. \
        On mesure la vitesse du vent avec un appareil qui est placé dans le mât.";
    let english = "The speed of the wind is measured with a device that is on the mast.";
    let folder = Folder::with(&[
        ("t/fr.txt", french),
        ("t/en.txt", english),
        ("general.txt", "Le chat dort."),
    ]);
    let line = "rank t --contrast general.txt --format json";
    let ran = folder.run(line);
    assert_eq!(ran.says(0, "en.txt: it is in English, not French").json()["language"], "fr");
    assert!(ran.keys().contains(&"mât".into()) && !ran.keys().contains(&"mast".into()));
    folder.run(&format!("{line} --strict")).says(3, "set aside");
    assert!(folder.run(&format!("{line} --language en")).keys().contains(&"mast".into()));
}

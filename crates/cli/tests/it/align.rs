use crate::{Folder, in_repository, list};
use serde_json::{Value, json};

const THINGS: [(&str, &str); 4] = [
    ("heat pump", "la pompe à chaleur"),
    ("boiler", "la chaudière"),
    ("safety valve", "la soupape de sécurité"),
    ("chimney", "la cheminée"),
];
const SENTENCES: [(&str, &str); 4] = [
    ("The installer checks the {} every year.", "L’installateur vérifie {} chaque année."),
    ("We cleaned the {} before the winter.", "Nous avons nettoyé {} avant l’hiver."),
    ("A technician repairs the {} in the garage.", "Un technicien répare {} dans le garage."),
    ("The drawing shows the {} in red.", "Le dessin montre {} en rouge."),
];

/// Each thing in each sentence.
fn segments() -> impl Iterator<Item = (String, String)> {
    let each_thing = |(english, french): (&'static str, &'static str)| {
        THINGS.map(|(thing, chose)| (english.replace("{}", thing), french.replace("{}", chose)))
    };
    SENTENCES.into_iter().flat_map(each_thing)
}

fn memory(labels: [&str; 2], segments: impl Iterator<Item = (String, String)>) -> String {
    let side = |code, text| format!("<tuv xml:lang='{code}'><seg>{text}</seg></tuv>");
    let unit = |(a, b)| format!("<tu>{}{}</tu>", side(labels[0], a), side(labels[1], b));
    let body = String::from_iter(segments.map(unit));
    format!("<tmx version='1.4'><header srclang='{}'/><body>{body}</body></tmx>", labels[0])
}

fn entry<'a>(json: &'a Value, term: &str) -> &'a Value {
    list(&json["entries"]).find(|entry| entry["term"] == term).unwrap()
}

#[test]
fn a_memory_gives_each_term_its_equivalent_with_the_counts() {
    let folder = Folder::with(&[("memory.tmx", &memory(["en", "fr"], segments()))]);
    let json = folder.run("align memory.tmx --format json").says(0, "Aligned 16 segments").json();
    assert_eq!(
        [&json["version"], &json["language"], &json["target"]],
        [&json!(1), &json!("en"), &json!("fr")]
    );
    let pump = entry(&json, "heat pump");
    assert_eq!(pump["freq"], 4);
    let best = &pump["equivalents"][0];
    assert_eq!(best["forms"], json!([{ "text": "pompe à chaleur", "count": 4 }]));
    assert_eq!(best["together"], 4);
    assert!(best["chance"].as_f64().unwrap() > 0.5, "{best}");

    let omega_t = folder.run("align memory.tmx --format omegat").out;
    assert!(omega_t.contains("safety valve\tsoupape de sécurité\t"), "{omega_t}");
    let back = folder.run("align memory.tmx --language fr --format json").json();
    assert_eq!(entry(&back, "chaudière")["equivalents"][0]["term"], "boiler");
}

#[test]
fn documents_are_paired_with_their_translations_by_name() {
    let (english, french): (Vec<_>, Vec<_>) = segments().unzip();
    let folder = Folder::with(&[
        ("en/guide_en.txt", &english.join(" ")),
        ("en/alone.txt", "The radiator is cold."),
        ("fr/guide_fr.txt", &french.join(" ")),
    ]);
    let ran = folder.run("align en --translations fr --format tbx");
    ran.says(0, "alone.txt: it has no translation").says(0, "Aligned 16 segments");
    let entry = ran.out.split("<termEntry").find(|entry| entry.contains("<term>chimney<")).unwrap();
    assert!(entry.contains("xml:lang=\"fr\"") && entry.contains("<term>cheminée<"), "{entry}");
    assert!(!ran.out.contains("<term>radiator<"));
}

#[test]
fn what_is_no_translation_gets_its_cause_and_no_pairs() {
    let sample = |path: &str| {
        let mut files: Vec<_> = in_repository(path).read_dir().unwrap().flatten().collect();
        files.sort_by_key(std::fs::DirEntry::path);
        std::fs::read_to_string(files[0].path()).unwrap()
    };
    let folder = Folder::with(&[
        ("one.tmx", &memory(["en", "fr"], segments().map(|(english, _)| (english, String::new())))),
        ("swapped.tmx", &memory(["fr", "en"], segments())),
        ("networks.txt", &sample("static/sample")),
        ("copy.txt", &sample("static/sample")),
        ("vin.txt", &sample("static/samples/fr")),
    ]);
    for (arguments, cause) in [
        ("one.tmx", "only one language"),
        ("swapped.tmx", "swapped or mislabelled"),
        ("networks.txt", "--translations"),
        ("networks.txt --translations copy.txt", "both in English"),
        ("networks.txt --translations vin.txt", "not translations of each other"),
    ] {
        assert_eq!(folder.run(&format!("align {arguments}")).says(1, cause).out, "");
    }
}

//! A file goes where it was meant, and the page says where.

use termsift_browser_tests::{Page, Site, in_repository, until};

use crate::common::*;

const COUNTS: &str = include_str!("../../../crates/project/tests/fixtures/counts-v1.json");
const FORMATS: &str = "crates/read/tests/fixtures/formats";

#[test]
fn every_format_in_the_registry_is_read_or_gets_advice() {
    let page = open_empty();
    show(&page, "corpus");
    let names: Vec<_> = termsift_read::extensions().map(|kind| format!("sample.{kind}")).collect();
    let read = |name: &String| std::fs::read(in_repository(FORMATS).join(name)).unwrap();
    page.drop_files("main", &Vec::from_iter(names.iter().map(|name| (name.as_str(), read(name)))));
    page.wait_for_text("#outcome", "Added");
    page.settle();

    let (old, readable): (Vec<_>, Vec<_>) = names
        .iter()
        .partition(|name| [".doc", ".xls", ".ppt", ".rtf"].iter().any(|kind| name.ends_with(kind)));
    assert_eq!(page.count(".notice.error"), old.len(), "{:?}", page.texts(".notice.error"));
    for name in old {
        assert!(page.wait_for_text(".notice.error", &format!("{name}:")).contains("save it as"));
    }
    projects(&page);
    let project: serde_json::Value =
        serde_json::from_str(&saved_text(&page, ".save-project")).unwrap();
    let documents = project["content"]["documents"].as_array().unwrap();
    for name in readable {
        let is_from = |document: &&serde_json::Value| {
            document["name"].as_str().unwrap().split(['/', ',']).next() == Some(name)
        };
        let mut texts = documents.iter().filter(is_from).map(|it| it["text"].as_str().unwrap());
        assert!(texts.any(|text| text.contains("bilge")), "{name}");
    }
}

#[test]
fn a_link_opens_a_zip() {
    let site = Site::start();
    site.put("week3/texts.zip", std::fs::read(in_repository(FORMATS).join("sample.zip")).unwrap());
    Page::of(site, "#/rankings?corpus=week3/texts.zip").wait_for(&row("bilge pump"));
}

#[test]
fn lists_counts_and_wrong_files_never_join_the_corpus() {
    let page = open_heating();
    let (_, exported) = export(&page, "CSV");
    show(&page, "evaluate");
    page.drop_files("h1", &[("gold.txt", "heat pump\nsolar panel\n")]);
    page.wait_for_text("#outcome", "gold.txt as the gold list");
    page.wait_for_text("#not-in-text", "solar panel");

    page.drop_files("h1", &[("renamed.txt", COUNTS)]);
    page.wait_for_text("#outcome", "English Wikipedia from renamed.txt");
    page.click("#outcome .undo");
    page.go("#/unithood/counts");
    page.wait_for("input[name=source][value='']:checked");
    page.drop_files("h1", &[("other.json", "{}")]);
    page.wait_for_text(".notice.error", "other.json: it is not a Termsift file of page counts");

    projects(&page);
    page.upload("#import-project", &[("notes.txt", PUMPS)]);
    page.wait_for_text(".notice.error", "notes.txt: it is not a Termsift project");
    page.drop_files("h1", &[("terms.csv", exported)]);
    page.wait_for_text(".notice.error", "terms.csv: it is a list");
    expect_documents(&page, &["heating.txt"]);
}

#[test]
fn a_gold_list_follows_from_the_sample_and_can_be_removed() {
    let page = open_sample("evaluate");
    page.upload("#gold-file", &[("mine.txt", "heat pump\nbilge pump\n")]);
    page.wait_for_text(".view-head", "mine.txt");
    page.drop_files("h1", &[("texts/heating.txt", HEATING), ("texts/boat.txt", PUMPS)]);
    page.wait_for_text("#outcome", "Started “texts”");
    until(|| numbers(&page, "#qualities [data-measure=ot] .recall"), |recall| recall == &[1.0]);
    page.click("#remove-gold");
    page.wait_for_text(".card.empty", "Load a gold list");

    page.traverse(-1);
    page.wait_for_text(".view-head", "mine.txt");
    page.click("#remove-gold");
    page.wait_for_text(".view-head", "the sample’s gold list");
}

#[test]
fn a_second_folder_is_added_or_starts_a_project_as_the_user_says() {
    let page = open_empty();
    page.drop_files("main", &[("house/heating.txt", HEATING)]);
    page.wait_for(&row("heat pump"));
    page.drop_files("main", &[("boat/pumps.txt", PUMPS)]);
    page.click("#start-project");
    expect_documents(&page, &["boat/pumps.txt"]);
    page.click("#outcome .undo");
    page.wait_for_text("#outcome", "Deleted “boat”");
    expect_documents(&page, &["house/heating.txt"]);

    page.drop_files("main", &[("boat/pumps.txt", PUMPS)]);
    page.click("#add-to-project");
    expect_documents(&page, &["boat/pumps.txt", "house/heating.txt"]);
    page.click("#outcome .undo");
    expect_documents(&page, &["house/heating.txt"]);
}

#[test]
fn a_memory_in_three_languages_asks_which_two_and_keeps_both_sides() {
    let sides = [
        ("en", "The heat pump warms the house in the winter."),
        ("fr", "La pompe à chaleur chauffe la maison pendant l’hiver."),
        ("de", "Die Wärmepumpe heizt das Haus in dem Winter."),
    ];
    let unit = sides.map(|(code, text)| format!("<tuv xml:lang='{code}'><seg>{text}</seg></tuv>"));
    let tmx = format!(
        "<tmx version='1.4'><header srclang='en'/><body><tu>{}</tu></body></tmx>",
        unit.concat()
    );
    let page = open_empty();
    page.drop_files("main", &[("memory.tmx", tmx)]);
    page.click_text("#target-language option", "German");
    page.click("#read-languages");
    expect_documents(&page, &["memory.tmx"]);
    page.wait_for_text("#translations", "into German: 1 of 1");
    page.settle();
    page.reload();
    projects(&page);
    let file = saved_text(&page, ".save-project");
    assert!(file.contains(sides[0].1) && file.contains(sides[2].1) && !file.contains(sides[1].1));
}

#[test]
fn translations_are_paired_by_name_and_the_rest_by_hand() {
    let page = open_empty();
    page.drop_files("main", &[("heating_en.txt", HEATING), ("boat.txt", PUMPS)]);
    show(&page, "corpus");
    let other =
        "La pompe de cale est mouillée, et nous nettoyons la vanne de coque dans le bateau.";
    page.drop_files("#translations", &[("heating_fr.txt", CHAUFFAGE), ("bateau.txt", other)]);
    page.wait_for_text("#translations", "into French: 1 of 2");
    page.click_text("#question option", "boat.txt");
    page.click("#pair");
    page.wait_for_text("#translations", "into French: 2 of 2");
    assert_eq!(
        page.each::<String>(".badge.translated", "node.title"),
        ["bateau.txt", "heating_fr.txt"]
    );
    page.click("#outcome .undo");
    page.wait_for_text("#translations", "into French: 1 of 2");
}

#[test]
fn inline_code_is_left_out_until_the_switch_under_corpus_is_off() {
    let page = open_empty();
    page.drop_files(
        "main",
        &[("boat.md", format!("{PUMPS} We start the `drain daemon` with the key."))],
    );
    page.wait_for(&row("sea valve"));
    assert!(!keys(&page).iter().any(|key| key.contains("daemon")));
    show(&page, "corpus");
    page.click("#corpus-leave-out");
    show(&page, "rankings");
    until(|| keys(&page), |keys| keys.iter().any(|key| key.contains("daemon")));
}

//! Page counts from a mock search service.

use crate::{Folder, list};
use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};

const UNITS: &str = "units a.txt --config c.toml --source mock --format json";

/// A folder with one pair to judge, and the requests that its source gets.
fn desk_with_source(answer: fn(&str) -> &'static str) -> (Folder, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let config = format!(
        "[[source]]\nid = 'mock'\nkind = 'generic'\nurl = 'http://{}/?q={{query}}'\n\
         pointer = '/n'\npages = 1000000\nper_minute = 600000\nbackoff_ms = 1\n",
        listener.local_addr().unwrap()
    );
    let (sender, requests) = channel();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let request = lines
                .take_while(|line| !line.is_empty())
                .reduce(|first, _| first)
                .unwrap_or_default();
            let body = answer(&request);
            let _ = sender.send(request);
            let _ = write!(
                stream,
                "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
                body.len()
            );
        }
    });
    (Folder::with(&[("a.txt", "The quality of service is poor."), ("c.toml", &config)]), requests)
}

fn only_pair(json: &Value) -> &Value {
    assert_eq!(list(&json["pairs"]).count(), 1);
    &json["pairs"][0]
}

#[test]
fn remote_counts_change_a_decision_and_are_cached() {
    let (folder, requests) =
        desk_with_source(
            |request| if request.contains("of") { r#"{"n":900}"# } else { r#"{"n":1000}"# },
        );
    assert_eq!(only_pair(&folder.run("units a.txt --format json").json())["decision"], "apart");

    let json = folder.run(UNITS).says(0, "Phrases are sent, not documents").json();
    let pair = only_pair(&json);
    assert_eq!([&pair["decision"], &pair["source"]], ["merged", "remote"]);
    assert_eq!([&pair["n_s"], &pair["n_x"], &pair["n_y"]], [900, 1000, 1000]);

    assert!(requests.try_iter().count() >= 3);
    assert_eq!(folder.run(&UNITS.replace("units", "rank")).keys(), ["quality of service"]);
    assert_eq!(requests.try_iter().count(), 0);
}

#[test]
fn no_more_is_asked_than_the_budget() {
    let (folder, requests) = desk_with_source(|_| r#"{"n":5}"#);
    folder.run(&format!("{UNITS} --budget 2")).says(0, "budget is spent");
    assert_eq!(requests.try_iter().count(), 2);
}

#[test]
fn a_source_that_fails_is_not_read_as_zero() {
    let (folder, _requests) = desk_with_source(|_| "{}");
    let json = folder.run(UNITS).says(0, "did not give every count").json();
    assert_eq!(only_pair(&json)["source"], "fell-back");
    assert_eq!(only_pair(&json)["n_s"], 1);
    folder.run(&format!("{UNITS} --strict")).says(3, "did not give every count");

    let config = std::fs::read_to_string(folder.path("c.toml")).unwrap();
    let address = config.split('\'').find(|part| part.starts_with("http")).unwrap();
    let sizeless = format!("pages_url = '{}'", address.replace("{query}", "all"));
    folder.put("c.toml", config.replace("pages = 1000000", &sizeless));
    assert_eq!(only_pair(&folder.run(UNITS).json())["source"], "fell-back");
    folder.run("sources check --config c.toml").says(1, "failed");
    folder.run("rank a.txt --config c.toml --source other").says(2, "only: mock");
}

#[test]
fn wikipedia_is_that_of_the_documents_language() {
    let (folder, _requests) = desk_with_source(|_| r#"{"n":5}"#);
    let config = std::fs::read_to_string(folder.path("c.toml")).unwrap();
    folder.put("c.toml", config.replace("'mock'", "'frwiki'\nname = 'Mock in French'"));
    folder.put("a.conllu", "1\tpale\tpale\tNOUN\t_\t_\t0\troot\t_\t_\n");
    let line = "units a.conllu --contrast a.conllu --config c.toml --source wikipedia --budget 0";
    folder.run(&format!("{line} --language fr")).says(0, "Asking Mock in French");
    folder.run(&format!("{line} --language pl")).says(2, "there is no source");
}

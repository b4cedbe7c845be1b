//! The config file and the defaults. No counter here is asked for a count.

use crate::mock::{KEY_ENV, open};
use termsift_proxy::{Config, Counter};

fn default_hosts(contact: Option<&str>) -> Vec<String> {
    let directory = tempfile::tempdir().unwrap();
    let counter =
        Counter::open(Config::load(None, contact, &["en", "fr"]).unwrap(), directory.path())
            .unwrap();
    counter.sources().into_iter().map(|source| source.host).collect()
}

#[test]
fn without_a_file_wikipedia_waits_for_a_contact() {
    assert_eq!(default_hosts(None), ["www.ebi.ac.uk"]);
    assert_eq!(default_hosts(Some(" ")), ["www.ebi.ac.uk"]);
    assert_eq!(
        default_hosts(Some("o'neil@example.org")),
        ["www.ebi.ac.uk", "en.wikipedia.org", "fr.wikipedia.org"]
    );
}

#[test]
fn the_example_has_every_kind_however_an_editor_saves_it() {
    let example = include_str!("../../../../termsift.example.toml");
    let example = example.replace("key_env = \"SERPAPI_KEY\"", KEY_ENV);
    for text in [format!("\u{feff}{}", example.replace('\n', "\r\n")), example] {
        let directory = tempfile::tempdir().unwrap();
        let names: Vec<_> =
            open(&text, directory.path()).sources().into_iter().map(|source| source.name).collect();
        assert_eq!(
            names,
            [
                "English Wikipedia",
                "Wikipedia (de)",
                "Europe PMC",
                "Our papers",
                "Google (estimate)",
                "OpenAlex"
            ]
        );
    }
}

#[test]
fn a_bad_file_gets_its_line_and_cause() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("bad.toml");
    for (rest, expected) in [
        ("kind = europepmc", "line 4: "),
        ("kind = 'bing'", "line 4: `kind`: bing is not one of wikipedia"),
        ("kind = 'wikipedia'", "line 2: `contact`"),
        ("kind = 'wikipedia'\nlanguage = 'x/y'", "line 5: `language`"),
        ("kind = 'europepmc'\nper_minute = 0", "line 5: `per_minute`: must be from 1"),
        ("kind = 'europepmc'\nper_minute = 'many'", "line 5: `per_minute`: invalid type"),
        ("kind = 'europepmc'\nkey = 'hunter2'", "line 5: `key`: unknown key"),
        ("kind = 'europepmc'\nurl = 'localhost:9200'", "line 5: `url`: not an http"),
        ("kind = 'europepmc'\n[[source]]\nid = 'a'", "line 6: `id`: another source"),
        ("kind = 'europepmc'\n[[sources]]", "line 5: unknown field `sources`"),
        (
            "kind = 'opensearch'\nurl = 'http://localhost:9200/'",
            "line 5: `url`: the address must end in the index",
        ),
        (
            "kind = 'opensearch'\nurl = 'http://me:hunter2@localhost/a'",
            "line 5: `url`: keep passwords",
        ),
        (
            "kind = 'serpapi'\nkey_env = 'NO_SUCH_KEY'",
            "line 5: `key_env`: the environment variable NO_SUCH_KEY",
        ),
        ("kind = 'serpapi'\nkey_env = 'hunter2'", "line 5: `key_env`"),
        (
            "kind = 'generic'\nurl = 'http://localhost/{query}'\npointer = '/n'",
            "line 5: `url`: needs {query}",
        ),
        (
            "kind = 'generic'\nurl = 'http://localhost/?q={query}'\npointer = 'n'",
            "line 6: `pointer`",
        ),
        (
            "kind = 'generic'\nurl = 'http://localhost/?q={query}'\npointer = '/n'",
            "line 2: `pages`",
        ),
    ] {
        std::fs::write(&path, format!("# Sources\n[[source]]\nid = 'a'\n{rest}\n")).unwrap();
        let message = Config::load(Some(&path), None, &[]).err().unwrap().to_string();
        assert!(message.contains(&format!("bad.toml, {expected}")), "{message}");
        assert!(!message.contains("hunter2"), "{message}");
    }
}

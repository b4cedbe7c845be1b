//! Counts on disk.

use crate::mock::*;
use std::{fs, io::Write, path::PathBuf};

fn log(mock: &Mock) -> PathBuf {
    mock.directory.path().join("counts-v1.log")
}

#[tokio::test]
async fn counts_survive_a_restart_and_a_torn_last_record() {
    let mock = Mock::of_lengths().await;
    assert_eq!(one(&mock.counter(""), "rotor").await, Ok(7));
    fs::File::options().append(true).open(log(&mock)).unwrap().write_all(b"\n00ff 12\xff").unwrap();
    assert_eq!(one(&mock.counter(""), "hub").await, Ok(5));
    let counted = mock.counter("").count("s", queries(&["rotor", "hub"])).await.unwrap();
    assert_eq!((counted.counts, mock.seen().len()), (vec![Ok(7), Ok(5)], 3));
    assert!(!String::from_utf8_lossy(&fs::read(log(&mock)).unwrap()).contains("rotor"));
}

#[tokio::test]
async fn a_record_cut_at_any_byte_is_asked_again() {
    let mock = Mock::start(|_| hits(123_456)).await;
    one(&mock.counter("pages = 9"), "rotor").await.unwrap();
    let record = fs::read(log(&mock)).unwrap();
    for length in 0..record.len() {
        fs::write(log(&mock), &record[..length]).unwrap();
        assert_eq!(one(&mock.counter("pages = 9"), "rotor").await, Ok(123_456));
    }
    assert_eq!(mock.seen().len(), 1 + record.len());
}

#[tokio::test]
async fn two_open_counters_see_each_others_counts() {
    let mock = Mock::of_lengths().await;
    let (first, second) = (mock.counter("pages = 9"), mock.counter("pages = 9"));
    for (counter, phrase) in [(&first, "a"), (&second, "b"), (&first, "b"), (&second, "a")] {
        assert_eq!(one(counter, phrase).await, Ok(3));
    }
    assert_eq!(mock.seen().len(), 2);
}

#[tokio::test]
async fn an_expired_count_is_asked_again_and_leaves_the_log() {
    let mock = Mock::of_lengths().await;
    let counter = mock.counter("pages = 9\ncache_seconds = 0");
    for _ in 0..2 {
        one(&counter, "a").await.unwrap();
    }
    assert_eq!(mock.seen().len(), 2);
    let size_after_opening = || {
        mock.counter("");
        fs::metadata(log(&mock)).unwrap().len()
    };
    assert!(size_after_opening() > 0, "the log is in use");
    drop(counter);
    assert_eq!(size_after_opening(), 0);
}

#[tokio::test]
async fn a_source_pointed_elsewhere_does_not_reuse_its_counts() {
    let mock = Mock::of_lengths().await;
    for keys in ["pages = 9", "pages = 9\nurl = 'MOCK/other'"] {
        one(&mock.counter(keys), "a").await.unwrap();
    }
    assert_eq!(mock.seen().len(), 2);
}

#[tokio::test]
async fn a_version_1_log_is_still_read() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("counts-v1.log"), include_bytes!("../fixtures/counts-v1.log"))
        .unwrap();
    // Nothing can listen on port 0, so only the log can answer.
    let config = "[[source]]\nid = 's'\nkind = 'europepmc'\nurl = 'http://127.0.0.1:0/'\ncache_seconds = 4000000000";
    let counted = open(config, directory.path())
        .count("s", queries(&["wind turbine", "rotor & blade"]))
        .await
        .unwrap();
    assert_eq!((counted.pages, counted.counts), (7_000_000, vec![Ok(5120), Ok(0)]));
}

#[tokio::test]
async fn a_count_is_asked_again_once_the_size_has_changed() {
    // The size is asked first and third.
    let mock = Mock::start(|seen| hits([100, 7, 200, 14][seen.turn])).await;
    assert_eq!(one(&mock.counter(""), "rotor").await, Ok(7));
    let records = fs::read_to_string(log(&mock)).unwrap();
    let without_size: Vec<_> = records.lines().filter(|line| !line.contains(" 100 ")).collect();
    fs::write(log(&mock), without_size.join("\n")).unwrap();
    let counted = mock.counter("").count("s", queries(&["rotor"])).await.unwrap();
    assert_eq!((counted.pages, counted.counts), (200, vec![Ok(14)]));
}

//! Counts on disk: a log that only grows while it is open, so that processes can share it.
//!
//! A record is `\nKEY COUNT FETCHED EXPIRES;`, with times in Unix seconds. The semicolon shows that
//! it is whole, and the leading newline parts it from a record that a kill cut short. Keys are
//! digests, so the log holds no phrase.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
    time::{Duration, UNIX_EPOCH},
};

/// The name carries the version, so that releases with different formats can run side by side.
const LOG: &str = "counts-v1.log";

struct Record {
    count: u64,
    fetched: u64,
    expires: u64,
}

impl Record {
    fn line(&self, key: u128) -> String {
        format!("\n{key:032x} {} {} {};", self.count, self.fetched, self.expires)
    }

    fn from_line(line: &str) -> Option<(u128, Self)> {
        let fields: Vec<_> = line.strip_suffix(';')?.split(' ').collect();
        let [key, count, fetched, expires] = fields[..] else { return None };
        let [count, fetched, expires] = [count, fetched, expires].map(|field| field.parse().ok());
        let entry = Self { count: count?, fetched: fetched?, expires: expires? };
        Some((u128::from_str_radix(key, 16).ok()?, entry))
    }
}

pub(crate) struct Cache {
    entries: HashMap<u128, Record>,
    reader: File,
    writer: File,
    /// Shared by every open cache, so that none compacts the log under another.
    _lock: File,
    /// The last line read, which another process may still be writing.
    tail: Vec<u8>,
}

impl Cache {
    pub(crate) fn open(directory: &Path) -> io::Result<Self> {
        fs::create_dir_all(directory)?;
        let path = directory.join(LOG);
        let append = |path: &Path| File::options().read(true).append(true).create(true).open(path);
        let lock = append(&directory.join("counts.lock"))?;
        if lock.try_lock().is_ok() {
            if path.exists() {
                compact(&path)?;
            }
            lock.unlock()?;
        }
        lock.lock_shared()?;
        let (writer, reader) = (append(&path)?, File::open(&path)?);
        let mut cache =
            Self { entries: HashMap::new(), reader, writer, _lock: lock, tail: Vec::new() };
        cache.catch_up()?;
        Ok(cache)
    }

    /// Takes in what has been appended since the last call, by any process.
    pub(crate) fn catch_up(&mut self) -> io::Result<()> {
        if self.reader.read_to_end(&mut self.tail)? > 0 {
            self.entries
                .extend(String::from_utf8_lossy(&self.tail).lines().filter_map(Record::from_line));
            let last_line = self.tail.iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
            self.tail = self.tail.split_off(last_line);
        }
        Ok(())
    }

    pub(crate) fn get(&self, key: u128, keep: Duration) -> Option<u64> {
        let entry = self.entries.get(&key)?;
        let expires = entry.expires.min(entry.fetched.saturating_add(keep.as_secs()));
        (now() < expires).then_some(entry.count)
    }

    /// Whether `key` was fetched when the latest count under `size_key` was `size`, or after.
    pub(crate) fn was_fetched_under(&self, key: u128, size_key: u128, size: u64) -> bool {
        let records = self.entries.get(&key).zip(self.entries.get(&size_key));
        records
            .is_some_and(|(count, latest)| latest.count == size && latest.fetched <= count.fetched)
    }

    /// Keeps the count in memory even if the disk refuses it.
    pub(crate) fn put(&mut self, key: u128, count: u64, keep: Duration) -> io::Result<()> {
        let entry = Record { count, fetched: now(), expires: now() + keep.as_secs() };
        let record = entry.line(key);
        self.entries.insert(key, entry);
        self.writer.write_all(record.as_bytes())
    }
}

/// Rewrites the log once most of it is expired or superseded.
fn compact(path: &Path) -> io::Result<()> {
    let log = fs::read(path)?;
    let entries: HashMap<_, _> =
        String::from_utf8_lossy(&log).lines().filter_map(Record::from_line).collect();
    let now = now();
    let live = entries.iter().filter(|(_, entry)| now < entry.expires);
    let live: String = live.map(|(&key, entry)| entry.line(key)).collect();
    if live.len() < log.len() / 2 {
        let draft = path.with_extension("new");
        fs::write(&draft, live)?;
        fs::rename(draft, path)?;
    }
    Ok(())
}

fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

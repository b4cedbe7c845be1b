//! Paths to files, and files to bytes.

use super::over_the_limit;
use crate::console::{count, warn};
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use termsift_project::check_limits;
use termsift_read::limits::{MAX_FILE_BYTES, check_size};
use termsift_read::{Failure, Handling, handling};
use walkdir::WalkDir;

/// The files that `paths` name or hold, in order and each once, and the places in a folder that
/// could not be seen. `own` files, such as the last run's output, are not taken from a folder.
pub(super) fn find(paths: &[PathBuf], own: &[&Path]) -> Result<(Vec<PathBuf>, Vec<Failure>)> {
    let own: HashSet<PathBuf> = own.iter().map(|path| identity(path)).collect();
    let (mut files, mut failures) = (Vec::new(), Vec::new());
    for path in paths {
        if path != "-"
            && fs::metadata(path).with_context(|| format!("cannot read {}", name(path)))?.is_dir()
        {
            let found = walk(path, &mut failures)?;
            files.extend(found.into_iter().filter(|file| !own.contains(&identity(file))));
        } else {
            files.push(path.clone());
        }
    }
    files.sort();
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(identity(file)));
    check_limits(files.len(), 0).map_err(over_the_limit)?;
    Ok((files, failures))
}

/// Fails now if a file is missing, before any long work.
pub(crate) fn check_exist(paths: &[&Path]) -> Result<(), Failure> {
    paths.iter().filter(|&&path| path != "-").try_for_each(|path| {
        fs::metadata(path).map(drop).map_err(|error| Failure::new(name(path), error.to_string()))
    })
}

/// The same for every path that leads to one file.
pub(crate) fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

fn walk(folder: &Path, failures: &mut Vec<Failure>) -> Result<Vec<PathBuf>> {
    let kind = |path: &Path| handling(&path.strip_prefix(folder).unwrap_or(path).to_string_lossy());
    let (mut files, mut unsupported) = (Vec::new(), Vec::new());
    let entries = WalkDir::new(folder).follow_links(true).into_iter();
    for entry in entries.filter_entry(|entry| kind(entry.path()) != Handling::Skip) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            // A pipe or a device might never end.
            Ok(entry) if entry.file_type().is_file() && kind(entry.path()) == Handling::Read => {
                files.push(entry.into_path());
            }
            Ok(entry) => unsupported.push(entry.into_path()),
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                // A link back to a folder above has no I/O error, and hides nothing.
                if let Some(cause) = error.io_error().filter(|_| kind(path) != Handling::Skip) {
                    failures.push(Failure::new(name(path), cause.to_string()));
                }
            }
        }
        check_limits(files.len(), 0).map_err(over_the_limit)?;
    }
    if let Some(first) = unsupported.iter().min() {
        let files = count(unsupported.len(), "file");
        warn(format_args!("left out {files} in no supported format, such as {}", name(first)));
    }
    Ok(files)
}

pub(super) fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// Enough of a file to recognise it; nothing if it cannot be read.
pub(super) fn start(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(4096).read_to_end(&mut bytes));
    bytes
}

/// The content of a file, or of standard input for `-`, if it is within the limit.
pub(super) fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let name = name(path);
    let failure = |error: io::Error| Failure::new(&name, error.to_string());
    let (source, size): (Box<dyn Read>, u64) = if path == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(failure)?;
        let size = file.metadata().map_err(failure)?.len();
        (Box::new(file), size)
    };
    check_size(&name, size)?;
    let mut bytes = Vec::with_capacity(size as usize);
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(failure)?;
    check_size(&name, bytes.len() as u64).map(|()| bytes)
}

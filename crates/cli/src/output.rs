//! Where results go: standard output, or a file that is replaced only by a whole result.

use crate::exit::{Exit, unwritten};
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use tempfile::NamedTempFile;
use termsift_report::Format;

/// The exit code that shells give to Ctrl-C.
const INTERRUPTED: i32 = 130;

pub(crate) enum Output {
    Standard,
    File(PathBuf),
    /// A pipe or a device, which cannot be replaced.
    Stream(PathBuf),
}

impl Output {
    /// Fails now if the file could not be written later, before any long work.
    pub(crate) fn to(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else { return Ok(Self::Standard) };
        let cannot = || format!("cannot write to {}", path.display());
        if let Ok(existing) = fs::metadata(path) {
            ensure!(!existing.is_dir(), "{}: it is a folder", cannot());
            ensure!(!existing.permissions().readonly(), "{}: it is read-only", cannot());
            if !existing.is_file() {
                return Ok(Self::Stream(path.into()));
            }
        }
        // Through a symbolic link, so that the link survives.
        let file = path.canonicalize().unwrap_or_else(|_| path.into());
        let has_folder = file.parent().is_none_or(|folder| folder == "" || folder.is_dir());
        ensure!(has_folder, "{}: its folder does not exist", cannot());
        draft_beside(&file).map_err(|error| io::Error::from(error.kind())).with_context(cannot)?;
        Ok(Self::File(file))
    }

    pub(crate) fn check_fits(&self, format: Option<Format>) -> Result<()> {
        let on_terminal = matches!(self, Self::Standard) && io::stdout().is_terminal();
        let cause = "a workbook cannot be shown on a terminal; add --output FILE";
        ensure!(!(on_terminal && format == Some(Format::Xlsx)), Exit::Usage(cause.into()));
        Ok(())
    }

    pub(crate) fn write(
        &self,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let (path, outcome) = match self {
            Self::Standard => {
                (Path::new("standard output"), buffered(io::stdout().lock(), content))
            }
            Self::Stream(path) => {
                (&**path, File::create(path).and_then(|file| buffered(file, content)))
            }
            Self::File(path) => (&**path, replace(path, content)),
        };
        outcome.map_err(|error| unwritten(error, &path.to_string_lossy()))
    }
}

fn buffered(
    out: impl Write,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    content(&mut out)?;
    out.flush()
}

fn replace(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let draft = draft_beside(path)?;
    if let Ok(existing) = fs::metadata(path) {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    buffered(draft.as_file(), content)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// The last draft, which a signal to stop must not leave behind.
static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);

/// `File::create_new` gives the draft the permissions of an ordinary new file.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let mut last = DRAFT.lock().unwrap_or_else(PoisonError::into_inner);
    if last.is_none() {
        // It fails where a signal is being ignored, as under nohup, which then stays so.
        let _ = ctrlc::try_set_handler(|| {
            let last = DRAFT.lock().unwrap_or_else(PoisonError::into_inner);
            let _ = last.as_ref().map(fs::remove_file);
            std::process::exit(INTERRUPTED);
        });
    }
    let folder = path.parent().unwrap_or(path);
    let draft = tempfile::Builder::new()
        .prefix(".termsift")
        .make_in(folder, |path| File::create_new(path))?;
    *last = Some(draft.path().into());
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_halfway_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("terms.csv");
        fs::write(&path, "yesterday").unwrap();
        let outcome = Output::to(Some(&path)).unwrap().write(|out| {
            out.write_all(&[b'x'; 1 << 17])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(outcome.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "yesterday");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

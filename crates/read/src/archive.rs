//! ZIP archives to the files in them.

use crate::limits::{self, MAX_DOCUMENTS, MAX_NESTING, MAX_UNPACKED_BYTES};
use crate::support::package::Package;
use crate::{ArchiveMember, Cause, Failure, Handling, handling, is_archive};

/// The files in a ZIP archive and in the archives inside it, in the order of their paths.
///
/// Hidden files and other litter are left out. A file that cannot be unpacked, or is of a kind that is not read, is a
/// failure of its own. An archive that is past a limit is one failure.
pub fn unpack(name: &str, bytes: &[u8]) -> Vec<Result<ArchiveMember, Failure>> {
    if let Err(failure) = limits::check_size(name, bytes.len() as u64) {
        return vec![Err(failure)];
    }
    if bytes.is_empty() {
        return vec![Err(Failure::new(name, Cause::Empty))];
    }
    let mut unpacker = Unpacker { members: Vec::new(), budget: MAX_UNPACKED_BYTES };
    unpacker.add(name, bytes, 1);
    unpacker.members
}

struct Unpacker {
    members: Vec<Result<ArchiveMember, Failure>>,
    /// One budget for the outermost archive and all inside it.
    budget: u64,
}

impl Unpacker {
    fn add(&mut self, name: &str, bytes: &[u8], depth: usize) {
        if let Err(cause) = self.try_add(name, bytes, depth) {
            self.members.push(Err(Failure::new(name, cause)));
        }
    }

    fn try_add(&mut self, name: &str, bytes: &[u8], depth: usize) -> Result<(), Cause> {
        if depth > MAX_NESTING {
            return Err(Cause::NestedTooDeep);
        }
        let mut package = Package::open(bytes)?;
        let mut entries: Vec<_> = package.entries()?.into_iter().zip(0..).collect();
        entries.retain(|((path, _), _)| !path.ends_with('/') && handling(path) != Handling::Skip);
        entries.sort();
        if entries.is_empty() {
            return Err(Cause::EmptyArchive);
        }
        if self.members.len() + entries.len() > MAX_DOCUMENTS {
            return Err(Cause::TooManyFiles);
        }
        let wanted = entries.iter().filter(|((path, size), _)| admit(path, path, *size).is_ok());
        let total: u64 = wanted.map(|((_, size), _)| size).sum();
        self.budget = self.budget.checked_sub(total).ok_or(Cause::UnpacksTooLarge)?;

        for ((path, size), index) in entries {
            let name = format!("{name}/{path}");
            let bytes = admit(&name, &path, size)
                .and_then(|()| package.unpack(index).map_err(|cause| Failure::new(&name, cause)));
            match bytes {
                Ok(bytes) if is_archive(&path) => self.add(&name, &bytes, depth + 1),
                bytes => self.members.push(bytes.map(|bytes| ArchiveMember { name, bytes })),
            }
        }
        Ok(())
    }
}

/// Whether an entry is worth unpacking.
fn admit(name: &str, path: &str, size: u64) -> Result<(), Failure> {
    match handling(path) {
        Handling::Read => limits::check_size(name, size),
        _ => Err(Failure::new(name, Cause::Unsupported)),
    }
}

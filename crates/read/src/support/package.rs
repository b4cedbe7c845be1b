//! ZIP containers, unpacked within a budget. Office files are such containers too.

use super::{contains, xml};
use crate::Cause;
use crate::decode::decode;
use crate::limits::MAX_UNPACKED_BYTES;
use std::collections::HashMap;
use std::io::{Cursor, Read};
use zip::ZipArchive;
use zip::result::ZipError;

/// The start of the container that Office used before 2007, and still wraps encrypted files in.
pub(crate) const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

pub(crate) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Each entry's index, by its [`part_key`].
    parts: HashMap<String, usize>,
    /// How many more bytes may be unpacked.
    pub budget: u64,
}

impl<'a> Package<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, Cause> {
        if bytes.starts_with(COMPOUND_FILE) {
            return Err(compound_file_cause(bytes));
        }
        let archive = ZipArchive::new(Cursor::new(bytes))
            .map_err(|_| Cause::corrupt("its list of contents is missing"))?;
        let mut package = Self { archive, parts: HashMap::new(), budget: MAX_UNPACKED_BYTES };
        package.parts =
            package.entries()?.iter().map(|(path, _)| part_key(path)).zip(0..).collect();
        Ok(package)
    }

    /// The path and the stated size of each entry, in the order of their indices.
    pub(crate) fn entries(&self) -> Result<Vec<(String, u64)>, Cause> {
        let entry = |index| {
            let entry = self.archive.by_index_data(index)?;
            Ok((entry.name()?.replace('\\', "/"), entry.size()))
        };
        (0..self.archive.len()).map(entry).collect::<Result<_, _>>().map_err(cause)
    }

    pub(crate) fn unpack(&mut self, index: usize) -> Result<Vec<u8>, Cause> {
        let entry = self.archive.by_index(index).map_err(cause)?;
        let size = entry.size();
        self.budget = self.budget.checked_sub(size).ok_or(Cause::UnpacksTooLarge)?;
        // The stated size may be false, so never read far past it.
        let mut bytes = Vec::new();
        entry.take(size + 1).read_to_end(&mut bytes).map_err(Cause::corrupt)?;
        if bytes.len() as u64 == size {
            Ok(bytes)
        } else {
            Err(Cause::corrupt("a part is not of its stated size"))
        }
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.parts.contains_key(&part_key(path))
    }

    pub(crate) fn bytes(&mut self, path: &str) -> Result<Vec<u8>, Cause> {
        let index = self.parts.get(&part_key(path));
        self.unpack(*index.ok_or_else(|| Cause::corrupt(format!("it has no {path}")))?)
    }

    /// A part that holds XML.
    pub(crate) fn part(&mut self, path: &str) -> Result<String, Cause> {
        decode(&self.bytes(path)?).map_err(|_| Cause::corrupt(format!("{path} is not XML")))
    }

    /// What a part of an Office Open XML file refers to; with an empty path, what the file itself does.
    pub(crate) fn links(&mut self, path: &str) -> Result<Vec<Relationship>, Cause> {
        let (folder, file) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let list = format!("{folder}_rels/{file}.rels");
        if !self.has(&list) {
            return Ok(Vec::new());
        }
        let link = |element: &xml::Element<'_>| {
            let target = element.get("Target").replace('\\', "/");
            Relationship {
                id: element.get("Id"),
                kind: element.get("Type").rsplit('/').next().unwrap_or_default().into(),
                path: target
                    .strip_prefix('/')
                    .map_or_else(|| format!("{folder}{target}"), String::from),
            }
        };
        Ok(xml::elements(&self.part(&list)?, "Relationship")?.iter().map(link).collect())
    }

    /// The path of an Office Open XML file's document, workbook or presentation.
    pub(crate) fn main_part(&mut self) -> Result<String, Cause> {
        let main = self.links("")?.into_iter().find(|link| link.kind == "officeDocument");
        main.map(|link| link.path)
            .ok_or_else(|| Cause::corrupt("it is an archive with no Office document in it"))
    }
}

pub(crate) struct Relationship {
    pub id: String,
    pub kind: String,
    pub path: String,
}

/// Part names ignore letter case, and some writers part them with `\`.
fn part_key(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop(),
            part => parts.push(part),
        }
    }
    parts.join("/").replace("%20", " ").to_lowercase()
}

fn compound_file_cause(bytes: &[u8]) -> Cause {
    let stream_name: Vec<u8> =
        "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
    match contains(bytes, &stream_name) {
        true => Cause::Password,
        false => Cause::OldOffice,
    }
}

fn cause(error: ZipError) -> Cause {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) | ZipError::InvalidPassword => {
            Cause::Password
        }
        ZipError::CompressionMethodNotSupported(_) | ZipError::UnsupportedArchive(_) => {
            Cause::Compression
        }
        error => Cause::corrupt(error),
    }
}

//! ZIP containers, unpacked within a budget. Office files are such containers too.

use super::{OLD_OFFICE, PROTECTED, contains, corrupt, xml};
use crate::decode::decode;
use crate::limits::MAX_UNPACKED_BYTES;
use std::io::{Cursor, Read};
use zip::ZipArchive;
use zip::result::ZipError;

/// The start of the container that Office used before 2007, and still wraps encrypted files in.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

pub(crate) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked.
    pub budget: u64,
}

impl<'a> Package<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, String> {
        if bytes.starts_with(COMPOUND_FILE) {
            return Err(compound_file_cause(bytes));
        }
        let archive = ZipArchive::new(Cursor::new(bytes))
            .map_err(|_| corrupt("its list of contents is missing"))?;
        Ok(Self { archive, budget: MAX_UNPACKED_BYTES })
    }

    /// The path and the stated size of each entry, in the order of their indices.
    pub(crate) fn entries(&self) -> Result<Vec<(String, u64)>, String> {
        let entry = |index| {
            let entry = self.archive.by_index_data(index)?;
            Ok((entry.name()?.replace('\\', "/"), entry.size()))
        };
        (0..self.archive.len()).map(entry).collect::<Result<_, _>>().map_err(cause)
    }

    pub(crate) fn unpack(&mut self, index: usize) -> Result<Vec<u8>, String> {
        let entry = self.archive.by_index(index).map_err(cause)?;
        let size = entry.size();
        self.budget = self.budget.checked_sub(size).ok_or_else(too_large)?;
        // The stated size may be false, so never read far past it.
        let mut bytes = Vec::new();
        entry.take(size + 1).read_to_end(&mut bytes).map_err(corrupt)?;
        if bytes.len() as u64 == size {
            Ok(bytes)
        } else {
            Err(corrupt("a part is not of its stated size"))
        }
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.archive.index_for_name(path).is_some()
    }

    /// A part that holds XML.
    pub(crate) fn part(&mut self, path: &str) -> Result<String, String> {
        let index = self
            .archive
            .index_for_name(path)
            .ok_or_else(|| corrupt(format!("it has no {path}")))?;
        decode(&self.unpack(index)?).map_err(|_| corrupt(format!("{path} is not XML")))
    }

    /// What a part of an Office Open XML file refers to; with an empty path, what the file itself does.
    pub(crate) fn links(&mut self, path: &str) -> Result<Vec<Link>, String> {
        let (folder, file) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let list = format!("{folder}_rels/{file}.rels");
        if !self.has(&list) {
            return Ok(Vec::new());
        }
        let link = |element: &xml::Element<'_>| {
            let target = element.get("Target");
            Link {
                id: element.get("Id"),
                kind: element.get("Type").rsplit('/').next().unwrap_or_default().into(),
                path: target
                    .strip_prefix('/')
                    .map_or_else(|| format!("{folder}{target}"), String::from),
            }
        };
        Ok(xml::elements(&self.part(&list)?, "Relationship")?.iter().map(link).collect())
    }

    /// The path of an Office Open XML file's document or workbook.
    pub(crate) fn main_part(&mut self) -> Result<String, String> {
        let main = self.links("")?.into_iter().find(|link| link.kind == "officeDocument");
        main.map(|link| link.path)
            .ok_or_else(|| corrupt("it is an archive with no Office document in it"))
    }
}

pub(crate) struct Link {
    pub id: String,
    pub kind: String,
    pub path: String,
}

pub(crate) fn too_large() -> String {
    format!("the file unpacks to more than the limit of {} MB", MAX_UNPACKED_BYTES >> 20)
}

fn compound_file_cause(bytes: &[u8]) -> String {
    let stream_name: Vec<u8> =
        "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
    match contains(bytes, &stream_name) {
        true => PROTECTED.into(),
        false => OLD_OFFICE.into(),
    }
}

fn cause(error: ZipError) -> String {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) | ZipError::InvalidPassword => {
            PROTECTED.into()
        }
        ZipError::CompressionMethodNotSupported(_) | ZipError::UnsupportedArchive(_) => {
            "the file is packed by a method other than Deflate; unpack the archive first".into()
        }
        error => corrupt(error),
    }
}

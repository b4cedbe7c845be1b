//! Why a file gave nothing. Each message says what is wrong and, where there is one, the remedy.

use crate::language::{name_of, names_of};
use crate::limits::{
    MAX_DOCUMENTS, MAX_FILE_BYTES, MAX_NESTING, MAX_TABLE_ROWS, MAX_UNPACKED_BYTES,
};
use serde::{Deserialize, Serialize};
use thiserror::Error;

pub(crate) const OCR: &str = "run it through text recognition (OCR) first";

/// A file that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[error("{name}: {cause}")]
pub struct Failure {
    pub name: String,
    pub cause: Cause,
}

impl Failure {
    pub fn new(name: impl Into<String>, cause: impl Into<Cause>) -> Self {
        Self { name: name.into(), cause: cause.into() }
    }

    /// When not empty, the file is a table that will read once
    /// [`text_column`](crate::ReadOptions::text_column) is one of these.
    pub fn columns(&self) -> &[String] {
        match &self.cause {
            Cause::NoSuchColumn { columns, .. } | Cause::WhichColumn { columns, .. } => columns,
            _ => &[],
        }
    }
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cause {
    #[error("the file is empty")]
    Empty,
    #[error("the file has no text")]
    NoText,
    #[error(
        "the file has no text but code, navigation or hidden text; to keep that, save it as plain text"
    )]
    NoProse,
    #[error("the file is binary, not text; if it is text, save it as UTF-8")]
    Binary,
    #[error("files of this kind are not read; save it as DOCX, PDF or text")]
    Unsupported,
    #[error("the file is in an old Office format; save it as DOCX, XLSX, PPTX or PDF")]
    OldOffice,
    #[error("the file is password-protected; save a copy without the password")]
    Password,
    #[error("the file is encrypted; save a copy without protection")]
    Encrypted,
    #[error("the file is corrupt or truncated ({0})")]
    Corrupt(String),
    #[error("the reader broke down on this file, which may be corrupt")]
    ReaderPanicked,

    #[error("the file is {} MB, and the limit is {} MB; split it", .0.div_ceil(1 << 20), MAX_FILE_BYTES >> 20)]
    TooLarge(u64),
    #[error("the file unpacks to more than the limit of {} MB", MAX_UNPACKED_BYTES >> 20)]
    UnpacksTooLarge,
    #[error("archives may be nested only {MAX_NESTING} deep; unpack this one first")]
    NestedTooDeep,
    #[error("the archive has more than the limit of {MAX_DOCUMENTS} files")]
    TooManyFiles,
    #[error("the archive has no documents")]
    EmptyArchive,
    #[error("the file is packed by a method other than Deflate; unpack the archive first")]
    Compression,

    #[error("the file is not a PDF, despite its name")]
    NotPdf,
    #[error("the PDF is only a scan, with no text; {OCR}")]
    Scan,
    #[error("the PDF has no text, and may be only a scan; {OCR}")]
    NoGlyphs,
    #[error("the PDF's fonts do not say which letters they show; {OCR}")]
    UnknownGlyphs,

    #[error("the table has more than the limit of {MAX_TABLE_ROWS} rows; split it")]
    TooManyRows,
    #[error(
        "each row is a document, and the table has more than the limit of {MAX_DOCUMENTS}; \
         split it, or save the text column as a .txt file"
    )]
    TooManyDocuments,
    #[error("the table has no text")]
    EmptyTable,
    #[error("the text column is empty")]
    EmptyColumn,
    #[error("the sheet lacks the chosen column")]
    SheetLacksColumn,
    #[error("it is a list of terms that Termsift exported, not a document")]
    Export,
    #[error("there is no column \"{wanted}\"; choose one of: {}", columns.join(", "))]
    NoSuchColumn { wanted: String, columns: Vec<String> },
    #[error(
        "it is not evident which column holds the text{}; choose one of: {}",
        sheet.as_ref().map_or(String::new(), |sheet| format!(" in sheet {sheet}")),
        columns.join(", ")
    )]
    WhichColumn { sheet: Option<String>, columns: Vec<String> },
    #[error("the file has no {} side, only {}", name_of(wanted), names_of(found))]
    NoSuchLanguage { wanted: String, found: Vec<String> },

    #[error("a list must be text, CSV, TSV, XLSX or TBX; save it as CSV")]
    NotAList,
    #[error("the list has no terms")]
    EmptyList,
    #[error("row {0} is the only one, and has several values; put each term on a line of its own")]
    TermsInOneRow(usize),
    #[error("a quote in row {0} is not closed on its line")]
    OpenQuote(usize),
    #[error("column {0} holds numbers, not terms; put the heading \"term\" above the terms")]
    NumbersForTerms(usize),
    #[error(
        "both \"{0}\" and \"{1}\" could be the column of terms; head only one of them \"term\""
    )]
    TwoTermColumns(String, String),
    #[error("no heading in row {0} names the terms; put the heading \"term\" above them")]
    NoTermColumn(usize),

    /// What a caller met before or after reading, such as a file that would not open.
    #[error("{0}")]
    Other(String),
}

impl Cause {
    #[cfg(feature = "formats")]
    pub(crate) fn corrupt(detail: impl std::fmt::Display) -> Self {
        Self::Corrupt(detail.to_string())
    }
}

impl From<String> for Cause {
    fn from(message: String) -> Self {
        Self::Other(message)
    }
}

impl From<&str> for Cause {
    fn from(message: &str) -> Self {
        Self::Other(message.into())
    }
}

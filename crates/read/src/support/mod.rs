//! What several formats share.

pub(crate) mod blocks;
pub(crate) mod html;
pub(crate) mod package;
pub(crate) mod translation;
pub(crate) mod xml;

use crate::delimited::Row;

/// What a format finds in a file, or else the cause of the failure.
pub(crate) type Reading = Result<Content, String>;

pub(crate) enum Content {
    Text { text: String, warnings: Vec<String> },
    Tables(Vec<Sheet>),
}

impl From<String> for Content {
    fn from(text: String) -> Self {
        Self::Text { text, warnings: Vec::new() }
    }
}

pub(crate) struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
}

pub(crate) const OLD_OFFICE: &str =
    "the file is in an old Office format; save it as DOCX, XLSX or PDF";
pub(crate) const UNSUPPORTED: &str =
    "files of this kind are not read; save it as DOCX, PDF or text";
pub(crate) const PROTECTED: &str =
    "the file is password-protected; save a copy without the password";

pub(crate) fn corrupt(detail: impl std::fmt::Display) -> String {
    format!("the file is corrupt or truncated ({detail})")
}

pub(crate) fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

/// Whether a paragraph style of this name is for program code.
pub(crate) fn is_code_style(name: &str) -> bool {
    let name = name.replace("_20_", "").replace([' ', '-', '_'], "").to_lowercase();
    name.contains("preformatted")
        || ["code", "sourcecode", "codeblock", "codelisting", "verbatim"].contains(&name.as_str())
}

//! The list of formats.

use crate::{Delimited, Glossary, json, tbx};
use serde::{Deserialize, Serialize};
use std::io::{self, Write};

/// A file format for a [`Glossary`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Csv,
    Tsv,
    #[cfg(feature = "xlsx")]
    Xlsx,
    Json,
    /// TBX-Basic with a `martif` root, the only form that OmegaT reads.
    Tbx2008,
    /// TBX-Basic of ISO 30042:2019.
    Tbx2019,
}

struct Description {
    label: &'static str,
    extension: &'static str,
    mime_type: &'static str,
}

impl Format {
    /// Every format, in the order of a menu.
    pub const ALL: &[Self] = &[
        Self::Csv,
        Self::Tsv,
        #[cfg(feature = "xlsx")]
        Self::Xlsx,
        Self::Json,
        Self::Tbx2008,
        Self::Tbx2019,
    ];

    fn description(self) -> Description {
        let is = |label, extension, mime_type| Description { label, extension, mime_type };
        match self {
            Self::Csv => is("CSV", "csv", "text/csv;charset=utf-8"),
            Self::Tsv => is("TSV", "tsv", "text/tab-separated-values;charset=utf-8"),
            #[cfg(feature = "xlsx")]
            Self::Xlsx => is("Excel workbook", "xlsx", crate::xlsx::MIME_TYPE),
            Self::Json => is("JSON", "json", "application/json"),
            Self::Tbx2008 => is("TBX-Basic 2008", "tbx", tbx::MIME_TYPE),
            Self::Tbx2019 => is("TBX-Basic 2019", "tbx", tbx::MIME_TYPE),
        }
    }

    /// The name to show to people.
    pub fn label(self) -> &'static str {
        self.description().label
    }

    /// The file extension, without its dot.
    pub fn extension(self) -> &'static str {
        self.description().extension
    }

    pub fn mime_type(self) -> &'static str {
        self.description().mime_type
    }

    /// Fails if `out` does, or if the list is longer than the format allows.
    pub fn write(self, glossary: &Glossary, out: &mut dyn Write) -> io::Result<()> {
        match self {
            #[cfg(feature = "xlsx")]
            Self::Xlsx => crate::xlsx::write(glossary, out),
            _ => self.write_text(glossary, out),
        }
    }

    /// As [`Format::write`], but it refuses XLSX, and so links none of that large writer.
    pub fn write_text(self, glossary: &Glossary, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Csv => Delimited::csv(out)?.glossary(glossary),
            Self::Tsv => Delimited::tsv(out).glossary(glossary),
            #[cfg(feature = "xlsx")]
            Self::Xlsx => Err(io::Error::other("XLSX is not text")),
            Self::Json => json::write(glossary, out),
            Self::Tbx2008 => tbx::write_2008(glossary, out),
            Self::Tbx2019 => tbx::write_2019(glossary, out),
        }
    }

    pub fn to_bytes(self, glossary: &Glossary) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(glossary, &mut bytes)?;
        Ok(bytes)
    }
}

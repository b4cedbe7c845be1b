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
    write: fn(&Glossary, &mut dyn Write) -> io::Result<()>,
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
        let is =
            |label, extension, mime_type, write| Description { label, extension, mime_type, write };
        match self {
            Self::Csv => is("CSV", "csv", "text/csv;charset=utf-8", |glossary, out| {
                Delimited::csv(out)?.glossary(glossary)
            }),
            Self::Tsv => {
                is("TSV", "tsv", "text/tab-separated-values;charset=utf-8", |glossary, out| {
                    Delimited::tsv(out).glossary(glossary)
                })
            }
            #[cfg(feature = "xlsx")]
            Self::Xlsx => is("Excel workbook", "xlsx", crate::xlsx::MIME_TYPE, crate::xlsx::write),
            Self::Json => is("JSON", "json", "application/json", json::write),
            Self::Tbx2008 => is("TBX-Basic 2008", "tbx", tbx::MIME_TYPE, tbx::write_2008),
            Self::Tbx2019 => is("TBX-Basic 2019", "tbx", tbx::MIME_TYPE, tbx::write_2019),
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
        (self.description().write)(glossary, out)
    }

    pub fn to_bytes(self, glossary: &Glossary) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(glossary, &mut bytes)?;
        Ok(bytes)
    }
}

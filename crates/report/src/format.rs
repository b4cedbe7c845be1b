//! What can be written, and in which formats.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use crate::table::Table;
use crate::{Delimited, Glossary, Index, ListHeader, ListedTerm, html, json, omegat, tbx};

/// The content of an export. A list's rows may be made one by one, as they are written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report<Rows = Vec<ListedTerm>> {
    Candidates(ListHeader, Rows),
    Glossary(Glossary),
    Index(Index),
}

/// The kinds of [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    Candidates,
    Glossary,
    Index,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Csv,
    Tsv,
    Xlsx,
    Json,
    /// TBX-Basic with a `martif` root, the only form that OmegaT reads.
    Tbx2008,
    /// TBX-Basic of ISO 30042:2019.
    Tbx2019,
    Html,
    OmegaT,
}

impl<Rows: IntoIterator<Item = ListedTerm>> Report<Rows> {
    /// With all its rows made, as a message needs them.
    pub fn collected(self) -> Report {
        match self {
            Self::Candidates(header, rows) => Report::Candidates(header, Vec::from_iter(rows)),
            Self::Glossary(glossary) => Report::Glossary(glossary),
            Self::Index(index) => Report::Index(index),
        }
    }

    /// The main one first.
    fn tables<'a>(self) -> Vec<Table<'a>>
    where
        Rows: 'a,
    {
        match self {
            Self::Candidates(header, rows) => header.tables(rows.into_iter()),
            Self::Glossary(glossary) => vec![glossary.table()],
            Self::Index(index) => vec![index.table()],
        }
    }
}

impl Layout {
    pub const ALL: [Self; 3] = [Self::Glossary, Self::Candidates, Self::Index];

    /// On the command line.
    pub fn name(self) -> &'static str {
        ["candidates", "glossary", "index"][self as usize]
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Candidates => "Candidates with scores",
            Self::Glossary => "Glossary",
            Self::Index => "Index",
        }
    }

    /// Its formats, in the order of a menu.
    pub fn formats(self) -> &'static [Format] {
        use Format::*;
        match self {
            Self::Candidates => &[Csv, Tsv, Xlsx, Json, Tbx2008, Tbx2019],
            Self::Glossary => &[Xlsx, Csv, Tsv, Html, Tbx2008, Tbx2019, OmegaT],
            Self::Index => &[Html, Xlsx, Csv, Tsv],
        }
    }
}

impl Format {
    /// The label, the extension and the MIME type.
    fn description(self) -> [&'static str; 3] {
        const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
        match self {
            Self::Csv => ["CSV", "csv", "text/csv;charset=utf-8"],
            Self::Tsv => ["TSV", "tsv", "text/tab-separated-values;charset=utf-8"],
            Self::Xlsx => ["Excel workbook", "xlsx", XLSX],
            Self::Json => ["JSON", "json", "application/json"],
            Self::Tbx2008 => ["TBX-Basic 2008", "tbx", "application/x-tbx+xml"],
            Self::Tbx2019 => ["TBX-Basic 2019", "tbx", "application/x-tbx+xml"],
            Self::Html => ["Printable page", "html", "text/html;charset=utf-8"],
            Self::OmegaT => ["OmegaT glossary", "txt", "text/plain;charset=utf-8"],
        }
    }

    /// The name to show to people.
    pub fn label(self) -> &'static str {
        self.description()[0]
    }

    /// The file extension, without its dot.
    pub fn extension(self) -> &'static str {
        self.description()[1]
    }

    pub fn mime_type(self) -> &'static str {
        self.description()[2]
    }

    pub fn is_tbx(self) -> bool {
        matches!(self, Self::Tbx2008 | Self::Tbx2019)
    }

    /// Fails if `out` does, if the report's layout lacks this format, or if it is longer than the format allows.
    pub fn write(
        self,
        report: Report<impl IntoIterator<Item = ListedTerm>>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match self {
            #[cfg(feature = "xlsx")]
            Self::Xlsx => {
                if let Report::Candidates(header, _) = &report {
                    crate::xlsx::check_rows(header.rows)?;
                }
                crate::xlsx::write(report.tables(), out)
            }
            _ => self.write_text(report, out),
        }
    }

    /// As [`Format::write`], but it refuses XLSX, and so links none of that large writer.
    pub fn write_text(
        self,
        report: Report<impl IntoIterator<Item = ListedTerm>>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let edition = if self == Self::Tbx2019 { tbx::EDITION_2019 } else { tbx::EDITION_2008 };
        match (self, report) {
            (Self::Csv, report) => Delimited::csv(out)?.table(report.tables().remove(0)),
            (Self::Tsv, report) => Delimited::tsv(out).table(report.tables().remove(0)),
            (Self::Json, Report::Candidates(header, rows)) => {
                json::write(&header, &mut rows.into_iter(), out)
            }
            (Self::Tbx2008 | Self::Tbx2019, Report::Candidates(header, rows)) => {
                edition.list(&header, &mut rows.into_iter(), out)
            }
            (Self::Tbx2008 | Self::Tbx2019, Report::Glossary(it)) => edition.glossary(it, out),
            (Self::Html, Report::Glossary(glossary)) => html::glossary(&glossary, out),
            (Self::Html, Report::Index(index)) => html::index(&index, out),
            (Self::OmegaT, Report::Glossary(glossary)) => omegat::write(&glossary, out),
            _ => Err(io::Error::new(
                io::ErrorKind::Unsupported,
                format!("this layout cannot be written as {}", self.label()),
            )),
        }
    }

    pub fn to_bytes(self, report: Report) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(report, &mut bytes)?;
        Ok(bytes)
    }
}

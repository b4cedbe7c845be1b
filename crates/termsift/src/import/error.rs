//! Why a termbase was refused.

use std::fmt;

#[derive(Clone, Debug)]
pub(super) enum Location {
    Row(usize),
    Element { name: String, line: usize },
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Row(number) => write!(out, "row {number}"),
            Self::Element { name, line } => write!(out, "<{name}> in line {line}"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum ImportError {
    #[error("a termbase must be TBX, XLSX, CSV or TSV, not JSON")]
    Json,
    #[error("the file has no terms")]
    Empty,
    #[error("the glossary has no terms in the language \"{0}\"")]
    NotInLanguage(String),
    #[error("the file has more than the limit of {0} concepts; split it")]
    TooMany(usize),
    #[error("the XML is malformed in line {line}: {cause}")]
    Malformed { line: usize, cause: String },
    #[error("the file stops before the end of {0}")]
    CutShort(Location),
    #[error("{0} is nested too deeply for a termbase")]
    TooDeep(Location),
    #[error("its root is {0}, not <martif> or <tbx>; export it as TBX")]
    NotTbx(Location),
    #[error("{0} names no language")]
    NoLanguage(Location),
    #[error("{0} has no term")]
    NoTerm(Location),
    #[error("{0} has more than the limit of {1} terms")]
    TooManyTerms(Location, usize),
    #[error("{place} has the usage \"{value}\"; it must be preferred, admitted or deprecated")]
    UnknownUsage { place: Location, value: String },
    #[error("{place} has \"{value}\" for a language; give a code such as en or fr")]
    UnknownLanguage { place: Location, value: String },
    #[error("no heading in {0} names the terms; put \"Term\" above them")]
    NoTermColumn(Location),
    #[error(
        "the heading \"{heading}\" in {place} names no language; write one such as \"Term (fr)\""
    )]
    UnnamedTarget { place: Location, heading: String },
    #[error(
        "{0} has more cells than there are headings; a separator in a cell needs quotes around it"
    )]
    TooManyCells(Location),
}

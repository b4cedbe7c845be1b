//! Writes a ranked or reviewed term list as CSV, TSV, XLSX, JSON or TBX.
//!
//! ```
//! use termsift_report::{Entry, Format, Glossary};
//!
//! let entry = Entry { term: "rotor".into(), ..Entry::default() };
//! let glossary = Glossary { entries: vec![entry], ..Glossary::default() };
//! let bytes = Format::Tbx2008.to_bytes(&glossary)?;
//! assert!(String::from_utf8_lossy(&bytes).contains("<term>rotor</term>"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod analysed;
mod columns;
mod delimited;
mod format;
mod glossary;
mod json;
mod tbx;
mod text;
#[cfg(feature = "xlsx")]
mod xlsx;

pub use columns::Cell;
pub use delimited::Delimited;
pub use format::Format;
pub use glossary::{Entry, Form, Glossary, Status};
pub use json::write_json;
pub use text::one_line;

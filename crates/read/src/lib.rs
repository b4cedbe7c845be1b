//! Files to documents.
//!
//! [`read`] takes a file in any supported format, [`read_list`] a list of terms and [`read_table`] a table.
//! [`read_plain`] and [`read_plain_list`] take only text, and link none of the large readers. Nothing here touches a
//! disk or a network: callers pass a name and its bytes.
//!
//! ```
//! let document = termsift_read::read_plain("notes.txt", b"The rotor turns.\r\n")?;
//! assert_eq!(document.text, "The rotor turns.\n");
//! # Ok::<(), termsift_read::Failure>(())
//! ```

#[cfg(feature = "formats")]
mod aligned;
#[cfg(feature = "formats")]
mod archive;
mod decode;
mod delimited;
mod duplicates;
mod extracted;
mod failure;
#[cfg(feature = "formats")]
mod formats;
mod language;
pub mod limits;
mod list;
mod names;
mod plain;
#[cfg(feature = "formats")]
mod reader;
mod registry;
mod sheet;
#[cfg(feature = "formats")]
mod support;
#[cfg(feature = "formats")]
mod table;
mod translation;
mod vocabulary;

pub use decode::decode_text;
pub use duplicates::{duplicates, fingerprint};
pub use extracted::{ArchiveMember, ExtractedText, ReadOptions, TextKind};
pub use failure::{Cause, Failure};
pub use language::{Language, detect_language};
pub use list::read_plain_list;
pub use names::{Handling, extensions, handling, is_archive, is_plain};
pub use plain::read_plain;
pub use sheet::{Sheet, TableRow};
pub use translation::{SegmentPair, Translation, Unpaired};
#[cfg(feature = "formats")]
pub use {
    archive::unpack,
    list::read_list,
    reader::{read, read_table},
};

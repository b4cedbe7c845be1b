//! Files to documents.
//!
//! [`read`] takes a file in any supported format. [`read_plain`] and [`read_list`] take only text, and link none
//! of the large readers. Nothing here touches a disk or a network: callers pass a name and its bytes.
//!
//! ```
//! let document = termsift_read::read_plain("notes.txt", b"The rotor turns.\r\n")?;
//! assert_eq!(document.text, "The rotor turns.\n");
//! # Ok::<(), termsift_read::Failure>(())
//! ```

#[cfg(feature = "formats")]
mod archive;
mod decode;
mod delimited;
mod document;
mod duplicates;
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
#[cfg(feature = "formats")]
mod support;
#[cfg(feature = "formats")]
mod table;

pub use document::{Document, Failure, Kind, Member, Options};
pub use duplicates::{duplicates, fingerprint};
pub use list::read_list;
pub use names::{Handling, handling, is_archive, is_plain};
pub use plain::read_plain;
#[cfg(feature = "formats")]
pub use {archive::unpack, reader::read};

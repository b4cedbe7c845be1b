//! A file on its way to a worker. Its bytes stay with the browser until they are read there.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use termsift_read::{Failure, limits};
use web_sys::{Blob, FileReaderSync};

use crate::rpc::Attachment;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct InputFile {
    /// The file's name, after the folders that it came in.
    pub path: String,
    pub blob: Attachment,
}

impl InputFile {
    pub fn new(path: impl Into<String>, bytes: &[u8]) -> Self {
        let parts = js_sys::Array::of1(&Uint8Array::from(bytes));
        Self::of(path, Blob::new_with_u8_array_sequence(&parts).expect("bytes make a blob"))
    }

    pub fn of(path: impl Into<String>, blob: impl Into<Blob>) -> Self {
        Self { path: path.into(), blob: Attachment::new(blob) }
    }

    /// Only a worker can call this.
    pub(crate) fn bytes(&self) -> Result<Vec<u8>, Failure> {
        limits::check_size(&self.path, self.blob.size() as u64)?;
        let buffer =
            FileReaderSync::new().and_then(|reader| reader.read_as_array_buffer(&self.blob));
        let buffer =
            buffer.map_err(|_| Failure::new(&self.path, "the browser could not open the file"))?;
        Ok(Uint8Array::new(&buffer).to_vec())
    }
}

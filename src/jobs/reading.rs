//! What the two kinds of reading worker share.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use termsift_project::{Document, Role};
use termsift_read::{Failure, Kind, limits};
use web_sys::{Blob, FileReaderSync};

/// A file on its way to a worker. Its bytes stay with the browser until they are read there.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Given {
    /// The file's name, after the folders that it came in.
    pub path: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub blob: Blob,
}

impl Given {
    pub fn new(path: impl Into<String>, bytes: &[u8]) -> Self {
        let parts = js_sys::Array::of1(&Uint8Array::from(bytes));
        Self {
            path: path.into(),
            blob: Blob::new_with_u8_array_sequence(&parts).expect("bytes make a blob"),
        }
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

/// Checks CoNLL-U now, so that a project never holds a document that cannot be analysed.
pub(crate) fn admitted(read: termsift_read::Document, role: Role) -> Result<Document, Failure> {
    let rebuilt = match read.kind {
        Kind::Prose => None,
        Kind::Conllu => Some(
            termsift_parse::read_conllu(&read.text)
                .map_err(|error| Failure::new(&read.name, error.to_string()))?
                .0,
        ),
    };
    let prose = rebuilt.as_ref().unwrap_or(&read.text);
    let (words, fingerprint) =
        (limits::count_words(prose), format!("{:016x}", termsift_read::fingerprint(prose)));
    let parsed = read.kind == Kind::Conllu;
    Ok(Document {
        name: read.name,
        role,
        text: read.text,
        parsed,
        warnings: read.warnings,
        words,
        fingerprint,
    })
}

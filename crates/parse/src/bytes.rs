//! Little-endian numbers and strings in a byte stream.

/// Why bytes could not be read as a parse or a model.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    #[error("the data is not in Termsift's parser format")]
    Foreign,
    #[error("the parser data has format version {0}, which this release cannot read")]
    Version(u8),
    #[error("the parser data is damaged or cut short")]
    Damaged,
}

impl From<postcard::Error> for FormatError {
    fn from(_: postcard::Error) -> Self {
        Self::Damaged
    }
}

/// Marks a format and its version.
pub(crate) struct Header {
    pub magic: [u8; 4],
    pub version: u8,
}

impl Header {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        [&self.magic[..], &[self.version]].concat()
    }

    /// The bytes that follow the header.
    pub(crate) fn strip<'a>(&self, bytes: &'a [u8]) -> Result<&'a [u8], FormatError> {
        match bytes.strip_prefix(&self.magic).ok_or(FormatError::Foreign)? {
            [version, rest @ ..] if *version == self.version => Ok(rest),
            [version, ..] => Err(FormatError::Version(*version)),
            [] => Err(FormatError::Damaged),
        }
    }
}

/// Writes a block: its length, then its bytes.
#[cfg(feature = "train")]
pub(crate) fn put_block(out: &mut Vec<u8>, block: &[u8]) {
    out.extend((block.len() as u32).to_le_bytes());
    out.extend(block);
}

/// The bytes that are still to be read.
pub(crate) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub(crate) fn array<const N: usize>(&mut self) -> Result<[u8; N], FormatError> {
        let (array, rest) = self.0.split_first_chunk().ok_or(FormatError::Damaged)?;
        self.0 = rest;
        Ok(*array)
    }

    pub(crate) fn u32(&mut self) -> Result<u32, FormatError> {
        self.array().map(u32::from_le_bytes)
    }

    pub(crate) fn block(&mut self) -> Result<&'a [u8], FormatError> {
        let length = self.u32()? as usize;
        self.0.split_off(..length).ok_or(FormatError::Damaged)
    }

    pub(crate) fn text(&mut self) -> Result<&'a str, FormatError> {
        str::from_utf8(self.block()?).map_err(|_| FormatError::Damaged)
    }
}

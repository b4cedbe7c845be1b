//! What the contrast table and the OT+ model share: magic, a version, then a deflated payload.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

const LARGEST_PAYLOAD: u64 = 200_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DataError {
    #[error("it is not the data file that Termsift expects here")]
    Foreign,
    #[error("it has format version {0}, which this release cannot read")]
    Version(u8),
    #[error("it is damaged or cut short")]
    Damaged,
    #[error("it was trained on other evidences than this release has, and must be rebuilt")]
    OtherEvidences,
}

/// A CRC-32 beside the length: enough to tell that one file was built from another.
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    u64::from(crc.amount()) << 32 | u64::from(crc.sum())
}

pub(crate) struct DataFile {
    pub magic: &'static [u8],
    pub version: u8,
}

impl DataFile {
    pub(crate) fn write(&self, payload: &[u8]) -> Vec<u8> {
        let header = [self.magic, &[self.version]].concat();
        let mut deflater = ZlibEncoder::new(header, Compression::best());
        deflater
            .write_all(payload)
            .and_then(|()| deflater.finish())
            .expect("memory takes any write")
    }

    /// `parse` gives `None` for a payload that makes no sense.
    pub(crate) fn read<T>(
        &self,
        bytes: &[u8],
        parse: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Result<T, DataError> {
        let deflated = match bytes.strip_prefix(self.magic).ok_or(DataError::Foreign)? {
            [version, deflated @ ..] if *version == self.version => deflated,
            [version, ..] => return Err(DataError::Version(*version)),
            [] => return Err(DataError::Damaged),
        };
        let mut payload = Vec::new();
        let inflated = ZlibDecoder::new(deflated).take(LARGEST_PAYLOAD).read_to_end(&mut payload);
        inflated.ok().and_then(|_| parse(&payload)).ok_or(DataError::Damaged)
    }
}

//! Names of fixed length for cache entries, documents and tokens.

use ring::digest::{Context, SHA256};

/// The first 128 bits of the SHA-256 of the parts, each followed by a zero byte.
pub(crate) fn digest<'a>(parts: impl IntoIterator<Item = &'a str>) -> u128 {
    let mut context = Context::new(&SHA256);
    for part in parts {
        context.update(part.as_bytes());
        context.update(&[0]);
    }
    context.finish().as_ref()[..16].iter().fold(0, |sum, &byte| sum << 8 | u128::from(byte))
}

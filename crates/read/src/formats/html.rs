//! HTML.

use crate::decode::decode;
use crate::support::{Reading, html};

pub(crate) fn read(bytes: &[u8]) -> Reading {
    Ok(html::prose(&decode(bytes)?).into())
}

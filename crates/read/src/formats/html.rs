//! HTML.

use crate::ReadOptions;
use crate::decode::decode;
use crate::support::{Reading, html};

pub(crate) fn read(bytes: &[u8], _: &ReadOptions) -> Reading {
    Ok(html::page(&decode(bytes)?).into())
}

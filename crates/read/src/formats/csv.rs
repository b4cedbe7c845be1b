//! CSV and TSV.

use crate::decode::decode;
use crate::support::{Content, Reading};
use crate::{ReadOptions, Sheet, delimited};

pub(crate) fn read(bytes: &[u8], _: &ReadOptions) -> Reading {
    let rows = delimited::rows(&decode(bytes)?)?;
    Ok(Content::Tables(vec![Sheet { name: String::new(), rows }]))
}

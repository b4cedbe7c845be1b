//! CSV and TSV.

use crate::decode::decode;
use crate::delimited::rows;
use crate::limits::MAX_TABLE_ROWS;
use crate::support::{Content, Reading, Sheet};

pub(crate) fn read(bytes: &[u8]) -> Reading {
    let rows = rows(&decode(bytes)?).take(MAX_TABLE_ROWS).collect();
    Ok(Content::Tables(vec![Sheet { name: String::new(), rows }]))
}

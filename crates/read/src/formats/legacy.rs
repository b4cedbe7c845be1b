//! Documents that people have, but that must be saved in another format first.

use crate::support::{OLD_OFFICE, Reading};

pub(crate) fn read(_: &[u8]) -> Reading {
    Err(OLD_OFFICE.into())
}

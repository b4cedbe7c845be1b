//! Documents that people have, but that must be saved in another format first.

use crate::support::Reading;
use crate::{Cause, ReadOptions};

pub(crate) fn read(_: &[u8], _: &ReadOptions) -> Reading {
    Err(Cause::OldOffice)
}

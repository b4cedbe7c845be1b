//! Numbers as the page prints them.

pub(crate) use termsift_course::numbers::*;

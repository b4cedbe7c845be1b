//! The formats, a module each.

pub(crate) const EXTENSIONS: &[&str] = &[];

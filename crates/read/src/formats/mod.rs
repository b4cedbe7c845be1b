//! The formats, a module each. Each has `fn read(bytes) -> Reading`, and a line in `registry.rs`.

pub(crate) mod csv;
pub(crate) mod docx;
pub(crate) mod html;
pub(crate) mod legacy;
pub(crate) mod markdown;
pub(crate) mod odt;
pub(crate) mod pdf;
pub(crate) mod tmx;
pub(crate) mod xliff;
pub(crate) mod xlsx;

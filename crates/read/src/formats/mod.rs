//! The formats, a module each. Each has `fn read(bytes, options) -> Reading`, and a line in `registry.rs`.

pub(crate) mod csv;
pub(crate) mod docx;
pub(crate) mod html;
pub(crate) mod legacy;
pub(crate) mod markdown;
pub(crate) mod odt;
pub(crate) mod pdf;
pub(crate) mod po;
pub(crate) mod pptx;
pub(crate) mod tmx;
pub(crate) mod xliff;
pub(crate) mod xlsx;

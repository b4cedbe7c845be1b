//! Results to exported files.

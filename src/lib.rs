//! What the page asks of its workers, and the code that answers. Internal to the app.
#![doc(hidden)]

pub mod engine;
pub mod jobs;
pub mod rpc;

//! What the page needs of the browser, behind plain functions.

pub(crate) mod dropped;
pub(crate) mod fetch;
pub(crate) mod preferences;
pub(crate) mod save;
pub(crate) mod worker;

use wasm_bindgen::{JsCast, JsValue};

pub(crate) fn window() -> web_sys::Window {
    web_sys::window().expect("the page runs in a window")
}

pub(crate) fn document() -> web_sys::Document {
    window().document().expect("a window has a document")
}

/// The message of something that JavaScript threw.
pub(crate) fn cause(error: JsValue) -> String {
    let message = error.dyn_ref::<js_sys::Error>().map(|error| String::from(error.message()));
    message.or_else(|| error.as_string()).unwrap_or_else(|| "the browser gave no reason".into())
}

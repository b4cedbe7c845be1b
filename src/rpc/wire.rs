//! A message between the page and a worker: `[bytes, file, file, …]`. Bytes cross far quicker
//! than many small objects do, and a file crosses without being copied.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wasm_bindgen::prelude::*;
use web_sys::Blob;

/// A file's content in a message, whose bytes hold only its number among the message's files.
#[derive(Clone)]
pub struct Attachment(Rc<Blob>);

thread_local! {
    /// Those of the message that is being written or read, since serde passes no context along.
    static ATTACHMENTS: RefCell<Vec<Attachment>> = RefCell::default();
}

impl Attachment {
    pub fn new(blob: impl Into<Blob>) -> Self {
        Self(Rc::new(blob.into()))
    }
}

impl Deref for Attachment {
    type Target = Blob;

    fn deref(&self) -> &Blob {
        &self.0
    }
}

impl PartialEq for Attachment {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Serialize for Attachment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let number = ATTACHMENTS.with_borrow_mut(|attachments| {
            attachments.push(self.clone());
            attachments.len() - 1
        });
        number.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Attachment {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = usize::deserialize(deserializer)?;
        let attachment = ATTACHMENTS.with_borrow(|attachments| attachments.get(number).cloned());
        attachment.ok_or_else(|| D::Error::custom("the message has no such file"))
    }
}

pub(super) fn to_parts<T: Serialize>(message: &T) -> (Vec<u8>, Vec<Attachment>) {
    let bytes = postcard::to_allocvec(message).expect("messages hold plain data and files");
    (bytes, ATTACHMENTS.take())
}

pub(super) fn from_parts<T: DeserializeOwned>(
    bytes: &[u8],
    attachments: Vec<Attachment>,
) -> postcard::Result<T> {
    ATTACHMENTS.set(attachments);
    let message = postcard::from_bytes(bytes);
    ATTACHMENTS.take();
    message
}

pub fn encode<T: Serialize>(message: &T) -> JsValue {
    joined(to_parts(message))
}

pub fn decode<T: DeserializeOwned>(message: JsValue) -> postcard::Result<T> {
    let (bytes, attachments) = split(message.unchecked_into());
    from_parts(&bytes, attachments)
}

fn joined((bytes, attachments): (Vec<u8>, Vec<Attachment>)) -> JsValue {
    let message = Array::of1(&Uint8Array::from(bytes.as_slice()));
    for attachment in attachments {
        message.push(&attachment);
    }
    message.into()
}

fn split(message: Array) -> (Vec<u8>, Vec<Attachment>) {
    let bytes = message.shift().unchecked_into::<Uint8Array>().to_vec();
    (bytes, message.iter().map(Attachment::new).collect())
}

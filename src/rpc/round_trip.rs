//! Checks that a message type survives the wire. Short runs of small bytes read as all manner of
//! values, so no type needs examples of its own.

use std::any::type_name;

use postcard::Error;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

use super::Query;
use super::wire::{Attachment, from_parts, to_parts};

const TRIES: u64 = 1500;
const LENGTH: usize = 2048;
/// Enough to reach every variant of an enum.
const BYTE_LIMIT: u64 = 32;

pub(crate) fn check<Q: Query>() {
    check_type::<Q>();
    check_type::<Q::Answer>();
}

/// Mostly zeros and ones, which any option, flag or length takes. The seed sets how many zeros.
fn small_bytes(seed: u64) -> Vec<u8> {
    let mut state = seed;
    let mut below = move |limit: u64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) % limit
    };
    let mut byte = || match below(20) {
        roll if roll <= seed % 20 => 0,
        19 => below(BYTE_LIMIT),
        _ => 1,
    };
    (0..LENGTH).map(|_| byte() as u8).collect()
}

fn check_type<T: Serialize + DeserializeOwned>() {
    let (name, mut values) = (type_name::<T>(), 0);
    let files = vec![Attachment::new(JsValue::NULL); BYTE_LIMIT as usize];
    for seed in 0..TRIES {
        let value: T = match from_parts(&small_bytes(seed), files.clone()) {
            Ok(value) => value,
            Err(Error::WontImplement | Error::NotYetImplemented) => {
                panic!("{name} needs a format that names its fields")
            }
            Err(_) => continue,
        };
        let sent = to_parts(&value);
        let received: T = from_parts(&sent.0, sent.1.clone())
            .unwrap_or_else(|error| panic!("{name} cannot be read back: {error}"));
        let (bytes, attachments) = to_parts(&received);
        assert!((bytes, attachments) == sent, "{name} changes on the wire");
        values += 1;
    }
    assert!(values > 0, "no value of {name} was tried");
}

#[derive(Serialize, serde::Deserialize)]
struct Skipping {
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<u8>,
}

#[test]
#[should_panic(expected = "cannot be read back")]
fn a_skipped_field_is_caught() {
    check_type::<Vec<Skipping>>();
}

//! Hands the user a file.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, HtmlAnchorElement, HtmlCanvasElement,
    HtmlImageElement, Url,
};

use super::document;

const PNG_WIDTH: u32 = 1920;
/// A download reads its address some time after the click.
const KEEP_ADDRESS_MS: u32 = 60_000;

pub(crate) fn file(name: &str, mime: &str, bytes: &[u8]) -> Result<(), JsValue> {
    download(name, &address_of(mime, bytes)?)
}

pub(crate) async fn png(name: &str, svg: &str) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&address_of("image/svg+xml", svg.as_bytes())?);
    JsFuture::from(image.decode()).await?;
    let height = PNG_WIDTH * image.natural_height() / image.natural_width();
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(PNG_WIDTH);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        PNG_WIDTH.into(),
        height.into(),
    )?;
    download(name, &canvas.to_data_url()?)
}

/// A title as the stem of a file name.
pub(crate) fn stem(title: &str) -> String {
    let words: Vec<_> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "termsift".into() } else { words.join("-").to_lowercase() }
}

fn address_of(mime: &str, bytes: &[u8]) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(mime);
    let blob = Blob::new_with_u8_array_sequence_and_options(
        &Array::of1(&Uint8Array::from(bytes)),
        &options,
    )?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let spent = address.clone();
    Timeout::new(KEEP_ADDRESS_MS, move || drop(Url::revoke_object_url(&spent))).forget();
    Ok(address)
}

fn download(name: &str, address: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(address);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}

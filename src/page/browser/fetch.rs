//! Files of the site that the page came from, and a look into any file.

use gloo_net::http::Request;
use termsift_app::jobs::file::InputFile;
use termsift_project::{OwnFile, recognise};
use termsift_read::Failure;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestMode, Url};

use super::{cause, window};

/// The full address of `path`, read from `base`, if that lies on this site.
pub(crate) fn on_this_site(path: &str, base: Option<&str>) -> Option<String> {
    let here = window().location();
    let url = Url::new_with_base(
        path,
        &base.map_or_else(|| here.href().unwrap_or_default(), String::from),
    )
    .ok()?;
    (Some(url.origin()) == here.origin().ok() && url.protocol().starts_with("http"))
        .then(|| url.href())
}

pub(crate) async fn site_file(path: &str) -> Result<InputFile, Failure> {
    let failed = |cause: &str| Failure::new(path, format!("it could not be fetched, as {cause}"));
    // Same-origin mode also refuses a redirect to another site.
    let request = Request::get(path).mode(RequestMode::SameOrigin);
    let response = request.send().await.map_err(|_| failed("this site did not answer"))?;
    if !response.ok() {
        return Err(failed(&format!("the server answered {}", response.status())));
    }
    let body = async { JsFuture::from(web_sys::Response::from(response).blob()?).await };
    Ok(InputFile::of(path, body.await.map_err(|_| failed("the download broke off"))?))
}

/// A file's content as UTF-8 text.
pub(crate) async fn text_of(file: &InputFile) -> Result<String, Failure> {
    termsift_read::limits::check_size(&file.path, file.blob.size() as u64)?;
    let text = JsFuture::from(file.blob.text())
        .await
        .map_err(|error| Failure::new(&file.path, cause(error)))?;
    Ok(text.as_string().unwrap_or_default())
}

/// Which of Termsift's own kinds of file it is, by its first bytes.
pub(crate) async fn own_kind(file: &InputFile) -> Option<OwnFile> {
    let start = file.blob.slice_with_i32_and_i32(0, 4096).ok()?;
    recognise(&js_sys::Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

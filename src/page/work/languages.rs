//! The languages that this site has, and their files.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use termsift_app::jobs::file::InputFile;
use termsift_read::Failure;
use yew::prelude::*;

use super::task::until_cleanup;
use crate::browser::fetch::{site_file, text_of};

/// The build writes it.
const CATALOGUE: &str = "languages.json";
pub(super) const PARSER: &str = "parser.bin";

/// By language, the files in its folder. A site may be built without some, such as OT+'s model.
pub(crate) type Catalogue = BTreeMap<String, Vec<String>>;

thread_local! {
    static FETCHED: RefCell<Option<Rc<Catalogue>>> = const { RefCell::new(None) };
}

pub(super) async fn catalogue() -> Result<Rc<Catalogue>, Failure> {
    if let Some(catalogue) = FETCHED.with_borrow(Option::clone) {
        return Ok(catalogue);
    }
    let listed = serde_json::from_str(&text_of(&site_file(CATALOGUE).await?).await?);
    let catalogue: Rc<Catalogue> =
        listed.map_err(|error| Failure::new(CATALOGUE, error.to_string()))?;
    FETCHED.set(Some(catalogue.clone()));
    Ok(catalogue)
}

/// `None` if the site has no such file. One that it lists but does not deliver is a failure.
pub(super) async fn file(language: &str, name: &str) -> Result<Option<InputFile>, Failure> {
    if !has(&*catalogue().await?, language, name) {
        return Ok(None);
    }
    site_file(&format!("languages/{language}/{name}")).await.map(Some)
}

pub(super) fn has(catalogue: &Catalogue, language: &str, name: &str) -> bool {
    catalogue.get(language).is_some_and(|files| files.iter().any(|file| file == name))
}

/// The codes of those that have a parser.
#[hook]
pub(crate) fn use_languages() -> Vec<String> {
    let codes = use_state_eq(Vec::new);
    let setter = codes.setter();
    use_effect_with((), move |_| {
        until_cleanup(async move {
            // The analysis reports a catalogue that cannot be had.
            let catalogue = catalogue().await.unwrap_or_default();
            setter.set(
                catalogue.keys().filter(|code| has(&catalogue, code, PARSER)).cloned().collect(),
            );
        })
    });
    (*codes).clone()
}

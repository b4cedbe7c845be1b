//! The files that a user drops or picks, folders walked.

use js_sys::{Array, Promise, Reflect};
use termsift_app::jobs::file::InputFile;
use termsift_read::Failure;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DataTransfer, File, FileList, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry,
};

use super::cause;

pub(crate) fn picked(files: &FileList) -> Vec<InputFile> {
    let input = |file: File| {
        let in_folder = Reflect::get(&file, &"webkitRelativePath".into())
            .ok()
            .and_then(|path| path.as_string());
        InputFile::of(
            in_folder.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name()),
            file,
        )
    };
    (0..files.length()).filter_map(|index| files.get(index)).map(input).collect()
}

/// Call it in the drop handler: the browser empties the transfer afterwards.
pub(crate) fn dropped(
    transfer: &DataTransfer,
) -> impl Future<Output = Vec<Result<InputFile, Failure>>> + use<> {
    let items = transfer.items();
    let mut entries: Vec<_> = (0..items.length())
        .filter_map(|index| items.get(index)?.webkit_get_as_entry().ok()?)
        .collect();
    // A file that is not on disk, such as a mail attachment, has no entry.
    let loose = transfer
        .files()
        .filter(|_| entries.is_empty())
        .map(|files| picked(&files))
        .unwrap_or_default();
    async move {
        let mut found: Vec<_> = loose.into_iter().map(Ok).collect();
        while let Some(entry) = entries.pop() {
            let path = entry.full_path().trim_start_matches('/').to_owned();
            let unreadable = |error| Failure::new(&path, cause(error));
            if entry.is_directory() {
                match children(entry.unchecked_ref()).await {
                    Ok(children) => entries.extend(children),
                    Err(error) => found.push(Err(unreadable(error))),
                }
            } else {
                let file = file_of(entry.unchecked_ref()).await.map_err(unreadable);
                found.push(file.map(|file| InputFile::of(path, file)));
            }
        }
        found
    }
}

async fn file_of(entry: &FileSystemFileEntry) -> Result<File, JsValue> {
    let file =
        Promise::new(&mut |done, failed| entry.file_with_callback_and_callback(&done, &failed));
    Ok(JsFuture::from(file).await?.unchecked_into())
}

async fn children(folder: &FileSystemDirectoryEntry) -> Result<Vec<FileSystemEntry>, JsValue> {
    let reader = folder.create_reader();
    let mut children = Vec::new();
    loop {
        let batch = Promise::new(&mut |done, failed| {
            if let Err(error) = reader.read_entries_with_callback_and_callback(&done, &failed) {
                let _ = failed.call1(&JsValue::NULL, &error);
            }
        });
        let batch: Array = JsFuture::from(batch).await?.unchecked_into();
        if batch.length() == 0 {
            return Ok(children);
        }
        children.extend(batch.iter().map(JsCast::unchecked_into));
    }
}

//! The stores in IndexedDB, and what each holds.
//!
//! Version 2 keeps a document as versioned text where version 1 kept a bare object, and gives a
//! label two more fields. Each record of version 1 is read as it is and replaced when next saved,
//! so no upgrade can fail halfway.

use idb::{
    Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Transaction,
    TransactionMode,
};
use js_sys::{Array, JSON};
use serde::{Deserialize, Serialize};
use termsift_project::{Document, FileError, ProjectId, Role, document_from_stored};
use wasm_bindgen::JsValue;

const DATABASE: &str = "termsift";
const VERSION: u32 = 2;
/// By id: a [`Label`].
const LABELS: &str = "labels";
/// By id: the text of a project file without documents.
const PROJECTS: &str = "projects";
/// By id, role and name: a document.
const DOCUMENTS: &str = "documents";

/// What the list of projects shows.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Label {
    pub(super) id: String,
    pub name: String,
    pub documents: usize,
    pub words: usize,
    /// Milliseconds since 1970.
    pub saved: f64,
    /// Counts the saves, so that a tab can tell that another has written.
    pub(super) revision: u32,
    /// The last of them that changed a document.
    #[serde(default)]
    pub(super) corpus_revision: u32,
    #[serde(default = "language_of_version_1")]
    pub language: String,
}

fn language_of_version_1() -> String {
    "en".into()
}

impl Label {
    pub(crate) fn id(&self) -> ProjectId {
        ProjectId::new(&self.id)
    }

    pub(super) fn read(record: JsValue) -> Result<Self, StorageError> {
        serde_json::from_str(&json(&record))
            .map_err(|error| StorageError::Refused(error.to_string()))
    }

    pub(super) fn record(&self) -> JsValue {
        let text = serde_json::to_string(self).expect("a label is plain data");
        JSON::parse(&text).expect("it is JSON")
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum StorageError {
    #[error("another tab has changed it")]
    Outdated,
    #[error("the browser's storage is full")]
    Full,
    #[error("the browser's storage refused ({0})")]
    Refused(String),
    #[error("{0}")]
    Unreadable(String),
}

impl StorageError {
    fn refused(cause: String) -> Self {
        if cause.contains("Quota") { Self::Full } else { Self::Refused(cause) }
    }
}

impl From<idb::Error> for StorageError {
    fn from(error: idb::Error) -> Self {
        Self::refused(error.to_string())
    }
}

impl From<FileError> for StorageError {
    fn from(error: FileError) -> Self {
        Self::Unreadable(error.to_string())
    }
}

pub(super) struct Stores {
    pub transaction: Transaction,
    pub labels: ObjectStore,
    pub projects: ObjectStore,
    pub documents: ObjectStore,
}

async fn database() -> Result<Database, idb::Error> {
    let mut request = Factory::new()?.open(DATABASE, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        // A store that could not be made fails the first transaction, which reports it.
        let Ok(database) = event.database() else { return };
        for name in [LABELS, PROJECTS, DOCUMENTS] {
            if !database.store_names().iter().any(|store| store == name) {
                let _ = database.create_object_store(name, ObjectStoreParams::new());
            }
        }
    });
    request.await
}

impl Stores {
    pub(super) async fn begin(mode: TransactionMode) -> Result<Self, StorageError> {
        let database = database().await?;
        let transaction = database.transaction(&[LABELS, PROJECTS, DOCUMENTS], mode)?;
        // It closes once the transaction is over, so no tab holds up a later release's upgrade.
        database.close();
        let [labels, projects, documents] =
            [LABELS, PROJECTS, DOCUMENTS].map(|name| transaction.object_store(name));
        Ok(Self { labels: labels?, projects: projects?, documents: documents?, transaction })
    }

    pub(super) async fn label(&self, id: &ProjectId) -> Result<Option<Label>, StorageError> {
        self.labels.get(key(id))?.await?.map(Label::read).transpose()
    }

    pub(super) async fn finish(self) -> Result<(), StorageError> {
        let transaction = self.labels.transaction();
        if self.transaction.await?.is_committed() {
            return Ok(());
        }
        let cause = transaction.error().map_or_else(|| "aborted".into(), |error| error.name());
        Err(StorageError::refused(cause))
    }
}

fn json(record: &JsValue) -> String {
    JSON::stringify(record).map(String::from).unwrap_or_default()
}

pub(super) fn read_document(record: JsValue) -> Result<Document, FileError> {
    document_from_stored(&record.as_string().unwrap_or_else(|| json(&record)))
}

pub(super) fn key(id: &ProjectId) -> JsValue {
    id.as_str().into()
}

pub(super) fn key_of(id: &ProjectId, document: &Document) -> JsValue {
    let role = match document.role {
        Role::Domain => "domain",
        Role::Contrast => "contrast",
    };
    Array::of3(&key(id), &role.into(), &document.name.as_str().into()).into()
}

/// An array sorts after every string, so this holds each key that starts with the id.
pub(super) fn documents_of(id: &ProjectId) -> Result<KeyRange, idb::Error> {
    KeyRange::bound(&Array::of1(&key(id)), &Array::of2(&key(id), &Array::new()), None, None)
}

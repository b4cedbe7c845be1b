//! The projects in IndexedDB. Documents are stored apart, so that a verdict does not rewrite the corpus.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use idb::{
    Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Transaction,
    TransactionMode,
};
use js_sys::Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use termsift_project::{
    Document, Project, ProjectId, document_from_stored, document_to_stored, from_file, to_file,
};
use wasm_bindgen::JsValue;

use crate::state::Open;

const DATABASE: &str = "termsift";
const VERSION: u32 = 1;
/// By id: a [`Label`].
const LABELS: &str = "labels";
/// By id: the text of a project file without documents.
const PROJECTS: &str = "projects";
/// By id, role and name: a [`Document`].
const DOCUMENTS: &str = "documents";

/// The bytes of text that are written before the page gets a turn.
const PORTION: usize = 300_000;

/// What the list of projects shows.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Label {
    pub id: String,
    pub name: String,
    pub documents: usize,
    pub words: usize,
    /// Milliseconds since 1970.
    pub saved: f64,
    /// Counts the saves, so that a tab can tell that another has written.
    revision: u32,
}

pub(crate) enum Refusal {
    /// Another tab has saved this project since this one read it.
    Outdated,
    Storage(String),
}

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Storage(error.to_string())
    }
}

impl Refusal {
    pub(crate) fn cause(self) -> String {
        match self {
            Self::Outdated => "another tab has changed it".into(),
            Self::Storage(cause) if cause.contains("Quota") => {
                "the browser's storage is full".into()
            }
            Self::Storage(cause) => format!("the browser's storage refused ({cause})"),
        }
    }
}

/// A revision, and the project at that revision.
type Seen = (u32, Rc<Project>);

thread_local! {
    /// The revision and content of each project as this tab last read or wrote it.
    static SEEN: RefCell<HashMap<ProjectId, Seen>> = RefCell::default();
}

fn seen(id: &ProjectId) -> Option<Seen> {
    SEEN.with_borrow(|seen| seen.get(id).cloned())
}

/// Only the project in hand keeps its content here, or every one ever opened would stay in memory.
fn remember(open: &Open, revision: u32) {
    SEEN.with_borrow_mut(|seen| {
        seen.values_mut().for_each(|(_, project)| *project = Rc::default());
        seen.insert(open.id.clone(), (revision, open.project.clone()));
    });
}

struct Stores {
    transaction: Transaction,
    labels: ObjectStore,
    projects: ObjectStore,
    documents: ObjectStore,
}

async fn database() -> Result<Database, idb::Error> {
    let mut request = Factory::new()?.open(DATABASE, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        // A store that could not be made fails the first transaction, which reports it.
        for name in [LABELS, PROJECTS, DOCUMENTS] {
            let _ = event
                .database()
                .and_then(|database| database.create_object_store(name, ObjectStoreParams::new()));
        }
    });
    request.await
}

impl Stores {
    async fn begin(mode: TransactionMode) -> Result<Self, Refusal> {
        let database = database().await?;
        let transaction = database.transaction(&[LABELS, PROJECTS, DOCUMENTS], mode)?;
        // It closes once the transaction is over, so no tab holds up a later release's upgrade.
        database.close();
        let [labels, projects, documents] =
            [LABELS, PROJECTS, DOCUMENTS].map(|name| transaction.object_store(name));
        Ok(Self { labels: labels?, projects: projects?, documents: documents?, transaction })
    }

    async fn label(&self, id: &str) -> Result<Option<Label>, Refusal> {
        self.labels.get(JsValue::from(id))?.await?.map(stored).transpose()
    }

    async fn finish(self) -> Result<(), Refusal> {
        let transaction = self.labels.transaction();
        if self.transaction.await?.is_committed() {
            return Ok(());
        }
        Err(Refusal::Storage(
            transaction.error().map_or_else(|| "aborted".into(), |error| error.name()),
        ))
    }
}

fn stored<T: DeserializeOwned>(value: JsValue) -> Result<T, Refusal> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// Version 1 stored an object, and later ones store its text.
fn document(value: &JsValue) -> Result<Rc<Document>, Refusal> {
    let text = value.as_string().or_else(|| js_sys::JSON::stringify(value).ok()?.as_string());
    Ok(Rc::new(document_from_stored(&text.unwrap_or_default())?))
}

fn key_of(id: &str, document: &Document) -> JsValue {
    Array::of3(&id.into(), &encode(&document.role), &document.name.as_str().into()).into()
}

/// An array sorts after every string, so this holds each key that starts with the id.
fn documents_of(id: &str) -> Result<KeyRange, idb::Error> {
    KeyRange::bound(&Array::of1(&id.into()), &Array::of2(&id.into(), &Array::new()), None, None)
}

/// The newest first.
pub(crate) async fn list() -> Result<Vec<Label>, Refusal> {
    let stores = Stores::begin(TransactionMode::ReadOnly).await?;
    let mut labels = stores
        .labels
        .get_all(None, None)?
        .await?
        .into_iter()
        .map(stored)
        .collect::<Result<Vec<Label>, _>>()?;
    labels.sort_by(|a, b| b.saved.total_cmp(&a.saved));
    Ok(labels)
}

/// Reads a project without taking it in hand.
pub(crate) async fn peek(id: &str) -> Result<Option<(u32, Project)>, Refusal> {
    let stores = Stores::begin(TransactionMode::ReadOnly).await?;
    let Some(label) = stores.label(id).await? else { return Ok(None) };
    let file = stores.projects.get(JsValue::from(id))?.await?.and_then(|file| file.as_string());
    let mut project = from_file(&file.unwrap_or_default())?;
    let documents = stores.documents.get_all(Some(documents_of(id)?.into()), None)?.await?;
    let mut documents = documents.iter().map(document).collect::<Result<Vec<_>, _>>()?;
    documents.sort_by(|a, b| a.name.cmp(&b.name));
    project.documents = Rc::new(documents);
    Ok(Some((label.revision, project)))
}

pub(crate) async fn load(id: &ProjectId) -> Result<Option<Open>, Refusal> {
    let Some((revision, project)) = peek(id.as_str()).await? else { return Ok(None) };
    let open = Open::with_work(id.clone(), project);
    remember(&open, revision);
    Ok(Some(open))
}

/// Writes what has changed, in one transaction.
pub(crate) async fn save(open: &Open) -> Result<(), Refusal> {
    let (id, project) = (open.id.as_str(), &*open.project);
    let (revision, before) = seen(&open.id).unwrap_or_default();
    if revision > 0 && project.same_work_as(&before) && project.settings == before.settings {
        return Ok(());
    }
    let stores = Stores::begin(TransactionMode::ReadWrite).await?;
    let before = match stores.label(id).await? {
        Some(label) if label.revision != revision => return Err(Refusal::Outdated),
        Some(_) => before,
        None => Rc::default(),
    };
    if let Err(error) = write(&stores, open, &before, revision + 1).await {
        let _ = stores.transaction.abort();
        return Err(error.into());
    }
    stores.finish().await?;
    remember(open, revision + 1);
    Ok(())
}

async fn write(
    stores: &Stores,
    Open { id, project, .. }: &Open,
    before: &Project,
    revision: u32,
) -> Result<(), idb::Error> {
    let id = id.as_str();
    let key = JsValue::from(id);
    if before.documents.is_empty() {
        stores.documents.delete(documents_of(id)?)?;
    }
    for document in before.documents_beyond(project) {
        stores.documents.delete(key_of(id, document))?;
    }
    let mut written = 0;
    for document in project.documents_beyond(before) {
        let request = stores
            .documents
            .put(&document_to_stored(document).into(), Some(&key_of(id, document)))?;
        written += document.text.len();
        if written > PORTION {
            written = 0;
            request.await?;
        }
    }
    let rest = Project { documents: Rc::default(), ..Project::clone(project) };
    stores.projects.put(&to_file(&rest).into(), Some(&key))?;
    let (documents, words) =
        (project.documents.len(), project.documents.iter().map(|document| document.words).sum());
    let label = Label {
        id: id.to_string(),
        name: project.name.clone(),
        documents,
        words,
        saved: js_sys::Date::now(),
        revision,
    };
    stores.labels.put(&encode(&label), Some(&key)).map(drop)
}

pub(crate) async fn delete(id: &str) -> Result<(), Refusal> {
    let stores = Stores::begin(TransactionMode::ReadWrite).await?;
    stores.labels.delete(JsValue::from(id))?;
    stores.projects.delete(JsValue::from(id))?;
    stores.documents.delete(documents_of(id)?)?;
    stores.finish().await
}

fn encode<T: Serialize>(value: &T) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("it is plain data")
}

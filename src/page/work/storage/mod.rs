//! The projects in IndexedDB. Documents are stored apart, so that a verdict does not rewrite the corpus.
//!
//! A request that is dropped halfway throws when IndexedDB answers it, so each job runs to its end.

mod database;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

pub(crate) use database::{Label, StorageError};
use database::{Stores, documents_of, key, key_of, read_document};
use idb::TransactionMode;
use termsift_project::{Document, Project, ProjectId, document_to_stored, from_file, to_file};

use super::task::uninterrupted;
use super::unstored;
use crate::state::Open;

/// The bytes of text that are written before the page gets a turn.
const PORTION: usize = 300_000;

pub(crate) struct StoredProject {
    pub label: Label,
    pub project: Project,
}

/// A project as this tab last read or wrote it.
#[derive(Clone)]
struct Snapshot {
    label: Label,
    /// Only the project in hand has it, or every one ever opened would stay in memory.
    project: Option<Rc<Project>>,
}

thread_local! {
    static SNAPSHOTS: RefCell<HashMap<ProjectId, Snapshot>> = RefCell::default();
}

fn snapshot(id: &ProjectId) -> Option<Snapshot> {
    SNAPSHOTS.with_borrow(|snapshots| snapshots.get(id).cloned())
}

fn remember(open: &Open, label: Label) {
    SNAPSHOTS.with_borrow_mut(|snapshots| {
        snapshots.values_mut().for_each(|snapshot| snapshot.project = None);
        snapshots.insert(open.id.clone(), Snapshot { label, project: Some(open.project.clone()) });
    });
}

fn is_same(project: &Project, other: &Project) -> bool {
    project.same_work_as(other) && project.settings == other.settings
}

/// The newest first.
pub(crate) async fn list() -> Result<Vec<Label>, StorageError> {
    uninterrupted(read_labels()).await
}

async fn read_labels() -> Result<Vec<Label>, StorageError> {
    let stores = Stores::begin(TransactionMode::ReadOnly).await?;
    let records = stores.labels.get_all(None, None)?.await?;
    let mut labels = records.into_iter().map(Label::read).collect::<Result<Vec<_>, _>>()?;
    labels.sort_by(|a, b| b.saved.total_cmp(&a.saved));
    Ok(labels)
}

/// `in_hand` is this tab's state of it, whose documents serve again if no tab has changed them.
pub(super) async fn read(
    id: &ProjectId,
    in_hand: Option<Rc<Project>>,
) -> Result<Option<StoredProject>, StorageError> {
    let id = id.clone();
    uninterrupted(async move { read_project(&id, in_hand).await }).await
}

async fn read_project(
    id: &ProjectId,
    in_hand: Option<Rc<Project>>,
) -> Result<Option<StoredProject>, StorageError> {
    let stores = Stores::begin(TransactionMode::ReadOnly).await?;
    let Some(label) = stores.label(id).await? else { return Ok(None) };
    let file = stores.projects.get(key(id))?.await?.and_then(|file| file.as_string());
    let mut project = from_file(&file.unwrap_or_default())?;
    let is_same_corpus =
        snapshot(id).is_some_and(|known| known.label.corpus_revision == label.corpus_revision);
    project.documents = match in_hand.filter(|_| is_same_corpus) {
        Some(in_hand) => in_hand.documents.clone(),
        None => {
            let records = stores.documents.get_all(Some(documents_of(id)?.into()), None)?.await?;
            let documents = records.into_iter().map(|record| read_document(record).map(Rc::new));
            let mut documents = documents.collect::<Result<Vec<Rc<Document>>, _>>()?;
            documents.sort_by(|a, b| a.name.cmp(&b.name));
            Rc::new(documents)
        }
    };
    Ok(Some(StoredProject { label, project }))
}

/// Later saves of it write only what differs from this.
pub(super) fn take_in_hand(StoredProject { label, project }: StoredProject) -> Open {
    let open = Open::with_work(label.id(), project);
    remember(&open, label);
    open
}

/// Whether another tab has saved `stored` since, and `open` holds nothing that it lacks.
pub(super) fn supersedes(stored: &StoredProject, open: &Open) -> bool {
    match snapshot(&open.id) {
        Some(Snapshot { label, project }) => {
            label.revision != stored.label.revision
                && project.is_some_and(|saved| is_same(&saved, &open.project))
        }
        None => open.untouched.is_some(),
    }
}

/// Writes what has changed, in one transaction, and says whether anything had.
pub(super) async fn save(open: &Open) -> Result<bool, StorageError> {
    let (known, before) = snapshot(&open.id).map(|known| (known.label, known.project)).unzip();
    let before = before.flatten();
    if before.as_ref().is_some_and(|before| is_same(before, &open.project)) {
        return Ok(false);
    }
    let stores = Stores::begin(TransactionMode::ReadWrite).await?;
    let stored = stores.label(&open.id).await?;
    let revision = known.map_or(0, |known| known.revision);
    if stored.as_ref().is_some_and(|stored| stored.revision != revision) {
        return Err(StorageError::Outdated);
    }
    let (project, before) = (&*open.project, before.filter(|_| stored.is_some()));
    let is_same_corpus =
        before.as_ref().is_some_and(|before| Rc::ptr_eq(&before.documents, &project.documents));
    let label = Label {
        id: open.id.as_str().into(),
        name: project.name.clone(),
        documents: project.documents.len(),
        words: project.words(),
        saved: js_sys::Date::now(),
        revision: revision + 1,
        corpus_revision: stored
            .filter(|_| is_same_corpus)
            .map_or(revision + 1, |old| old.corpus_revision),
        language: project.language().into(),
    };
    if let Err(error) = write(&stores, open, &before.unwrap_or_default(), &label).await {
        let _ = stores.transaction.abort();
        return Err(error.into());
    }
    stores.finish().await?;
    remember(open, label);
    Ok(true)
}

async fn write(
    stores: &Stores,
    Open { id, project, .. }: &Open,
    before: &Project,
    label: &Label,
) -> Result<(), idb::Error> {
    if before.documents.is_empty() {
        stores.documents.delete(documents_of(id)?)?;
    }
    for document in before.documents_beyond(project) {
        stores.documents.delete(key_of(id, document))?;
    }
    let mut written = 0;
    for document in project.documents_beyond(before) {
        let record = document_to_stored(document);
        written += record.len();
        let request = stores.documents.put(&record.into(), Some(&key_of(id, document)))?;
        if written > PORTION {
            written = 0;
            request.await?;
        }
    }
    let rest = Project { documents: Rc::default(), ..Project::clone(project) };
    stores.projects.put(&to_file(&rest).into(), Some(&key(id)))?;
    stores.labels.put(&label.record(), Some(&key(id))).map(drop)
}

pub(super) async fn delete(id: &ProjectId) -> Result<(), StorageError> {
    let id = id.clone();
    uninterrupted(async move { delete_project(&id).await }).await
}

async fn delete_project(id: &ProjectId) -> Result<(), StorageError> {
    let stores = Stores::begin(TransactionMode::ReadWrite).await?;
    stores.labels.delete(key(id))?;
    stores.projects.delete(key(id))?;
    stores.documents.delete(documents_of(id)?)?;
    stores.finish().await?;
    SNAPSHOTS.with_borrow_mut(|snapshots| snapshots.remove(id));
    unstored::forget(id);
    Ok(())
}

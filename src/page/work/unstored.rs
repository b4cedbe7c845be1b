//! What is remembered of projects outside IndexedDB, where it can be written at once.

use js_sys::Date;
use termsift_project::{Address, Project, ProjectId, from_file, to_file};
use termsift_rank::Settings;

use crate::browser::preferences::{self, Lifetime};
use crate::state::Open;

const LAST_PROJECT: &str = "project";

pub(super) fn last_project() -> Option<ProjectId> {
    preferences::get(LAST_PROJECT).map(|id| ProjectId::new(&id))
}

pub(super) fn set_last_project(id: &ProjectId) {
    preferences::set(LAST_PROJECT, id.as_str());
}

fn settings_entry(id: &ProjectId) -> String {
    format!("settings.{}", id.as_str())
}

/// A project that holds no work is not stored, but this tab remembers its settings.
pub(super) fn keep_settings(open: &Open) {
    let address = Address { settings: open.project.settings.clone(), ..Address::default() };
    preferences::set_for(Lifetime::Tab, &settings_entry(&open.id), &address.fragment());
}

pub(super) fn settings(id: &ProjectId) -> Option<Settings> {
    Some(Address::parse(&preferences::get(&settings_entry(id))?).0.settings)
}

fn changes_entry(id: &ProjectId) -> String {
    format!("unsaved.{}", id.as_str())
}

/// For a page that is closing, and cannot wait for IndexedDB. The entry is the time, a space,
/// and a project file without its documents.
pub(super) fn keep_last_changes(open: &Open) {
    let rest = Project { documents: Default::default(), ..Project::clone(&open.project) };
    let entry = format!("{} {}", Date::now(), to_file(&rest));
    preferences::set_for(Lifetime::Browser, &changes_entry(&open.id), &entry);
}

/// Brings back what a closing page kept, unless the project was saved after that.
pub(super) fn with_last_changes(mut open: Open, saved: f64) -> Open {
    let kept = preferences::get(&changes_entry(&open.id)).and_then(|entry| {
        let (time, file) = entry.split_once(' ')?;
        from_file(file).ok().filter(|_| time.parse().is_ok_and(|time: f64| time >= saved))
    });
    if let Some(kept) = kept {
        open.edit(|project| *project = Project { documents: project.documents.clone(), ..kept });
    }
    open
}

/// Once the project is stored, or deleted.
pub(super) fn forget(id: &ProjectId) {
    preferences::remove(&settings_entry(id));
    preferences::remove(&changes_entry(id));
}

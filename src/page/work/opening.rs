//! Finds a project: in storage, on this site, or in what this tab remembers.

use termsift_project::{Project, ProjectId};
use termsift_rank::Settings;

use super::site::{self, SiteError};
use super::storage::{self, StorageError};
use super::{pool, unstored};
use crate::state::{Action, Dispatch, Open, Progress, SAMPLE};

#[derive(Debug, thiserror::Error)]
enum OpenError {
    #[error(transparent)]
    Site(#[from] SiteError),
    #[error("Your project could not be opened: {0}")]
    Storage(#[from] StorageError),
}

/// With no id, the project used last. If none is open yet, the sample stands in for one that fails.
pub(super) async fn open_project(
    id: Option<ProjectId>,
    settings: &Option<Settings>,
    has_project: bool,
    dispatch: &Dispatch,
) {
    dispatch.send(Action::Progress(Progress::unmeasured("Opening the corpus")));
    pool::warm_up();
    let fallback = (!has_project).then(|| ProjectId::site(SAMPLE));
    for wanted in id.clone().or_else(unstored::last_project).into_iter().chain(fallback) {
        let opening = match find(&wanted, dispatch).await {
            Ok(Some(open)) => Action::Open(open),
            Ok(None) if id.is_some() => Action::Absent(wanted),
            Ok(None) => continue,
            Err(error) => {
                dispatch.error(error);
                continue;
            }
        };
        dispatch.send(opening);
        return settings.iter().for_each(|own| dispatch.send(Action::LinkSettings(own.clone())));
    }
    if !has_project {
        dispatch.send(Action::Open(Open::blank()));
    }
}

async fn find(id: &ProjectId, dispatch: &Dispatch) -> Result<Option<Open>, OpenError> {
    let settings = unstored::settings(id);
    let project = match (storage::read(id, None).await, id.site_path()) {
        (Ok(Some(stored)), _) => {
            let saved = stored.label.saved;
            return Ok(Some(unstored::with_last_changes(storage::take_in_hand(stored), saved)));
        }
        (_, Some(path)) => {
            site::fetch(path, &|progress| dispatch.send(Action::Progress(progress))).await?
        }
        (Ok(None), None) if settings.is_some() => Project::default(),
        (Ok(None), None) => return Ok(None),
        (Err(error), None) => return Err(error.into()),
    };
    let mut open = Open::without_work(id.clone(), project);
    if let Some(settings) = settings {
        open.edit(|project| project.settings = settings);
    }
    Ok(Some(unstored::with_last_changes(open, 0.0)))
}

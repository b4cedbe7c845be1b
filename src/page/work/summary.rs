//! Tables 1 to 3 of a corpus other than the open one, from an engine that lives only that long.

use std::rc::Rc;

use termsift_app::engine::rankings::{GetOverview, GetStatistics};
use termsift_app::jobs::file::InputFile;
use termsift_project::{LimitError, Project, ProjectId, Role};
use termsift_rank::{Size, Statistics};
use termsift_read::ReadOptions;

use super::follower::{AnalysisError, Follower};
use super::intake::read_files;
use super::site::{self, SiteError};
use super::storage;
use crate::state::Progress;
use crate::wording::language_name;

/// Where another corpus comes from.
#[derive(Clone, PartialEq)]
pub(crate) enum Origin {
    Project(ProjectId),
    Files(Vec<InputFile>),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SummaryError {
    #[error("That project could not be read from this browser")]
    NotStored,
    #[error(transparent)]
    Site(#[from] SiteError),
    #[error(transparent)]
    Limit(#[from] LimitError),
    #[error(transparent)]
    Analysis(#[from] AnalysisError),
    #[error("{0}")]
    NoCandidates(String),
}

/// Its name and its domain documents, and a line on each file that was left out.
pub(crate) async fn corpus(
    origin: &Origin,
    report: &dyn Fn(Progress),
) -> Result<(Project, Vec<String>), SummaryError> {
    match origin {
        Origin::Project(id) => match (storage::read(id, None).await, id.site_path()) {
            (Ok(Some(stored)), _) => Ok((stored.project, Vec::new())),
            (_, Some(path)) => Ok((site::fetch(path, report).await?, Vec::new())),
            _ => Err(SummaryError::NotStored),
        },
        Origin::Files(files) => {
            let intake = read_files(files, Role::Domain, &ReadOptions::default(), report).await?;
            let mut left_out: Vec<_> =
                intake.unread.iter().map(|unread| unread.failure.to_string()).collect();
            let documents = intake.into_documents();
            let mut project = Project { name: Project::name_for(&documents), ..Project::default() };
            let foreign = project.add(documents)?.set_aside;
            let language = language_name(project.language());
            left_out.extend(
                foreign.iter().map(|other| format!("{}: it is not in {language}", other.name)),
            );
            Ok((project, left_out))
        }
    }
}

/// Scores the domain of `other` with the settings of `like` and, in one language, its contrast.
pub(crate) async fn tables(
    other: &Project,
    like: &Project,
    query: GetStatistics,
    report: &dyn Fn(Progress),
) -> Result<(Size, Statistics), SummaryError> {
    let documents = other.documents_in(Role::Domain).chain(like.documents_in(Role::Contrast));
    let mut project = Project {
        documents: Rc::new(documents.cloned().collect()),
        settings: like.settings.clone(),
        language: other.language.clone(),
        ..Project::default()
    };
    if other.language() != like.language() {
        project.remove(|document| document.role == Role::Contrast);
    }
    let follower = Follower::new(|| ());
    follower.follow(&Rc::new(project), report).await?;
    let answers =
        futures::future::try_join(follower.engine.ask(&GetOverview), follower.engine.ask(&query));
    let (overview, statistics) = answers.await.map_err(|_| AnalysisError::Died)?;
    let why_empty = || SummaryError::NoCandidates(overview.why_empty.clone().unwrap_or_default());
    Ok((overview.sizes.domain, statistics.ok_or_else(why_empty)?))
}

//! Tables 1 to 3 of a corpus other than the open one, from an engine that lives only that long.

use std::rc::Rc;

use termsift_app::engine::rankings::{GetOverview, GetStatistics};
use termsift_app::jobs::file::InputFile;
use termsift_project::{Project, ProjectId, Role};
use termsift_rank::{Size, Statistics};
use termsift_read::ReadOptions;

use super::analysis::Follower;
use super::intake::read_files;
use super::{site, storage};
use crate::state::Progress;

/// Where another corpus comes from.
#[derive(Clone, PartialEq)]
pub(crate) enum Origin {
    Project(ProjectId),
    Files(Vec<InputFile>),
}

/// Its name and its domain documents, and what could not be read.
pub(crate) async fn corpus(
    origin: &Origin,
    report: &dyn Fn(Progress),
) -> Result<(Project, Vec<String>), String> {
    match origin {
        Origin::Project(id) => match (storage::peek(id.as_str()).await, id.site_path()) {
            (Ok(Some((_, project))), _) => Ok((project, Vec::new())),
            (_, Some(path)) => Ok((site::fetch(path, report).await?, Vec::new())),
            _ => Err("That project could not be read from this browser.".into()),
        },
        Origin::Files(files) => {
            let haul = read_files(files, Role::Domain, &ReadOptions::default(), report).await?;
            let mut project =
                Project { name: Project::name_for(&haul.documents), ..Project::default() };
            project.add(haul.documents).map_err(|error| error.to_string())?;
            Ok((project, haul.unread.iter().map(|unread| unread.failure.to_string()).collect()))
        }
    }
}

/// Scores the domain of `other` with the settings and the contrast of `like`.
pub(crate) async fn tables(
    other: &Project,
    like: &Project,
    query: GetStatistics,
    report: &dyn Fn(Progress),
) -> Result<(Size, Statistics), String> {
    let documents = other
        .documents_in(Role::Domain)
        .chain(like.documents_in(Role::Contrast))
        .cloned()
        .collect();
    let project = Project {
        documents: Rc::new(documents),
        settings: like.settings.clone(),
        ..Project::default()
    };
    let follower = Follower::new(|| ());
    follower.follow(&Rc::new(project), report).await?;
    let answers =
        futures::future::try_join(follower.engine.ask(&GetOverview), follower.engine.ask(&query))
            .await;
    let (overview, statistics) =
        answers.map_err(|_| "The worker stopped, perhaps for lack of memory.")?;
    Ok((overview.sizes.domain, statistics.ok_or(overview.why_empty.unwrap_or_default())?))
}

//! Projects from this site: a project file, a list of documents, or one document or archive.

use futures::future::try_join_all;
use serde::Deserialize;
use termsift_app::jobs::file::InputFile;
use termsift_project::{Document, GoldList, LimitError, Project, Role, check_limits, from_file};
use termsift_read::{Failure, ReadOptions};

use super::intake::{read_files, read_list};
use crate::browser::fetch::{on_this_site, site_file, text_of};
use crate::state::{Progress, SAMPLE_GOLD};

pub(crate) const PROJECT_EXTENSION: &str = ".termsift";

/// Its paths are read from its own address.
#[derive(Default, Deserialize)]
struct CorpusList {
    #[serde(default)]
    name: String,
    documents: Vec<String>,
    #[serde(default)]
    contrast: Vec<String>,
    gold: Option<String>,
    /// Without one it is detected.
    language: Option<String>,
    /// A user's own documents take its place.
    #[serde(default)]
    sample: bool,
    #[serde(skip)]
    address: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SiteError {
    #[error("{0} is on another site, and a link can only name a corpus on this one")]
    OtherSite(String),
    #[error("{0} is not a list of documents: {1}")]
    NotAList(String, serde_json::Error),
    #[error(transparent)]
    File(#[from] Failure),
    #[error(transparent)]
    Limit(#[from] LimitError),
}

pub(super) async fn project_in(file: &InputFile) -> Result<Project, Failure> {
    from_file(&text_of(file).await?).map_err(|error| Failure::new(&file.path, error.to_string()))
}

/// Gives the file the last part of its path as its name.
async fn get(path: &str, base: Option<&str>) -> Result<InputFile, SiteError> {
    let url = on_this_site(path, base).ok_or_else(|| SiteError::OtherSite(path.into()))?;
    let file = site_file(&url).await.map_err(|failure| Failure { name: path.into(), ..failure })?;
    Ok(InputFile { path: path.rsplit('/').next().unwrap_or(path).into(), ..file })
}

impl CorpusList {
    async fn at(path: &str) -> Result<Self, SiteError> {
        if !path.to_lowercase().ends_with(".json") {
            return Ok(Self { documents: vec![path.into()], ..Self::default() });
        }
        let list = serde_json::from_str(&text_of(&get(path, None).await?).await?);
        let list = list.map_err(|error| SiteError::NotAList(path.into(), error))?;
        Ok(Self { address: on_this_site(path, None), ..list })
    }

    async fn gold(&self, language: &str) -> Result<Option<GoldList>, SiteError> {
        let Some(path) = &self.gold else { return Ok(None) };
        let file = get(path, self.address.as_deref()).await?;
        let terms = read_list(&file, language).await?;
        Ok(Some(GoldList { name: if self.sample { SAMPLE_GOLD.into() } else { file.path }, terms }))
    }
}

/// The gold list that the site gives with a corpus.
pub(crate) async fn gold(path: &str, language: &str) -> Result<Option<GoldList>, SiteError> {
    CorpusList::at(path).await?.gold(language).await
}

pub(crate) async fn fetch(path: &str, report: &dyn Fn(Progress)) -> Result<Project, SiteError> {
    if path.to_lowercase().ends_with(PROJECT_EXTENSION) {
        let project = project_in(&get(path, None).await?).await?;
        return Ok(Project { is_sample: false, ..project });
    }
    let list = CorpusList::at(path).await?;
    check_limits(list.documents.len() + list.contrast.len(), 0)?;
    let mut project = Project {
        name: if list.name.is_empty() { path.into() } else { list.name.clone() },
        is_sample: list.sample,
        language: list.language.clone(),
        ..Project::default()
    };
    let options = ReadOptions { language: list.language.clone(), ..ReadOptions::default() };
    for (role, paths) in [(Role::Domain, &list.documents), (Role::Contrast, &list.contrast)] {
        let files =
            try_join_all(paths.iter().map(|path| get(path, list.address.as_deref()))).await?;
        let intake = read_files(&files, role, &options, report).await?;
        if let Some(unread) = intake.unread.first() {
            return Err(unread.failure.clone().into());
        }
        // Whoever made the list meant every document in it.
        let foreign = project.add(intake.into_documents())?.set_aside;
        project
            .add(foreign.into_iter().map(|other| Document { language: None, ..other }).collect())?;
    }
    project.gold = list.gold(project.language()).await?.map(Into::into);
    Ok(project)
}

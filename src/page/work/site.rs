//! Projects from this site: a project file, a list of documents, or one document or archive.

use futures::future::try_join_all;
use serde::Deserialize;
use termsift_app::jobs::file::InputFile;
use termsift_project::{GoldList, Project, Role, check_limits, from_file};
use termsift_read::{Failure, ReadOptions};

use super::intake::read_files;
use super::pool;
use crate::browser::fetch::{on_this_site, site_file, text_of};
use crate::state::Progress;

pub(crate) const PROJECT_EXTENSION: &str = ".termsift";

/// Its paths are read from its own address.
#[derive(Default, Deserialize)]
struct Manifest {
    #[serde(default)]
    name: String,
    documents: Vec<String>,
    #[serde(default)]
    contrast: Vec<String>,
    gold: Option<String>,
    /// A user's own documents take its place.
    #[serde(default)]
    sample: bool,
}

pub(super) fn is_project_file(path: &str) -> bool {
    path.to_lowercase().ends_with(PROJECT_EXTENSION)
}

pub(crate) async fn project_in(file: &InputFile) -> Result<Project, Failure> {
    termsift_read::limits::check_size(&file.path, file.blob.size() as u64)?;
    from_file(&text_of(file).await?).map_err(|error| Failure::new(&file.path, error.to_string()))
}

/// Gives the file the last part of its path as its name.
async fn get(path: &str, base: Option<&str>) -> Result<InputFile, String> {
    let url = on_this_site(path, base).ok_or_else(|| {
        format!("{path} is on another site, and a link can only name a corpus on this one.")
    })?;
    let file = site_file(&url).await.map_err(|failure| format!("{path}: {}.", failure.cause))?;
    Ok(InputFile { path: path.rsplit('/').next().unwrap_or(path).into(), ..file })
}

pub(crate) async fn fetch(path: &str, report: &dyn Fn(Progress)) -> Result<Project, String> {
    let told = |failure: Failure| format!("{failure}.");
    if is_project_file(path) {
        return project_in(&get(path, None).await?).await.map_err(told);
    }
    let (manifest, base) = if path.to_lowercase().ends_with(".json") {
        let text = text_of(&get(path, None).await?).await.map_err(told)?;
        let manifest = serde_json::from_str(&text)
            .map_err(|error| format!("{path} is not a list of documents: {error}."))?;
        (manifest, on_this_site(path, None))
    } else {
        (Manifest { documents: vec![path.into()], ..Manifest::default() }, None)
    };
    check_limits(manifest.documents.len() + manifest.contrast.len(), 0)
        .map_err(|error| error.to_string())?;

    let name = if manifest.name.is_empty() { path.into() } else { manifest.name };
    let mut project = Project { name, is_sample: manifest.sample, ..Project::default() };
    for (role, paths) in [(Role::Domain, &manifest.documents), (Role::Contrast, &manifest.contrast)]
    {
        let files = try_join_all(paths.iter().map(|path| get(path, base.as_deref()))).await?;
        let haul = read_files(&files, role, &ReadOptions::default(), report).await?;
        if let Some(unread) = haul.unread.into_iter().next() {
            return Err(told(unread.failure));
        }
        project.add(haul.documents).map_err(|error| error.to_string())?;
    }
    if let Some(path) = manifest.gold {
        let file = get(&path, base.as_deref()).await?;
        let name = file.path.clone();
        project.gold =
            Some(GoldList { name, terms: pool::read_list(file).await.map_err(told)? }.into());
    }
    Ok(project)
}

//! Takes what is delivered, one thing at a time: files for the corpus, or a project to open.

use termsift_app::jobs::file::InputFile;
use termsift_project::{Project, ProjectId, Role};
use termsift_rank::Settings;
use termsift_read::ReadOptions;
use yew::prelude::*;

use super::autosave::{LAST_PROJECT, settings_in_tab};
use super::intake::{Haul, read_files};
use super::task::until_cleanup;
use super::{pool, site, storage};
use crate::browser::preferences;
use crate::state::{
    Action, Delivery, Dispatch, Notice, Open, Progress, SAMPLE, Same, use_dispatch, use_store,
};

const MOST_NAMED: usize = 5;

#[hook]
pub(super) fn use_deliveries() {
    let (state, dispatch) = (use_store(), use_dispatch());
    let has_project = !state.open.id.is_unset();
    // Storage is read only once it has every change, or Back could bring an older state.
    let next = state.deliveries.first().filter(|next| !next.is_project() || state.is_saved());
    use_effect_with(next.cloned().map(Same), move |delivery| {
        let delivery = delivery.clone();
        until_cleanup(async move {
            let Some(Same(delivery)) = delivery else { return };
            pool::warm_up();
            match &*delivery {
                Delivery::Files { files, role, options } => {
                    take_files(files, *role, options, &dispatch).await
                }
                Delivery::Project { id, settings } => {
                    open_project(id.clone(), settings, has_project, &dispatch).await
                }
            }
            dispatch.send(Action::Delivered);
        })
    });
}

async fn take_files(files: &[InputFile], role: Role, options: &ReadOptions, dispatch: &Dispatch) {
    let report = |progress| dispatch.send(Action::Progress(progress));
    if let [file] = files
        && site::is_project_file(&file.path)
    {
        report(Progress::unmeasured(format!("Opening {}", file.path)));
        return match site::project_in(file).await {
            Ok(project) => dispatch.send(Action::Open(Open::new(project))),
            Err(failure) => dispatch.error(format!("{failure}.")),
        };
    }
    match read_files(files, role, options, &report).await {
        Ok(haul) => announce(haul, role, dispatch),
        Err(reason) => dispatch.error(reason),
    }
}

fn announce(Haul { documents, unread, left_out, .. }: Haul, role: Role, dispatch: &Dispatch) {
    if documents.is_empty() && unread.is_empty() && left_out.is_empty() {
        dispatch.error("There was no file in what you gave.");
    }
    if !left_out.is_empty() {
        let more = left_out.len().saturating_sub(MOST_NAMED);
        let rest = if more > 0 { format!(" and {more} more") } else { String::new() };
        let names = left_out[..left_out.len() - more].join(", ");
        dispatch.send(Action::Notify(Notice::warning(format!(
            "Left out, as not documents: {names}{rest}."
        ))));
    }
    dispatch
        .send(Action::NotifyAll(unread.into_iter().map(|unread| unread.notice(role)).collect()));
    dispatch.send(Action::Add(documents));
}

async fn open_project(
    id: Option<ProjectId>,
    settings: &Option<Settings>,
    has_project: bool,
    dispatch: &Dispatch,
) {
    dispatch.send(Action::Progress(Progress::unmeasured("Opening the corpus")));
    let last = || preferences::get(LAST_PROJECT).map(|id| ProjectId::new(&id));
    let fallback = (!has_project).then(|| ProjectId::site(SAMPLE));
    for wanted in id.clone().or_else(last).into_iter().chain(fallback) {
        let opening = match find(&wanted, dispatch).await {
            Ok(Some(open)) => Action::Open(open),
            Ok(None) if id.is_some() => Action::Absent(wanted),
            Ok(None) => continue,
            Err(reason) => {
                dispatch.error(reason);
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

/// From storage or else, if it is a corpus of this site, from there.
async fn find(id: &ProjectId, dispatch: &Dispatch) -> Result<Option<Open>, String> {
    let settings = settings_in_tab(id);
    let project = match (storage::load(id).await, id.site_path()) {
        (Ok(Some(open)), _) => return Ok(Some(open)),
        (_, Some(path)) => {
            site::fetch(path, &|progress| dispatch.send(Action::Progress(progress))).await?
        }
        (Ok(None), None) if settings.is_some() => Project::default(),
        (Ok(None), None) => return Ok(None),
        (Err(refusal), None) => {
            return Err(format!("Your project could not be opened: {}.", refusal.cause()));
        }
    };
    let mut open = Open::without_work(id.clone(), project);
    if let Some(settings) = settings {
        open.edit(|project| project.settings = settings);
    }
    Ok(Some(open))
}

//! Takes what is delivered, one thing at a time: files for the corpus, or a project to open.

use termsift_app::jobs::file::InputFile;
use termsift_project::{Project, Role};
use termsift_rank::Settings;
use termsift_read::Options;
use yew::prelude::*;

use super::autosave::LAST_PROJECT;
use super::intake::{Haul, read_files};
use super::task::until_cleanup;
use super::{pool, shelf, site};
use crate::browser::preferences;
use crate::state::{
    Action, Delivery, Dispatch, Notice, Open, Progress, SAMPLE, Same, use_dispatch, use_store,
};

const MOST_NAMED: usize = 5;

#[hook]
pub(super) fn use_deliveries() {
    let (state, dispatch) = (use_store(), use_dispatch());
    let has_project = !state.open.id.is_empty();
    use_effect_with(state.deliveries.first().cloned().map(Same), move |delivery| {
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

async fn take_files(files: &[InputFile], role: Role, options: &Options, dispatch: &Dispatch) {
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
    id: Option<String>,
    settings: &Option<Settings>,
    has_project: bool,
    dispatch: &Dispatch,
) {
    dispatch.send(Action::Progress(Progress::unmeasured("Opening the corpus")));
    let sample = Open::id_of_site(SAMPLE);
    let wanted =
        id.clone().or_else(|| preferences::get(LAST_PROJECT)).unwrap_or_else(|| sample.clone());
    let found = match find(&wanted, settings, dispatch).await {
        Ok(Some(open)) => Ok(Some(open)),
        unopened => {
            match unopened {
                Err(reason) => dispatch.error(reason),
                _ if id.is_some() => dispatch.error("That project is no longer in this browser."),
                _ => {}
            }
            if has_project {
                return;
            }
            find(&sample, settings, dispatch).await
        }
    };
    let open = found.map_err(|reason| dispatch.error(reason)).ok().flatten();
    dispatch.send(Action::Open(open.unwrap_or_else(|| Open::new(Project::default()))));
}

/// From storage or else, if it is a corpus of this site, from there.
async fn find(
    id: &str,
    settings: &Option<Settings>,
    dispatch: &Dispatch,
) -> Result<Option<Open>, String> {
    let mut settings = settings.clone();
    let mut open = match (shelf::load(id).await, Open::site_of(id)) {
        (Ok(Some(open)), _) => open,
        (_, Some(path)) => {
            let project =
                site::fetch(path, &|progress| dispatch.send(Action::Progress(progress))).await?;
            // A project file brings its own settings, unless the link gives others.
            settings.take_if(|settings| *settings == Settings::default());
            let open = Open { id: id.into(), project: project.into() };
            shelf::note_fetched(&open);
            open
        }
        (Ok(None), None) => return Ok(None),
        (Err(refusal), None) => {
            return Err(format!("Your project could not be opened: {}.", refusal.cause()));
        }
    };
    if let Some(settings) = settings {
        open.project = Project { settings, ..Project::clone(&open.project) }.into();
    }
    Ok(Some(open))
}

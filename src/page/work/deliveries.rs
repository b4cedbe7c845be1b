//! Takes what is delivered, one thing at a time: files, or a project to open.

use termsift_app::jobs::file::InputFile;
use termsift_project::{GoldList, OwnFile, ProjectId, Role, counts_from_file};
use termsift_read::{Failure, ReadOptions};
use yew::prelude::*;

use super::intake::{Intake, read_files, read_list};
use super::opening::open_project;
use super::site::project_in;
use super::storage;
use super::task::until_cleanup;
use super::termbase::import_termbase;
use crate::browser::fetch::{own_kind, text_of};
use crate::state::{
    Action, Delivery, Destination, Dispatch, Notice, Open, Outcome, Progress, Purpose, Question,
    Remedy, Same, State, use_dispatch, use_store,
};
use crate::wording::some_of;

/// Among more files than this, the workers tell Termsift's own, and refuse them.
const MOST_RECOGNISED: usize = 50;

#[hook]
pub(super) fn use_deliveries() {
    let (state, dispatch) = (use_store(), use_dispatch());
    // Storage is read only once it has every change, or Back could bring an older state.
    let next = state.deliveries.first().filter(|next| !next.needs_storage() || state.is_saved());
    use_effect_with(next.cloned().map(Same), move |delivery| {
        let delivery = delivery.clone();
        until_cleanup(async move {
            let Some(Same(delivery)) = delivery else { return };
            match &*delivery {
                Delivery::Files { files, purpose, options } => {
                    take_files(files, *purpose, options, &state, &dispatch).await
                }
                Delivery::Project { id, settings } => {
                    open_project(id.clone(), settings, !state.open.id.is_unset(), &dispatch).await
                }
                // If the way back could not be opened, this is all that the user has.
                Delivery::Discard(id) if *id == state.open.id => {}
                Delivery::Discard(id) => discard(id, &dispatch).await,
            }
            dispatch.send(Action::Delivered);
        })
    });
}

async fn take_files(
    files: &[InputFile],
    purpose: Purpose,
    options: &ReadOptions,
    state: &State,
    dispatch: &Dispatch,
) {
    if files.is_empty() {
        return dispatch.error("There was no file in what you gave");
    }
    let project = state.project();
    let (mut projects, mut counts, mut others) = (Vec::new(), Vec::new(), Vec::new());
    let mut termbases = Vec::new();
    for file in files {
        let is_loose = files.len() <= MOST_RECOGNISED && !file.path.contains('/');
        match (if is_loose { own_kind(file).await } else { None }, purpose) {
            (Some(OwnFile::Project), _) => projects.push(file),
            (Some(OwnFile::Counts), _) | (_, Purpose::Counts) => counts.push(file),
            (_, Purpose::Project) => projects.push(file),
            (Some(OwnFile::Termbase), Purpose::Corpus(Role::Domain)) => {
                termbases.push(file.clone())
            }
            _ => others.push(file.clone()),
        }
    }
    for file in projects {
        dispatch.send(Action::Progress(Progress::unmeasured(format!("Opening {}", file.path))));
        report(project_in(file).await.map(Action::Import), dispatch);
    }
    for file in counts {
        report(counts_in(file).await, dispatch);
    }
    // An aligned file gives the side that the project is in.
    let language = match purpose {
        Purpose::Translations => project.target_language.clone(),
        _ => project.language.clone().filter(|_| !project.is_sample),
    };
    let options =
        ReadOptions { language: options.language.clone().or(language), ..options.clone() };
    if purpose == Purpose::GoldList {
        for file in others {
            report(gold_in(file, project.language()).await, dispatch);
        }
    } else if purpose == Purpose::Termbase {
        for file in others {
            import_termbase(file, project, dispatch).await;
        }
    } else if !others.is_empty() {
        take_documents(&others, purpose, &options, dispatch).await;
    }
    // In a turn of their own, since the files beside them may have started another project.
    if !termbases.is_empty() {
        dispatch.on_files_for(Purpose::Termbase).emit(termbases);
    }
}

fn report(result: Result<Action, Failure>, dispatch: &Dispatch) {
    dispatch.send(result.unwrap_or_else(|failure| Action::Notify(Notice::error(failure))));
}

async fn counts_in(file: &InputFile) -> Result<Action, Failure> {
    let counts = counts_from_file(&text_of(file).await?);
    let counts = counts.map_err(|error| Failure::new(&file.path, error.to_string()))?;
    Ok(Action::AddCounts(file.path.clone(), counts))
}

async fn gold_in(file: InputFile, language: &str) -> Result<Action, Failure> {
    let gold = GoldList { name: file.path.clone(), terms: read_list(&file, language).await? };
    Ok(Action::SetGold(gold, Some(Remedy::ReadAsDocument(file))))
}

async fn take_documents(
    files: &[InputFile],
    purpose: Purpose,
    options: &ReadOptions,
    dispatch: &Dispatch,
) {
    let role = if let Purpose::Corpus(role) = purpose { role } else { Role::Domain };
    let progress = |progress| dispatch.send(Action::Progress(progress));
    let Intake { mut documents, multilingual, unread, left_out, .. } =
        match read_files(files, role, options, &progress).await {
            Ok(intake) => intake,
            Err(limit) => return dispatch.error(limit),
        };
    if documents.is_empty() && multilingual.is_empty() && unread.is_empty() && left_out.is_empty() {
        dispatch.error("There was no document in what you gave");
    }
    let not_documents = (!left_out.is_empty())
        .then(|| Notice::warning(format!("Left out, as not documents: {}", some_of(&left_out))));
    let unread = unread.into_iter().map(|unread| unread.notice(purpose));
    dispatch.send(Action::NotifyAll(not_documents.into_iter().chain(unread).collect()));
    for (file, codes, document) in multilingual {
        match purpose {
            Purpose::Corpus(Role::Domain) => {
                dispatch.send(Action::Ask(Question::Languages { file, codes }))
            }
            _ => documents.push(document),
        }
    }
    dispatch.send(match purpose {
        Purpose::Translations => Action::AddTranslations(documents),
        _ => Action::Add(documents, Destination::Likeliest),
    });
}

async fn discard(id: &ProjectId, dispatch: &Dispatch) {
    let stored = storage::read(id, None).await.ok().flatten();
    match storage::delete(id).await {
        Ok(()) => dispatch.send(Action::Report(stored.map(|stored| {
            let text = format!("Deleted “{}”", stored.project.name);
            Outcome::new(text, [Remedy::Restore(Open::with_work(id.clone(), stored.project))])
        }))),
        Err(error) => dispatch.error(format!("The project could not be deleted: {error}")),
    }
}

//! Brings a termbase's concepts into the open project.

use termsift::internal::Edit;
use termsift_app::jobs::file::InputFile;
use termsift_app::jobs::office::ReadTermbase;
use termsift_project::Project;

use super::office::OfficeWorker;
use crate::state::{Action, Dispatch, Outcome, Progress};
use crate::wording::counted;

pub(super) async fn import_termbase(file: InputFile, project: &Project, dispatch: &Dispatch) {
    let (name, size) = (file.path.clone(), file.blob.size());
    dispatch.send(Action::Progress(Progress::unmeasured(format!("Reading {name}"))));
    let (language, target) = (project.language().into(), project.target_language.clone());
    let read = OfficeWorker::default().ask(&ReadTermbase { file, language, target }, size).await;
    let concepts = match read {
        Ok(Ok(concepts)) => concepts,
        Ok(Err(failure)) => return dispatch.error(failure),
        Err(cause) => return dispatch.error(format!("{name}: {cause}")),
    };
    let all = counted(concepts.len(), "concept");
    let mut after = project.clone();
    Edit::Import(concepts.clone()).apply(&mut after);
    // There would be no step to announce.
    if after.review == project.review {
        let text = format!("The glossary already has all that {name} says");
        return dispatch.send(Action::Report(Some(Outcome::new(text, []))));
    }
    let into = if project.is_sample { "the sample’s glossary" } else { "the glossary" };
    let label = format!("Imported {all} from {name} into {into}");
    dispatch.announce(label, |project| Edit::Import(concepts).apply(project));
}

//! Keeps an engine in step with the open project.

use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc;
use termsift_project::{Project, ProjectId, Workspace};
use yew::prelude::*;

use super::follower::{AnalysisError, Follower};
use super::task::until_cleanup;
use crate::state::{Action, Analysed, Dispatch, Open, Same, use_dispatch, use_store};

/// What one engine serves: a project, in one language.
type Corpus = (ProjectId, String);

fn corpus_of(open: &Open) -> Corpus {
    (open.id.clone(), open.project.language().into())
}

/// The followers of the corpus on show and of the one on its way.
type Followers = Vec<(Corpus, Rc<Follower>)>;

fn follower_for(
    corpus: &Corpus,
    shown: Option<&Analysed>,
    followers: &mut Followers,
    dispatch: &Dispatch,
) -> Rc<Follower> {
    let is_wanted = |other: &Corpus| {
        other == corpus || shown.is_some_and(|shown| corpus_of(&shown.open) == *other)
    };
    followers.retain(|(other, follower)| is_wanted(other) && !follower.engine.is_dead());
    if let Some((_, follower)) = followers.iter().find(|(other, _)| other == corpus) {
        return follower.clone();
    }
    let dispatch = dispatch.clone();
    let on_death = move || dispatch.send(Action::Failed(AnalysisError::Died.to_string()));
    let follower = Rc::new(Follower::new(on_death));
    followers.push((corpus.clone(), follower.clone()));
    follower
}

#[hook]
pub(super) fn use_analysis() {
    let (state, dispatch) = (use_store(), use_dispatch());
    let followers = use_mut_ref(Followers::new);
    let changes = use_mut_ref(|| None::<mpsc::UnboundedSender<(Open, Workspace)>>);

    // Other documents cut the work short. Any other change waits its turn, and only the newest is made.
    let documents = Same(state.project().documents.clone());
    use_effect_with((corpus_of(&state.open), documents, state.attempt), {
        let (changes, state) = (changes.clone(), state.clone());
        move |(corpus, ..)| {
            let (sender, mut wanted) = mpsc::unbounded();
            changes.replace(Some(sender));
            let (corpus, shown) =
                (corpus.clone(), state.analysed.as_ref().or(state.previous.as_ref()));
            let follower = (!state.open.id.is_unset())
                .then(|| follower_for(&corpus, shown, &mut followers.borrow_mut(), &dispatch));
            until_cleanup(async move {
                let Some(follower) = follower else { return };
                while let Some(mut newest) = wanted.next().await {
                    while let Ok(newer) = wanted.try_recv() {
                        newest = newer;
                    }
                    let (open, workspace) = newest;
                    let settings = open.settings_in(workspace);
                    let project = Rc::new(Project { settings, ..Project::clone(&open.project) });
                    let report = |progress| dispatch.send(Action::Progress(progress));
                    let measures = match follower.follow(&project, &report).await {
                        Ok(measures) => measures,
                        Err(error) => return dispatch.send(Action::Failed(error.to_string())),
                    };
                    followers.borrow_mut().retain(|(other, _)| *other == corpus);
                    let engine = follower.engine.clone();
                    dispatch.send(Action::Analysed(Analysed { engine, measures, open, workspace }));
                }
            })
        }
    });
    let wanted = (state.open.clone(), state.link.workspace);
    use_effect_with((wanted, state.attempt), move |(wanted, _)| {
        // The receiver is gone after a failure, and a retry brings a new one.
        let _ = changes.borrow().as_ref().map(|changes| changes.unbounded_send(wanted.clone()));
    });
}

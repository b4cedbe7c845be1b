//! Lessons and problems, set on the loaded corpus.

use serde::{Deserialize, Serialize};
use termsift_course::Course;
use termsift_course::lessons::Lesson;
use termsift_course::problem::Problem;
use termsift_project::Scope;

use super::Session;
use crate::rpc::{Query, routes};

routes!(Session: GetLesson, GetProblems, GetExample);

fn course(session: &Session, scope: Scope) -> Option<Course<'_>> {
    let analysis = session.analysis.as_ref()?;
    Some(Course::new(analysis, scope.size(analysis)))
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetLesson {
    pub number: usize,
    pub seed: u32,
    pub scope: Scope,
    /// The selected candidate, whose scores are on show.
    pub term: Option<String>,
}

impl Query for GetLesson {
    type State = Session;
    type Answer = Option<Lesson>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let selected = self.term.and_then(|name| Some(session.candidate(&name)?.1));
        Some(course(session, self.scope)?.selecting(selected).lesson(self.number, self.seed))
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum GetProblems {
    Worksheet { seed: u32 },
    Quiz { seed: u32 },
    ByHand,
}

impl Query for GetProblems {
    type State = Session;
    type Answer = Vec<Problem>;

    fn answer(self, session: &mut Session) -> Vec<Problem> {
        let Some(course) = course(session, Scope::All) else { return Vec::new() };
        match self {
            Self::Worksheet { seed } => course.worksheet(seed),
            Self::Quiz { seed } => course.quiz(seed),
            Self::ByHand => course.by_hand(),
        }
    }
}

/// The key of a sound term.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetExample;

impl Query for GetExample {
    type State = Session;
    type Answer = Option<String>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        course(session, Scope::All)?.example_key()
    }
}

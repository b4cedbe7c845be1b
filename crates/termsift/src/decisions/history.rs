//! Undo and redo, for any change of a project.

use std::collections::HashSet;
use std::rc::Rc;

use termsift_project::{Project, ReviewChanges, every_setting};

const MOST_STEPS: usize = 500;

/// What the user did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// As in "Accepted “rotor blade”".
    pub label: String,
    /// The key of the row to go back to.
    pub focus: Option<String>,
    /// Steps that follow one another with the same run are one, as the words typed into a field are.
    pub run: Option<String>,
}

impl Step {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }
}

/// One project's steps. A copy is cheap.
#[derive(Clone, Default)]
pub struct History {
    done: Vec<Rc<Recorded>>,
    undone: Vec<Rc<Recorded>>,
}

#[derive(Clone)]
struct Recorded {
    step: Step,
    before: State,
    after: State,
}

#[derive(Clone)]
struct State {
    /// Without its review, which would be a copy for every verdict.
    project: Project,
    /// From the other state to this one.
    review: ReviewChanges,
}

impl State {
    fn new(own: &Project, other: &Project) -> Self {
        let project = Project { review: Rc::default(), ..own.clone() };
        Self { project, review: other.review.changes_to(&own.review) }
    }

    /// Brings back only what differs from `other`, so that later changes which were not recorded stay.
    fn restore(&self, other: &Self, project: &mut Project) {
        fn part<T: Clone + PartialEq>(now: &mut T, wanted: &T, left: &T) {
            if wanted != left {
                now.clone_from(wanted);
            }
        }
        let (wanted, left) = (&self.project, &other.project);
        part(&mut project.name, &wanted.name, &left.name);
        part(&mut project.language, &wanted.language, &left.language);
        part(&mut project.target_language, &wanted.target_language, &left.target_language);
        part(&mut project.marks, &wanted.marks, &left.marks);
        part(&mut project.counts, &wanted.counts, &left.counts);
        part(&mut project.gold, &wanted.gold, &left.gold);
        if self.review != ReviewChanges::default() {
            Rc::make_mut(&mut project.review).apply(self.review.clone());
        }

        let (back, gone) = (wanted.documents_beyond(left), left.documents_beyond(wanted));
        if !back.is_empty() || !gone.is_empty() {
            let slots: HashSet<_> =
                back.iter().chain(&gone).map(|it| (it.role, &it.name)).collect();
            let kept = project.documents.iter().filter(|it| !slots.contains(&(it.role, &it.name)));
            let mut documents: Vec<_> = kept.chain(back).cloned().collect();
            documents.sort_by(|a, b| a.name.cmp(&b.name));
            project.set_documents(Rc::new(documents));
        }

        let settings = every_setting(&wanted.settings).into_iter();
        for ((name, value), (_, other)) in settings.zip(every_setting(&left.settings)) {
            if value != other {
                project.settings.set(&name, &value).expect("it was read from the settings");
            }
        }
    }
}

impl History {
    /// A step that changed nothing is not kept.
    pub fn record(&mut self, step: Step, before: &Project, after: &Project) {
        if before.same_work_as(after) && before.settings == after.settings {
            return;
        }
        let mut before = before.clone();
        let goes_on = |last: &mut Rc<Recorded>| step.run.is_some() && last.step.run == step.run;
        if let Some(last) = self.done.pop_if(|last| self.undone.is_empty() && goes_on(last)) {
            last.before.restore(&last.after, &mut before);
        }
        let (before, after) = (State::new(&before, after), State::new(after, &before));
        self.done.push(Rc::new(Recorded { step, before, after }));
        self.done.drain(..self.done.len().saturating_sub(MOST_STEPS));
        self.undone.clear();
    }

    pub fn next_undo(&self) -> Option<&Step> {
        self.done.last().map(|recorded| &recorded.step)
    }

    pub fn next_redo(&self) -> Option<&Step> {
        self.undone.last().map(|recorded| &recorded.step)
    }

    pub fn undo(&mut self, project: &mut Project) -> Option<Step> {
        let recorded = self.done.pop()?;
        recorded.before.restore(&recorded.after, project);
        self.undone.push(recorded.clone());
        Some(recorded.step.clone())
    }

    pub fn redo(&mut self, project: &mut Project) -> Option<Step> {
        let recorded = self.undone.pop()?;
        recorded.after.restore(&recorded.before, project);
        self.done.push(recorded.clone());
        Some(recorded.step.clone())
    }
}

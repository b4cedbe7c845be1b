//! Where what has been read goes, and what the page says about it.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use termsift::internal::Step;
use termsift_project::{Added, Document, GoldList, Project, Role};
use termsift_rank::FetchedCounts;

use super::{Notice, Open, Outcome, Question, Remedy, SAMPLE_GOLD, Same, State, TINY};
use crate::wording::{counted, language_name, some_of};

/// More would bury the page. The rest are summed up in one.
const MOST_NAMED: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Destination {
    /// The open project, unless that is a sample or the documents are a folder that is new to it.
    Likeliest,
    OpenProject,
    NewProject,
}

fn folder(document: &Document) -> Option<&str> {
    document.name.split_once('/').map(|(folder, _)| folder)
}

fn is_new_folder(documents: &[Document], project: &Project) -> bool {
    let known: HashSet<_> = project.documents_in(Role::Domain).map(|old| folder(old)).collect();
    let mut folders = documents.iter().map(folder).filter(Option::is_some);
    !known.is_empty() && folders.any(|folder| !known.contains(&folder))
}

/// "a.txt", or "3 documents"
fn what(documents: &[&Rc<Document>]) -> String {
    match documents {
        [only] => only.name.clone(),
        _ => counted(documents.len(), "document"),
    }
}

impl State {
    /// A project file is the user's own, even if it began as a sample.
    pub(super) fn import(&mut self, project: Project) {
        let text = format!(
            "Opened “{}”, with {}",
            project.name,
            counted(project.documents.len(), "document")
        );
        self.start(Project { is_sample: false, ..project }, text);
    }

    fn start(&mut self, project: Project, text: String) {
        let before = Some(self.open.id.clone()).filter(|before| !before.is_unset());
        self.link.unselect();
        self.link.list = Default::default();
        self.switch_to(Open::new(project));
        self.outcome = Some(Outcome::new(text, before.map(Remedy::GoBack)));
    }

    /// What a sample hands on to the user's own documents.
    fn after_sample(&self) -> Project {
        // Its toy contrast and raw counts would spoil any real corpus.
        if self.open.id.site_path() == Some(TINY) {
            return Project::default();
        }
        let gold = self.project().gold.clone().filter(|gold| gold.name != SAMPLE_GOLD);
        Project { gold, ..self.project().successor() }
    }

    pub(super) fn add(&mut self, documents: Vec<Document>, destination: Destination) {
        let Some(role) = documents.first().map(|first| first.role) else { return };
        let fresh = match destination {
            Destination::NewProject => Some(Project::default()),
            _ if role == Role::Contrast => None,
            _ if self.project().is_sample => Some(self.after_sample()),
            Destination::Likeliest if is_new_folder(&documents, self.project()) => {
                return self.questions.push(Rc::new(Question::Folder(documents)));
            }
            _ => None,
        };
        let before = fresh.clone().unwrap_or_else(|| self.project().clone());
        let (mut project, name) = (before.clone(), Project::name_for(&documents));
        let Added { repeated, set_aside } = match project.add(documents) {
            Ok(added) => added,
            Err(limit) => return self.notify(Notice::error(limit)),
        };
        if project.name.is_empty() {
            project.name = name;
        }
        self.remark_on(&before, &project, &repeated);
        self.set_aside(set_aside, project.language());

        let added = project.documents_beyond(&before);
        if added.is_empty() {
            return;
        }
        let added = what(&added);
        if fresh.is_some() {
            let text = format!(
                "Started “{}” with {added}, in {}. Documents stay in this browser and do not travel in a link: see Share",
                project.name,
                language_name(project.language())
            );
            return self.start(project, text);
        }
        let place = if role == Role::Domain { "corpus" } else { "reference corpus" };
        self.change(Step::new(format!("Added {added} to the {place}")), |open| *open = project);
        self.announce(None);
    }

    fn remark_on(&mut self, before: &Project, after: &Project, repeated: &[String]) {
        let warnings = after.documents_beyond(before).into_iter().flat_map(|document| {
            document.warnings.iter().map(|text| format!("{}: {text}", document.name))
        });
        self.notify_each(warnings.collect(), "The other warnings are listed under Corpus");
        if !repeated.is_empty() {
            let verb = if repeated.len() == 1 { "was" } else { "were" };
            self.notify(Notice::warning(format!(
                "{} {verb} in the corpus already",
                some_of(repeated)
            )));
        }
        let copies = after.duplicates();
        if copies.len() > before.duplicates().len() {
            let same = |(copy, original): &(&Document, &Document)| {
                format!(
                    "{} has the same text as {}, so its words count twice. Remove one under Corpus",
                    copy.name, original.name
                )
            };
            self.notify_each(
                copies.iter().map(same).collect(),
                "The other duplicates are marked under Corpus",
            );
        }
    }

    fn notify_each(&mut self, mut texts: Vec<String>, of_the_rest: &str) {
        if texts.len() > MOST_NAMED {
            texts.truncate(MOST_NAMED);
            texts.push(of_the_rest.into());
        }
        texts.into_iter().for_each(|text| self.notify(Notice::warning(text)));
    }

    fn set_aside(&mut self, documents: Vec<Document>, ours: &str) {
        let mut by_language: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for document in documents {
            by_language
                .entry(document.language.clone().unwrap_or_default())
                .or_default()
                .push(document);
        }
        for (theirs, documents) in by_language {
            let names: Vec<_> = documents.iter().map(|document| document.name.clone()).collect();
            let text = format!(
                "This project is in {}, so what is in {} was set aside: {}",
                language_name(ours),
                language_name(&theirs),
                some_of(&names)
            );
            self.notify(Notice::warning(text).offering(Remedy::PlaceForeign(Same::new(documents))));
        }
    }

    pub(super) fn set_gold(&mut self, gold: GoldList, remedy: Option<Remedy>) {
        let label = format!(
            "Loaded {} as the gold list, with {}",
            gold.name,
            counted(gold.terms.len(), "form")
        );
        self.change(Step::new(label), |project| project.gold = Some(Rc::new(gold)));
        self.announce(remedy);
    }

    pub(super) fn add_counts(&mut self, file: &str, more: FetchedCounts) {
        let mut label = format!(
            "Loaded {} of {} from {file}",
            counted(more.answers.len(), "page count"),
            more.name
        );
        let mut counts = self.project().counts.clone();
        Rc::make_mut(&mut counts).chosen = Some(more.source.clone());
        if Rc::make_mut(&mut counts).add(more) {
            label += ", in place of those from an index of another size";
        }
        self.change(Step::new(label), |project| project.counts = counts);
        self.announce(None);
    }
}

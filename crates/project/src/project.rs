//! A project: the documents, and all that the user has decided about them.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use termsift_rank::{ContrastMode, Settings};
use termsift_read::limits::{MAX_DOCUMENTS, MAX_WORDS};

use crate::file::{FileError, Format};
use crate::{Counts, Document, GoldList, Marks, Review, Role};

const FILE: Format = Format { name: "termsift-project", version: 1, holds: "project" };

/// Its parts are shared, so that a copy is cheap and a changed part is quick to spot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Project {
    pub name: String,
    /// The documents are the built-in sample, which a user's own replace.
    pub is_sample: bool,
    pub settings: Settings,
    pub review: Rc<Review>,
    pub marks: Rc<Marks>,
    pub counts: Rc<Counts>,
    pub gold: Option<Rc<GoldList>>,
    pub documents: Rc<Vec<Rc<Document>>>,
}

/// Refuses more than a project may hold, with the reason.
pub fn check_limits(documents: usize, words: usize) -> Result<(), String> {
    let over = |limit: String| {
        Err(format!(
            "A project holds at most {limit}, and this would make more. Nothing was added."
        ))
    };
    match (documents > MAX_DOCUMENTS, words > MAX_WORDS) {
        (true, _) => over(format!("{},000 documents", MAX_DOCUMENTS / 1000)),
        (_, true) => over(format!("{} million words", MAX_WORDS / 1_000_000)),
        _ => Ok(()),
    }
}

impl Project {
    /// What the sample hands on to a user's own documents: the set-up, but nothing that was decided about its text.
    pub fn successor(&self) -> Self {
        let mut next = Self {
            settings: self.settings.clone(),
            documents: self.documents.clone(),
            ..Self::default()
        };
        next.review = Rc::new(self.review.lists_only());
        next.remove(|document| document.role == Role::Domain);
        next
    }

    /// The folder or file that the documents came from.
    pub fn name_for(documents: &[Document]) -> String {
        let mut origins =
            documents.iter().map(|document| document.name.split('/').next().unwrap_or_default());
        let first = origins.next().unwrap_or_default();
        match origins.filter(|&origin| origin != first).count() {
            0 if documents.len() == 1 => {
                first.rsplit_once('.').map_or(first, |(stem, _)| stem).into()
            }
            0 => first.into(),
            others => format!("{first} and {others} more"),
        }
    }

    pub fn documents_in(&self, role: Role) -> impl Iterator<Item = &Rc<Document>> {
        self.documents.iter().filter(move |document| document.role == role)
    }

    /// The documents that this project has and `other`, an earlier or later state of it, has not.
    pub fn documents_beyond(&self, other: &Self) -> Vec<&Rc<Document>> {
        if Rc::ptr_eq(&self.documents, &other.documents) {
            return Vec::new();
        }
        let shared: HashSet<_> = other.documents.iter().map(Rc::as_ptr).collect();
        self.documents.iter().filter(|document| !shared.contains(&Rc::as_ptr(document))).collect()
    }

    /// Whether `other`, an earlier or later state of this project, differs in its settings at most.
    pub fn same_work_as(&self, other: &Self) -> bool {
        let Self { name, is_sample: _, settings: _, review, marks, counts, gold, documents } = self;
        (name, review, marks, counts, gold)
            == (&other.name, &other.review, &other.marks, &other.counts, &other.gold)
            && (Rc::ptr_eq(documents, &other.documents)
                || documents.is_empty() && other.documents.is_empty())
    }

    /// Adds all or, past a limit, none. Returns the names of those that were here already, text and all.
    pub fn add(&mut self, new: Vec<Document>) -> Result<Vec<String>, String> {
        let mut documents = self.documents.to_vec();
        let mut by_name: HashMap<_, _> =
            documents.iter().map(|old| ((old.role, old.name.clone()), old.clone())).collect();
        let mut repeated = Vec::new();
        for mut document in new {
            let (name, mut copy) = (document.name.clone(), 1);
            while by_name
                .get(&(document.role, document.name.clone()))
                .is_some_and(|old| old.text != document.text)
            {
                copy += 1;
                document.name = format!("{name} ({copy})");
            }
            let slot = (document.role, document.name.clone());
            let document = Rc::new(document);
            match by_name.insert(slot, document.clone()) {
                Some(_) => repeated.push(name),
                None => documents.push(document),
            }
        }
        check_limits(documents.len(), documents.iter().map(|document| document.words).sum())?;
        documents.sort_by(|a, b| a.name.cmp(&b.name));
        self.set_documents(Rc::new(documents));
        Ok(repeated)
    }

    pub fn remove(&mut self, unwanted: impl Fn(&Document) -> bool) {
        self.set_documents(Rc::new(
            self.documents.iter().filter(|document| !unwanted(document)).cloned().collect(),
        ));
    }

    /// The first contrastive text takes the place of the built-in contrast, and the last one gives it back.
    pub fn set_documents(&mut self, documents: Rc<Vec<Rc<Document>>>) {
        let has_contrast = |project: &Self| project.documents_in(Role::Contrast).next().is_some();
        let had_contrast = has_contrast(self);
        self.documents = documents;
        match (had_contrast, has_contrast(self)) {
            (false, true) if self.settings.contrast == ContrastMode::BuiltIn => {
                self.settings.contrast = ContrastMode::Own
            }
            (true, false) => {
                (self.settings.contrast, self.settings.swap) = (ContrastMode::BuiltIn, false)
            }
            _ => {}
        }
    }

    /// Each document that has the wording of an earlier one of its role, with that one.
    pub fn duplicates(&self) -> Vec<(&Document, &Document)> {
        let mut first: HashMap<_, &Document> = HashMap::new();
        let pairs = self
            .documents
            .iter()
            .map(|copy| (&**copy, *first.entry((copy.role, &copy.fingerprint)).or_insert(copy)));
        pairs.filter(|(copy, original)| copy.name != original.name).collect()
    }
}

pub fn to_file(project: &Project) -> String {
    FILE.write(project)
}

pub fn from_file(text: &str) -> Result<Project, FileError> {
    let project: Project = FILE.read(text)?;
    let mut seen = HashSet::new();
    if !project.documents.iter().all(|document| seen.insert((document.role, &document.name))) {
        return Err(FileError::Damaged("two documents have one name".into()));
    }
    let words =
        project.documents.iter().fold(0usize, |sum, document| sum.saturating_add(document.words));
    check_limits(project.documents.len(), words).map_err(FileError::TooLarge)?;
    Ok(project)
}

//! A project: the documents, and all that the user has decided about them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use termsift_rank::{ContrastMode, Settings};
use termsift_read::Language;

use crate::{
    Counts, Document, GoldList, LimitError, Marks, Review, Role, check_limits, duplicates,
};

/// For a project whose documents are too short to tell.
const USUAL_LANGUAGE: &str = "en";

/// Its parts are shared, so that a copy is cheap and a changed part is quick to spot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Project {
    pub name: String,
    /// The documents are a built-in sample, which a user's own replace.
    pub is_sample: bool,
    /// An ISO 639-1 code; `None` until a document tells it or the user chooses.
    pub language: Option<String>,
    /// The language of the documents' translations.
    pub target_language: Option<String>,
    pub settings: Settings,
    pub review: Rc<Review>,
    pub marks: Rc<Marks>,
    pub counts: Rc<Counts>,
    pub gold: Option<Rc<GoldList>>,
    pub documents: Rc<Vec<Rc<Document>>>,
}

/// The documents that [`Project::add`] did not take.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// The names of those that were here already, text and all.
    pub repeated: Vec<String>,
    /// Those in another language than the project's.
    pub set_aside: Vec<Document>,
}

/// The language of most words, among the documents that can be analysed in their own.
fn main_language(documents: &[Document]) -> Option<String> {
    let mut words: BTreeMap<&String, usize> = BTreeMap::new();
    for document in documents.iter().filter(|document| document.role == Role::Domain) {
        let has_parser = |code: &str| Language::named(code).is_some_and(|it| it.is_supported());
        if let Some(code) =
            document.language.as_ref().filter(|it| document.parsed || has_parser(it))
        {
            *words.entry(code).or_default() += document.words;
        }
    }
    words.into_iter().max_by_key(|&(_, words)| words).map(|(code, _)| code.clone())
}

impl Project {
    /// The language that it is ranked in.
    pub fn language(&self) -> &str {
        self.language.as_deref().unwrap_or(USUAL_LANGUAGE)
    }

    pub fn words(&self) -> usize {
        self.documents.iter().fold(0, |sum, document| sum.saturating_add(document.words))
    }

    /// What the sample hands on to a user's own documents: the set-up, but nothing that was decided about its text.
    pub fn successor(&self) -> Self {
        let mut next = Self {
            settings: self.settings.clone(),
            review: self.review.clone(),
            documents: self.documents.clone(),
            ..Self::default()
        };
        Rc::make_mut(&mut next.review).retain(|_| false);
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
        let Self { name, language, target_language, review, marks, counts, gold, .. } = self;
        (name, language, target_language) == (&other.name, &other.language, &other.target_language)
            && (review, marks, counts, gold)
                == (&other.review, &other.marks, &other.counts, &other.gold)
            && (Rc::ptr_eq(&self.documents, &other.documents)
                || self.documents.is_empty() && other.documents.is_empty())
    }

    /// Adds all that are new and in the project's language or, past a limit, none. The first
    /// documents that tell a language give it to the project.
    pub fn add(&mut self, new: Vec<Document>) -> Result<Added, LimitError> {
        let mut next = self.clone();
        next.language = self.language.clone().or_else(|| main_language(&new));
        let is_foreign = |document: &Document| {
            document.language.as_ref().zip(next.language.as_ref()).is_some_and(|(a, b)| a != b)
        };
        let (set_aside, new): (Vec<_>, Vec<_>) = new.into_iter().partition(is_foreign);
        let target = || new.iter().find_map(|it| it.translation.as_ref()?.language.clone());
        next.target_language = self.target_language.clone().or_else(target);
        let batches = self.documents.iter().map(|document| document.batch.saturating_add(1));
        let batch = batches.max().unwrap_or(0);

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
            let document = Rc::new(Document { batch, ..document });
            match by_name.insert(slot, document.clone()) {
                Some(_) => repeated.push(name),
                None => documents.push(document),
            }
        }
        documents.sort_by(|a, b| a.name.cmp(&b.name));
        next.set_documents(Rc::new(documents));
        check_limits(next.documents.len(), next.words())?;
        *self = next;
        Ok(Added { repeated, set_aside })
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
        duplicates(self.documents.iter().map(|document| &**document))
    }
}

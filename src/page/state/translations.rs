//! Gives documents their translations.

use std::rc::Rc;

use termsift::internal::Step;
use termsift_project::{Document, Role, pair_by_name};

use super::{Notice, Question, State};
use crate::wording::{counted, language_name, some_of};

impl State {
    /// Pairs what it can by name, and asks about the rest.
    pub(super) fn add_translations(&mut self, translations: Vec<Document>) {
        let project = self.open.project.clone();
        let told = || {
            translations
                .iter()
                .find_map(|one| one.language.clone().filter(|code| code != project.language()))
        };
        let target = project.target_language.clone().or_else(told);
        let (translations, others): (Vec<_>, Vec<_>) = translations
            .into_iter()
            .partition(|one| !one.parsed && (one.language.is_none() || one.language == target));
        if !others.is_empty() {
            let names: Vec<_> = others.into_iter().map(|other| other.name).collect();
            let wanted = target.map_or("another language than the documents’".into(), |code| {
                language_name(&code)
            });
            self.notify(Notice::error(format!(
                "Not taken as translations, which must be prose in {wanted}: {}",
                some_of(&names)
            )));
        }
        let originals: Vec<_> =
            project.documents_in(Role::Domain).map(|one| one.name.as_str()).collect();
        let names: Vec<_> = translations.iter().map(|one| one.name.as_str()).collect();
        let found = pair_by_name(&originals, &names);
        let (mut pairs, mut unpaired) = (Vec::new(), Vec::new());
        for (translation, original) in translations.into_iter().zip(found) {
            match original {
                Some(at) => pairs.push((originals[at].to_owned(), translation)),
                None => unpaired.push(translation),
            }
        }
        self.pair(pairs);
        if !unpaired.is_empty() {
            self.questions.push(Rc::new(Question::Originals(unpaired)));
        }
    }

    pub(super) fn pair(&mut self, pairs: Vec<(String, Document)>) {
        let label = match &pairs[..] {
            [] => return,
            [(original, translation)] => format!("Paired {} with {original}", translation.name),
            _ => format!("Paired {} with their originals", counted(pairs.len(), "translation")),
        };
        let mut project = self.project().clone();
        match project.add_translations(pairs) {
            Ok(()) => {
                self.change(Step::new(label), |open| *open = project);
                self.announce(None);
            }
            Err(limit) => self.notify(Notice::error(limit)),
        }
    }
}

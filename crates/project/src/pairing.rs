//! Gives documents the translations that came in files of their own.

use std::collections::HashMap;
use std::rc::Rc;

use termsift_read::Language;
use termsift_read::limits::count_words;

use crate::{Document, LimitError, Project, Role, Translation, check_limits};

/// The words of a path, without its extension and those that name a language.
fn language_free(path: &str) -> Vec<String> {
    let stem =
        path.rsplit_once('.').filter(|(_, end)| !end.contains('/')).map_or(path, |(stem, _)| stem);
    let words =
        stem.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.filter(|word| Language::named(word).is_none()).map(str::to_lowercase).collect()
}

/// The place of each name that no other shares.
fn unique(names: &[&str], key: fn(&str) -> Vec<String>) -> HashMap<Vec<String>, usize> {
    let mut places = HashMap::new();
    for (at, name) in names.iter().enumerate() {
        places.entry(key(name)).and_modify(|place| *place = None).or_insert(Some(at));
    }
    places.into_iter().filter_map(|(key, place)| Some((key, place?))).collect()
}

/// For each translation, the place of its original, as in `en/manual.pdf` and `fr/manual_FR.docx`.
/// Whole paths are compared first, then file names. A name that fits two is paired with neither.
pub fn pair_by_name(originals: &[&str], translations: &[&str]) -> Vec<Option<usize>> {
    let by_file_name = |path: &str| language_free(path.rsplit(['/', '\\']).next().unwrap_or(path));
    let (mut pairs, mut is_taken) = (vec![None; translations.len()], vec![false; originals.len()]);
    for key in [language_free, by_file_name] {
        let originals = unique(originals, key);
        for (name, at) in unique(translations, key) {
            if let Some(&original) = originals.get(&name)
                && pairs[at].is_none()
                && !std::mem::replace(&mut is_taken[original], true)
            {
                pairs[at] = Some(original);
            }
        }
    }
    pairs
}

impl Project {
    /// Each translation comes after the name of its original, and is yet to be aligned with it.
    /// The translations may have as many words as the documents may.
    pub fn add_translations(&mut self, pairs: Vec<(String, Document)>) -> Result<(), LimitError> {
        let language = pairs.iter().find_map(|(_, translation)| translation.language.clone());
        let mut by_original: HashMap<_, _> = pairs.into_iter().collect();
        let documents = self.with_translations(|document| {
            let Document { name, language, text, .. } = by_original.remove(&document.name)?;
            Some(Some(Translation { name, language, text, segments: Vec::new() }))
        });
        let translations = documents.iter().filter_map(|document| document.translation.as_ref());
        check_limits(0, translations.map(|translation| count_words(&translation.text)).sum())?;
        self.documents = documents;
        self.target_language = self.target_language.take().or(language);
        Ok(())
    }

    /// A document's translation, if it is in the project's target language and that can be parsed.
    pub fn translation_of<'a>(&self, document: &'a Document) -> Option<&'a Translation> {
        let target = Language::named(self.target_language.as_deref()?)?;
        let translation =
            document.translation.as_ref().filter(|_| document.role == Role::Domain)?;
        let is_in_target = translation.language.as_ref().is_none_or(|code| code == target.code);
        (is_in_target && target.is_supported()).then_some(translation)
    }

    pub fn remove_translations(&mut self) {
        self.documents =
            self.with_translations(|document| document.translation.as_ref().map(|_| None));
        self.target_language = None;
    }

    /// `changed` gives `None` for a document of the domain that stays as it is.
    fn with_translations(
        &self,
        mut changed: impl FnMut(&Document) -> Option<Option<Translation>>,
    ) -> Rc<Vec<Rc<Document>>> {
        let next = |document: &Rc<Document>| match (document.role == Role::Domain)
            .then(|| changed(document))
            .flatten()
        {
            Some(translation) => Rc::new(Document { translation, ..Document::clone(document) }),
            None => document.clone(),
        };
        Rc::new(self.documents.iter().map(next).collect())
    }
}

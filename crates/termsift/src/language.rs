//! The files of a language that an analysis needs.

use std::fmt::Display;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use termsift_rank::learned::LearnedModel;
use termsift_rank::{CandidateSet, ContrastTable, Engine, Language, Measure, Settings};

use crate::definition_rules::DefinitionRules;

pub(crate) fn name_of(code: &str) -> &str {
    termsift_read::Language::named(code).map_or(code, |language| language.name)
}

/// The settings under which to rank by these measures: OT+ is calibrated on the wide set.
pub fn settings_for(measures: &[Measure], settings: &Settings) -> Settings {
    let mut settings = settings.clone();
    if measures.contains(&Measure::OtPlus) {
        settings.candidates = CandidateSet::Wide;
    }
    settings
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{path}: {cause}")]
pub struct LanguageDataError {
    pub path: String,
    pub cause: String,
}

impl LanguageDataError {
    pub(crate) fn new(code: &str, file: &str, cause: impl Display) -> Self {
        Self { path: format!("languages/{code}/{file}"), cause: cause.to_string() }
    }
}

pub struct LanguageData {
    pub(crate) language: Arc<Language>,
    pub(crate) contrast: Option<Arc<ContrastTable>>,
    pub(crate) model: Option<Arc<LearnedModel>>,
    pub(crate) rules: Arc<DefinitionRules>,
}

impl LanguageData {
    const TERMS: &str = "terms.toml";
    const DEFINITIONS: &str = "definitions.toml";
    pub(crate) const CONTRAST: &str = "contrast.bin";
    pub(crate) const OT_PLUS: &str = "ot-plus.bin";
    pub const FILES: &[&str] = &[Self::TERMS, Self::DEFINITIONS, Self::CONTRAST, Self::OT_PLUS];

    /// `file` gives the bytes of a file in `languages/CODE/`, or `None` for one that is left out.
    /// A language with no files has neutral term patterns, no built-in contrast and no OT+.
    pub fn load<Bytes: AsRef<[u8]>>(
        code: &str,
        file: impl Fn(&str) -> Option<Bytes>,
    ) -> Result<Self, LanguageDataError> {
        let files = Files { code, file };
        let terms = |bytes: &[u8]| Language::from_toml(&String::from_utf8_lossy(bytes));
        let rules = |bytes: &[u8]| DefinitionRules::from_toml(&String::from_utf8_lossy(bytes));
        Ok(Self {
            rules: files.read(Self::DEFINITIONS, rules)?.unwrap_or_default(),
            language: files
                .read(Self::TERMS, terms)?
                .unwrap_or_else(|| Language::neutral(code).into()),
            contrast: files.read(Self::CONTRAST, ContrastTable::from_bytes)?,
            model: files.read(Self::OT_PLUS, LearnedModel::from_bytes)?,
        })
    }

    pub(crate) fn install(self, engine: &mut Engine) {
        (engine.language, engine.table, engine.model) = (self.language, self.contrast, self.model);
    }
}

struct Files<'a, F> {
    code: &'a str,
    file: F,
}

impl<Bytes: AsRef<[u8]>, F: Fn(&str) -> Option<Bytes>> Files<'_, F> {
    fn read<T, E: Display>(
        &self,
        name: &str,
        parse: impl Fn(&[u8]) -> Result<T, E>,
    ) -> Result<Option<Arc<T>>, LanguageDataError> {
        let parsed = (self.file)(name).map(|bytes| parse(bytes.as_ref()).map(Arc::new));
        parsed.transpose().map_err(|error| LanguageDataError::new(self.code, name, error))
    }
}

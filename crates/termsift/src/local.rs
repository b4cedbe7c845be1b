//! A session in this process, with the built-in languages, on all cores.

use std::borrow::Cow;

use rayon::prelude::*;
use rust_embed::Embed;
use termsift_parse::{Parsed, Parser, runs};
use termsift_project::{Document, Project};
use termsift_rank::{Analysis, ContrastMode, Measure, RankError};

use crate::language::{LanguageData, LanguageDataError, name_of};
use crate::session::{ProjectChanges, Session};

const PARSER: &str = "parser.bin";

#[derive(Embed)]
#[folder = "../../languages"]
#[include = "*/{parser,contrast,ot-plus}.bin"]
#[include = "*/{terms,definitions}.toml"]
struct BuiltIn;

fn built_in(code: &str, file: &str) -> Option<Cow<'static, [u8]>> {
    let is_code = code.bytes().all(|byte| byte.is_ascii_lowercase());
    BuiltIn::get(&format!("{code}/{file}")).filter(|_| is_code).map(|file| file.data)
}

/// The codes of the languages that can be parsed.
pub fn built_in_languages() -> Vec<String> {
    let code = |path: Cow<str>| Some(path.strip_suffix(PARSER)?.trim_end_matches('/').to_owned());
    let mut codes: Vec<String> = BuiltIn::iter().filter_map(code).collect();
    codes.sort();
    codes
}

#[derive(Debug, thiserror::Error)]
pub enum LocalError {
    #[error(
        "there is no parser for {}, only for {}; parse the texts with another tool, and give them as CoNLL-U",
        name_of(.0),
        built_in_languages().join(", ")
    )]
    NoParser(String),
    #[error("there is no built-in contrast for {}; give general texts of your own", name_of(.0))]
    NoContrast(String),
    #[error("there is no OT+ model for {} (languages/{}/ot-plus.bin); use another measure", name_of(.0), .0)]
    NoModel(String),
    #[error(transparent)]
    Data(#[from] LanguageDataError),
    #[error(transparent)]
    Rank(#[from] RankError),
}

/// Which files are loaded. The large ones wait until they are needed.
#[derive(Clone, Default, PartialEq)]
struct Loaded {
    language: String,
    contrast: bool,
    model: bool,
}

#[derive(Default)]
pub struct LocalSession {
    pub session: Session,
    /// The project as the session knows it.
    followed: Project,
    loaded: Loaded,
    with_translations: bool,
}

impl LocalSession {
    /// One that parses the documents' translations too, for term pairs.
    pub fn bilingual() -> Self {
        Self { with_translations: true, ..Self::default() }
    }

    /// What `progress` will be told in all, the first time that this project is followed.
    pub fn bytes_to_parse(&self, project: &Project) -> usize {
        let prose = project.documents.iter().filter(|document| !document.parsed);
        let translations = project.documents.iter().filter(|_| self.with_translations);
        let translations = translations.filter_map(|document| project.translation_of(document));
        prose.map(|it| it.text.len()).chain(translations.map(|it| it.text.len())).sum()
    }

    fn stage_translations(
        &mut self,
        project: &Project,
        added: &[&Document],
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<(), LocalError> {
        let paired = added.iter().filter_map(|&it| Some((&it.name, project.translation_of(it)?)));
        let paired: Vec<_> = paired.collect();
        let Some(code) = project.target_language.as_deref().filter(|_| !paired.is_empty()) else {
            return Ok(());
        };
        let texts = Vec::from_iter(paired.iter().map(|(_, it)| Some(&*it.text)));
        let (data, parses) = rayon::join(
            || LanguageData::load(code, |file| built_in(code, file)),
            || parse_all(code, &texts, progress),
        );
        self.session.set_target_language(data?);
        for ((name, translation), parsed) in paired.into_iter().zip(parses?) {
            self.session.stage_translation(name, translation.clone(), parsed);
        }
        Ok(())
    }

    /// Brings the session up to `project`, ready for `measures`. `progress` is told of the bytes that have been parsed.
    pub fn follow(
        &mut self,
        project: &Project,
        measures: &[Measure],
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<&Analysis, LocalError> {
        let code = project.language();
        if code != self.loaded.language {
            *self = Self { with_translations: self.with_translations, ..Self::default() };
        }
        let needs_contrast = project.settings.contrast != ContrastMode::Own;
        let wanted = Loaded {
            language: code.into(),
            contrast: self.loaded.contrast || needs_contrast,
            model: self.loaded.model || measures.contains(&Measure::OtPlus),
        };
        let added: Vec<&Document> =
            project.documents_beyond(&self.followed).into_iter().map(|it| &**it).collect();
        let is_loaded = wanted == self.loaded;
        let texts = Vec::from_iter(added.iter().map(|it| (!it.parsed).then_some(&*it.text)));
        let (data, parses) = rayon::join(
            || (!is_loaded).then(|| wanted.load()).transpose(),
            || parse_all(code, &texts, progress),
        );
        let (parses, data) = (parses?, data?);
        if let Some(data) = data {
            self.session.set_language(data);
        }
        if self.with_translations {
            self.stage_translations(project, &added, progress)?;
        }
        for (document, parsed) in added.into_iter().zip(parses) {
            self.session.stage(document.clone(), parsed);
        }
        self.session.commit(ProjectChanges::between(&self.followed, project));
        (self.followed, self.loaded) = (project.clone(), wanted);

        let Session { engine, analysis, problem, .. } = &self.session;
        match analysis {
            _ if measures.contains(&Measure::OtPlus) && engine.model.is_none() => {
                Err(LocalError::NoModel(code.into()))
            }
            Some(analysis) => Ok(analysis),
            None if needs_contrast && engine.table.is_none() => {
                Err(LocalError::NoContrast(code.into()))
            }
            None => Err(problem.clone().unwrap_or(RankError::EmptyContrast).into()),
        }
    }
}

impl Loaded {
    fn load(&self) -> Result<LanguageData, LanguageDataError> {
        LanguageData::load(&self.language, |file| match file {
            LanguageData::CONTRAST if !self.contrast => None,
            LanguageData::OT_PLUS if !self.model => None,
            _ => built_in(&self.language, file),
        })
    }
}

/// `None` stands for CoNLL-U, which gets an empty parse, and needs no parser.
fn parse_all(
    code: &str,
    texts: &[Option<&str>],
    progress: &(dyn Fn(usize) + Sync),
) -> Result<Vec<Parsed>, LocalError> {
    if texts.iter().all(Option::is_none) {
        return Ok(vec![Parsed::default(); texts.len()]);
    }
    let bytes = built_in(code, PARSER).ok_or_else(|| LocalError::NoParser(code.into()))?;
    let parser =
        Parser::from_bytes(&bytes).map_err(|error| LanguageDataError::new(code, PARSER, error))?;
    let parse = |text: &str| {
        let parts = runs(text).into_par_iter().map(|run| {
            let part = parser.parse_run(&text[run.clone()]);
            progress(run.len());
            (part, run.start)
        });
        let mut whole = Parsed::default();
        for (part, offset) in parts.collect::<Vec<_>>() {
            whole.append(part, offset);
        }
        whole
    };
    Ok(texts.par_iter().map(|text| text.map(parse).unwrap_or_default()).collect())
}

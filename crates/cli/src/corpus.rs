//! What `rank`, `units` and `evaluate` share: from paths and flags to an analysed project.

use crate::console::{Progress, say, warn};
use crate::exit::Exit;
use crate::fetch::Fetching;
use crate::input::{self, Reading};
use crate::output::Output;
use crate::settings;
use anyhow::{Result, anyhow, ensure};
use clap::ValueEnum;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use termsift::internal::{Edit, LocalError, LocalSession, Session, settings_for};
use termsift_project::{Project, Role};
use termsift_rank::{Analysis, ContrastMode, Measure};
use termsift_read::{Failure, Language};

#[derive(clap::Args)]
pub(crate) struct CorpusArguments {
    /// Files, folders, ZIP archives or a project file; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The documents' language, such as fr [default: a project's own, or else detected]
    #[arg(long, value_name = "CODE", value_parser = language_code)]
    language: Option<String>,
    /// Compare with these texts in place of the built-in general ones, or on top of them with
    /// --set contrast-mode=both
    #[arg(long, value_name = "PATH")]
    contrast: Vec<PathBuf>,
    /// Which phrases are candidates [default: maximal, but wide for ot-plus]
    #[arg(long, value_parser = ["maximal", "nested", "wide"], ignore_case = true)]
    candidates: Option<String>,
    /// Change a setting; `termsift settings` lists them
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Write to this file, which a failed run leaves as it was
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) fetching: Fetching,
}

pub(crate) fn language_code(name: &str) -> Result<String> {
    let language = Language::named(name).map(|language| language.code.into());
    // Any code will do for CoNLL-U, also one that cannot be detected.
    let is_code = (2..=3).contains(&name.len()) && name.bytes().all(|it| it.is_ascii_lowercase());
    language.or(is_code.then(|| name.into())).ok_or(anyhow!("give a code such as en or fr"))
}

fn language_name(code: &str) -> &str {
    Language::named(code).map_or(code, |language| language.name)
}

/// A session whose analysis is ready.
pub(crate) struct Analysed {
    pub session: Session,
    pub analysis: Analysis,
}

impl CorpusArguments {
    /// The format that the extension of `--output` names.
    pub(crate) fn format<F: ValueEnum>(&self) -> Option<F> {
        let extension = self.output.as_ref()?.extension()?.to_string_lossy();
        let format = F::from_str(&extension, true).ok();
        if format.is_none() && extension != "txt" {
            warn(format_args!(
                "this command has no .{extension} format, so it writes a plain table"
            ));
        }
        format
    }

    /// The place for results, unless they would replace an input or one of the command's `lists`.
    pub(crate) fn output(&self, lists: &[&Path]) -> Result<Output> {
        let inputs = || {
            self.paths
                .iter()
                .chain(&self.contrast)
                .map(PathBuf::as_path)
                .chain(lists.iter().copied())
        };
        let piped = inputs().filter(|&path| path == "-").count();
        ensure!(piped < 2, Exit::Usage("standard input (-) can be read only once".into()));
        if let Some(output) = self.output.as_deref().filter(|path| path.is_file()) {
            let place = input::identity(output);
            let is_input = inputs().map(input::identity).any(|input| {
                place == input || place.starts_with(input) && self.reading.is_document(output)
            });
            ensure!(
                !is_input,
                Exit::Usage(format!("--output would replace the input {}", output.display()))
            );
        }
        Output::to(self.output.as_deref())
    }

    pub(crate) fn has_project(&self) -> bool {
        self.paths.iter().any(|path| input::is_project(path))
    }

    /// The project file among the paths, or else a new project, with the other paths and the flags on top.
    pub(crate) fn project(&self, measures: &[Measure], lists: &[&Path]) -> Result<Project> {
        let (files, paths): (Vec<_>, Vec<_>) =
            self.paths.iter().cloned().partition(|path| input::is_project(path));
        ensure!(files.len() < 2, Exit::Usage("give one project file at a time".into()));
        let mut project =
            files.first().map(|file| input::project(file)).transpose()?.unwrap_or_default();
        self.apply_settings(&mut project, measures)?;
        if let Some(code) = &self.language {
            Edit::Language(code.clone()).apply(&mut project);
        }
        self.fetching.check(project.language())?;
        let own: Vec<&Path> = lists.iter().copied().chain(self.output.as_deref()).collect();
        for (role, paths) in [(Role::Domain, &paths), (Role::Contrast, &self.contrast)] {
            if !paths.is_empty() {
                self.add(&mut project, role, paths, &own)?;
            }
        }
        Ok(project)
    }

    fn apply_settings(&self, project: &mut Project, measures: &[Measure]) -> Result<()> {
        let mut usual = settings_for(measures, &project.settings);
        if !self.contrast.is_empty() && usual.contrast == ContrastMode::BuiltIn {
            usual.contrast = ContrastMode::Own;
        }
        self.candidates.iter().try_for_each(|set| usual.set("candidates", set))?;
        project.settings = settings::assign(usual, &self.set)?;
        let wants_texts =
            project.settings.swap || project.settings.contrast != ContrastMode::BuiltIn;
        let has_texts =
            !self.contrast.is_empty() || project.documents_in(Role::Contrast).next().is_some();
        let cause = "swap, and a contrast-mode of own or both, need --contrast PATH";
        ensure!(!wants_texts || has_texts, Exit::Usage(cause.into()));
        Ok(())
    }

    /// The limits hold for each role alone, so the documents join a project of that role first.
    fn add(
        &self,
        project: &mut Project,
        role: Role,
        paths: &[PathBuf],
        own: &[&Path],
    ) -> Result<()> {
        let mut documents =
            self.reading.documents(paths, own, role, project.language.as_deref())?;
        // A language that the user names outranks a detection that would leave nothing.
        let is_foreign = |code: &Option<String>| code.is_some() && *code != self.language;
        if self.language.is_some() && documents.iter().all(|it| is_foreign(&it.language)) {
            documents.iter_mut().for_each(|document| document.language = None);
        }
        if project.name.is_empty() {
            project.name = Project::name_for(&documents);
        }
        let mut part = project.clone();
        part.remove(|document| document.role != role);
        let added = part.add(documents).map_err(input::over_the_limit)?;
        let foreign = Vec::from_iter(added.set_aside.iter().map(|document| {
            let code = document.language.as_deref().unwrap_or_default();
            let (own, main) = (language_name(code), language_name(part.language()));
            let cause = format!("it is in {own}, not {main}, so it is set aside; rank it apart, with --language {code}");
            Failure::new(&document.name, cause)
        }));
        self.reading.tolerate(&foreign, part.documents.len())?;
        let others = project.documents.iter().filter(|document| document.role != role);
        project.documents = Rc::new(others.chain(&*part.documents).cloned().collect());
        (project.language, project.target_language) = (part.language, part.target_language);
        Ok(())
    }

    /// Ready for `measures`, with the page counts that the flags ask for.
    pub(crate) fn analyse(&self, project: Project, measures: &[Measure]) -> Result<Analysed> {
        self.analyse_in(LocalSession::default(), project, measures)
    }

    pub(crate) fn analyse_in(
        &self,
        mut local: LocalSession,
        mut project: Project,
        measures: &[Measure],
    ) -> Result<Analysed> {
        let progress = Progress::new("Parsing", local.bytes_to_parse(&project));
        local.follow(&project, measures, &|bytes| progress.advance(bytes)).map_err(with_flag)?;
        drop(progress);
        self.fetching.refine(&mut local, &mut project, self.reading.strict)?;
        let analysis = local.follow(&project, measures, &|_| {})?.clone();
        if analysis.sizes().domain.words == 0 {
            say("No candidates: the documents hold no words.");
        } else if analysis.is_empty() {
            say("No candidates: the documents hold no nouns that could be terms.");
        }
        Ok(Analysed { session: local.session, analysis })
    }
}

fn with_flag(error: LocalError) -> anyhow::Error {
    match error {
        LocalError::NoContrast(_) => anyhow!("{error}, with --contrast PATH"),
        LocalError::NoModel(_) => anyhow!("{error}, such as --measure ot"),
        _ => error.into(),
    }
}

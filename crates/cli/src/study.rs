//! What `rank`, `units` and `evaluate` share: from paths and settings to an analysis.

use crate::console::{say, warn};
use crate::exit::Exit;
use crate::fetch::Fetching;
use crate::input::{self, Reading};
use crate::output::Output;
use crate::{corpus, settings};
use anyhow::{Result, ensure};
use clap::ValueEnum;
use std::path::{Path, PathBuf};
use termsift_rank::{Analysis, CandidateSet, ContrastMode, Corpus, Engine, Measure, Settings};

#[derive(clap::Args)]
pub(crate) struct Study {
    /// Files, folders or ZIP archives; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Compare with these texts in place of the built-in general English, or on top of it with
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
    reading: Reading,
    #[command(flatten)]
    pub(crate) fetching: Fetching,
}

impl Study {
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

    /// An analysis that is ready for `measures`.
    pub(crate) fn analyse(&self, measures: &[Measure], lists: &[&Path]) -> Result<Analysis> {
        let is_learned = measures.contains(&Measure::OtPlus);
        let model = is_learned.then(corpus::learned_model).transpose()?;
        let usual = if is_learned { CandidateSet::Wide } else { CandidateSet::Maximal };
        let (settings, fetcher) = (self.settings(usual)?, self.fetching.fetcher()?);
        let own: Vec<&Path> = lists.iter().copied().chain(self.output.as_deref()).collect();
        let (table, domain) = rayon::join(
            || (settings.contrast != ContrastMode::Own).then(corpus::built_in_contrast).transpose(),
            || self.corpus(&self.paths, &own),
        );
        let mut engine = Engine::new(corpus::language()?, table?.map(Into::into));
        engine.domain = domain?;
        if !self.contrast.is_empty() {
            engine.own_contrast = self.corpus(&self.contrast, &own)?;
        }
        engine.settings = settings;
        engine.model = model.map(Into::into);
        let analysis = match fetcher {
            Some(fetcher) => fetcher.refine(&mut engine, self.reading.strict)?,
            None => engine.analyse()?,
        };
        if analysis.sizes().domain.words == 0 {
            say("No candidates: the documents hold no words.");
        } else if analysis.is_empty() {
            say("No candidates: the documents hold no nouns that could be terms.");
        }
        Ok(analysis)
    }

    fn settings(&self, candidates: CandidateSet) -> Result<Settings> {
        let contrast =
            if self.contrast.is_empty() { ContrastMode::BuiltIn } else { ContrastMode::Own };
        let mut defaults = Settings { candidates, contrast, ..Settings::default() };
        self.candidates.iter().try_for_each(|set| defaults.set("candidates", set))?;
        let settings = settings::assign(defaults, &self.set)?;
        let wants_texts = settings.swap || settings.contrast != ContrastMode::BuiltIn;
        let cause = "swap, and a contrast-mode of own or both, need --contrast PATH";
        ensure!(!wants_texts || !self.contrast.is_empty(), Exit::Usage(cause.into()));
        Ok(settings)
    }

    fn corpus(&self, paths: &[PathBuf], own: &[&Path]) -> Result<Corpus> {
        let (corpus, failures) = corpus::parse(self.reading.documents(paths, own)?);
        self.reading.tolerate(&failures, corpus.documents().len())?;
        Ok(corpus)
    }
}

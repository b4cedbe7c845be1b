//! Refines an analysis with page counts from a remote source, within a budget.

use crate::console::{Progress, say, warn};
use crate::exit::Exit;
use anyhow::{Result, bail};
use std::rc::Rc;
use std::sync::Arc;
use termsift::internal::{Counted, FetchHost, LocalSession, Plan, fetch};
use termsift_project::Project;
use termsift_proxy::{Counter, SourceInfo};
use termsift_rank::{Answer, Budget, FetchedCounts, Query};
use termsift_serve::Sources;

const ROUND: usize = 250;
/// Small batches keep the bar moving at a slow source.
const SMALLEST_BATCH: usize = 16;

#[derive(clap::Args)]
#[command(next_help_heading = "Page counts")]
pub(crate) struct Fetching {
    /// Send phrases to this source for page counts; `wikipedia` is that of the documents' language
    /// [default: none; the corpus gives the counts]
    #[arg(long, value_name = "ID")]
    source: Option<String>,
    /// The most queries to put to the source
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "source")]
    budget: usize,
    #[command(flatten)]
    sources: Sources,
}

impl Fetching {
    /// Fails now if the source is unknown, before any long work.
    pub(crate) fn check(&self, language: &str) -> Result<()> {
        self.open(language).map(drop)
    }

    /// `None` if the user named no source.
    fn open(&self, language: &str) -> Result<Option<(Arc<Counter>, SourceInfo)>> {
        let Some(id) = &self.source else { return Ok(None) };
        let counter = self.sources.open()?;
        let offered = counter.sources();
        let named = |id: &str| offered.iter().find(|source| source.id == id).cloned();
        let wikipedia = || named(&format!("{language}wiki")).filter(|_| id == "wikipedia");
        let Some(source) = named(id).or_else(wikipedia) else {
            let ids: Vec<_> = offered.into_iter().map(|source| source.id).collect();
            bail!(Exit::Usage(format!(
                "there is no source {id:?}, only: {}. --contact adds Wikipedia, and --config others",
                ids.join(", ")
            )));
        };
        Ok(Some((counter, source)))
    }

    /// For the record that an export keeps.
    pub(crate) fn budget(&self) -> Option<usize> {
        self.source.as_ref().map(|_| self.budget)
    }

    /// A count that cannot be had leaves its decision to the corpus, or fails the run if `strict`.
    pub(crate) fn refine(
        &self,
        local: &mut LocalSession,
        project: &mut Project,
        strict: bool,
    ) -> Result<()> {
        let Some((counter, source)) = self.open(project.language())? else { return Ok(()) };
        let (SourceInfo { name, host, .. }, budget) = (&source, self.budget);
        say(format_args!(
            "Asking {name} ({host}) for up to {budget} counts. Phrases are sent, not documents."
        ));
        if source.language.as_ref().is_some_and(|code| code != project.language()) {
            warn(format_args!(
                "{name} is not in the documents' language, so it will lack their phrases"
            ));
        }
        let counts = Rc::make_mut(&mut project.counts);
        counts.chosen = Some(source.id.clone());
        counts.forget_failures();
        let progress = Progress::new("Counting", budget);
        let mut host = Host { counter, source: &source, local, project, progress };
        host.keep(0, Vec::new(), Budget { total: budget, spent: 0 });
        let batch = source.batch.max(SMALLEST_BATCH);
        let plan = Plan { budget, round: ROUND, batch, fail_the_rest: true };
        let report = tokio::runtime::Runtime::new()?.block_on(fetch(&mut host, plan));
        drop(host);
        let cause = report.stopped.as_ref().or(report.failures.first());
        match cause.map(|cause| format!("{name} did not give every count: {cause}")) {
            Some(message) if strict => bail!(Exit::Incomplete(message)),
            Some(message) => warn(format_args!("{message}. The corpus's own counts stand in.")),
            None if report.spent == budget => {
                say("The budget is spent; the corpus's own counts serve for any others.");
            }
            None => {}
        }
        Ok(())
    }
}

struct Host<'a> {
    counter: Arc<Counter>,
    source: &'a SourceInfo,
    local: &'a mut LocalSession,
    project: &'a mut Project,
    progress: Progress,
}

impl FetchHost for Host<'_> {
    type Error = anyhow::Error;

    async fn next_queries(&mut self, budget: Budget, most: usize) -> Vec<Query> {
        let analysis = self.local.follow(self.project, &[], &|_| {});
        analysis.map(|analysis| analysis.next_queries(budget, most, None)).unwrap_or_default()
    }

    async fn count(&mut self, queries: &[Query]) -> Result<Counted<Self::Error>> {
        let answered = self.counter.count(&self.source.id, queries.to_vec()).await?;
        self.progress.advance(queries.len());
        let counts = answered.counts.into_iter().map(|count| Ok(count?)).collect();
        Ok(Counted { pages: answered.pages, counts, stop: answered.stop.map(Into::into) })
    }

    fn keep(&mut self, pages: u64, answers: Vec<Answer>, _: Budget) {
        let (source, name) = (self.source.id.clone(), self.source.name.clone());
        let more = FetchedCounts { source, name, pages, answers };
        if Rc::make_mut(&mut self.project.counts).add(more) {
            let name = &self.source.name;
            warn(format_args!("{name} has changed its size, so its earlier counts are dropped"));
        }
    }
}

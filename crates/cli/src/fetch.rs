//! Refines an analysis with page counts from a remote source, within a budget.

use crate::console::{Progress, say, warn};
use crate::exit::Exit;
use anyhow::{Result, bail};
use std::sync::Arc;
use termsift_proxy::{Counter, SourceInfo};
use termsift_rank::{Analysis, Answer, Budget, Engine, FetchedCounts};
use termsift_serve::Sources;

/// A merge makes a new pair, so the engine is asked again after this many answers.
const ROUND: usize = 250;

#[derive(clap::Args)]
#[command(next_help_heading = "Page counts")]
pub(crate) struct Fetching {
    /// Send phrases to this source for page counts [default: none; the corpus gives the counts]
    #[arg(long, value_name = "ID")]
    source: Option<String>,
    /// The most queries to put to the source
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "source")]
    budget: usize,
    #[command(flatten)]
    sources: Sources,
}

pub(crate) struct Fetcher {
    counter: Arc<Counter>,
    source: SourceInfo,
    budget: usize,
}

impl Fetching {
    /// `None` if the user named no source.
    pub(crate) fn fetcher(&self) -> Result<Option<Fetcher>> {
        let Some(id) = &self.source else { return Ok(None) };
        let counter = self.sources.open()?;
        let offered = counter.sources();
        let Some(source) = offered.iter().find(|source| source.id == *id).cloned() else {
            let ids: Vec<_> = offered.into_iter().map(|source| source.id).collect();
            bail!(Exit::Usage(format!(
                "there is no source {id:?}, only: {}. --contact adds Wikipedia, and --config others",
                ids.join(", ")
            )));
        };
        Ok(Some(Fetcher { counter, source, budget: self.budget }))
    }

    /// For the record that an export keeps.
    pub(crate) fn settings(&self) -> Vec<(String, String)> {
        let pairs = |id: &String| {
            [("source".into(), id.clone()), ("budget".into(), self.budget.to_string())]
        };
        self.source.iter().flat_map(pairs).collect()
    }
}

impl Fetcher {
    /// A count that cannot be had leaves its decision to the corpus, or fails the run if `strict`.
    #[tokio::main]
    pub(crate) async fn refine(&self, engine: &mut Engine, strict: bool) -> Result<Analysis> {
        let SourceInfo { id, name, host, .. } = &self.source;
        say(format_args!(
            "Asking {name} ({host}) for up to {} counts. Phrases are sent, not documents.",
            self.budget
        ));
        engine.set_fetched(Some(FetchedCounts {
            source: id.clone(),
            name: name.clone(),
            ..Default::default()
        }));
        let progress = Progress::new("Counting", self.budget);
        let (mut budget, mut causes) = (Budget { total: self.budget, spent: 0 }, Vec::new());
        let mut is_down = false;
        loop {
            let queries = engine.analyse()?.next_queries(budget, ROUND, None);
            if queries.is_empty() {
                break;
            }
            budget.spent += queries.len();
            // Small batches keep the bar moving at a slow source.
            for batch in queries.chunks(self.source.batch.max(16)) {
                let mut answers: Vec<_> = batch
                    .iter()
                    .map(|query| Answer { query: query.clone(), count: None })
                    .collect();
                let mut pages = 0;
                // A source that is down is not asked again, but its decisions must say so.
                if !is_down {
                    match self.counter.count(id, batch.to_vec()).await {
                        Ok(answered) => {
                            pages = answered.pages;
                            for (answer, count) in answers.iter_mut().zip(answered.counts) {
                                answer.count = count.map_err(|cause| causes.push(cause)).ok();
                            }
                        }
                        Err(cause) => {
                            causes.push(cause);
                            is_down = true;
                        }
                    }
                }
                engine.add_answers(pages, answers);
                progress.advance(batch.len());
            }
        }
        drop(progress);
        let analysis = engine.analyse()?;
        match causes.first().map(|cause| format!("{name} did not give every count: {cause}")) {
            Some(message) if strict => bail!(Exit::Incomplete(message)),
            Some(message) => warn(format_args!("{message}. The corpus's own counts stand in.")),
            None if budget.spent == budget.total => {
                say("The budget is spent; the corpus's own counts serve for any others.");
            }
            None => {}
        }
        Ok(analysis)
    }
}

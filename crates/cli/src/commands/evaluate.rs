//! `termsift evaluate`

use crate::console::say;
use crate::corpus::CorpusArguments;
use crate::exit::Exit;
use crate::rows::RowFormat;
use crate::{input, settings};
use anyhow::{Result, bail, ensure};
use rayon::prelude::*;
use std::path::PathBuf;
use termsift_rank::evaluate::{Evaluation, Quality};
use termsift_rank::{CandidateSet, Measure};
use termsift_report::Cell;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  termsift evaluate manuals/ --gold terms.csv
  termsift evaluate manuals/ --gold terms.csv --measure ot --measure tf-idf --candidates nested")]
pub(crate) struct Arguments {
    /// The true terms, as text, CSV, TSV, XLSX or TBX [default: a project's gold list]
    #[arg(long, value_name = "FILE")]
    gold: Option<PathBuf>,
    /// A measure to score; may be repeated
    #[arg(long, default_values = Measure::PUBLISHED.map(Measure::name), value_parser = settings::measure_parser(), ignore_case = true)]
    measure: Vec<Measure>,
    /// [default: as the extension of --output says, or else table]
    #[arg(long, ignore_case = true)]
    format: Option<RowFormat>,
    #[command(flatten)]
    corpus: CorpusArguments,
}

pub(crate) fn run(Arguments { gold, measure: measures, format, corpus }: Arguments) -> Result<()> {
    let format = format.or_else(|| corpus.format()).unwrap_or(RowFormat::Table);
    let lists = Vec::from_iter(gold.as_deref());
    let output = corpus.output(&lists)?;
    let no_gold = || Exit::Usage("give the true terms with --gold FILE".into());
    ensure!(gold.is_some() || corpus.has_project(), no_gold());
    input::check_exist(&lists)?;
    let project = corpus.project(&measures, &lists)?;
    let terms = match (&gold, &project.gold) {
        (Some(file), _) => input::list(file, project.language())?,
        (None, Some(gold)) => gold.terms.clone(),
        (None, None) => bail!(no_gold()),
    };
    ensure!(!terms.is_empty(), "the gold list has no terms");
    let analysis = corpus.analyse(project, &measures)?.analysis;
    if measures.contains(&Measure::OtPlus) && analysis.settings().candidates == CandidateSet::Wide {
        say("Every measure ranks the wide set, which is the default with ot-plus.");
    }
    let evaluation = Evaluation::new(&analysis, &terms);
    let rows = measures.par_iter().map(|&measure| {
        let Quality { f1, ap, p100, recall } = evaluation.quality(measure);
        let figures = [f1, ap, p100, recall, evaluation.gold_size() as f64].map(Cell::from);
        std::iter::once(measure.name().into()).chain(figures).collect()
    });
    let header = ["measure", "f1", "ap", "p100", "recall", "gold"];
    output.write(|out| {
        format.write(out, analysis.language().code(), "measures", &header, rows.collect())
    })
}

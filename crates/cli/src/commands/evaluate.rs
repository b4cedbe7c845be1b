//! `termsift evaluate`

use crate::console::say;
use crate::rows::RowFormat;
use crate::study::Study;
use crate::{input, settings};
use anyhow::{Result, ensure};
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
    /// The true terms, as text, CSV or TSV
    #[arg(long, value_name = "FILE")]
    gold: PathBuf,
    /// A measure to score; may be repeated
    #[arg(long, default_values = Measure::PUBLISHED.map(Measure::name), value_parser = settings::measure_parser(), ignore_case = true)]
    measure: Vec<Measure>,
    /// [default: as the extension of --output says, or else table]
    #[arg(long, ignore_case = true)]
    format: Option<RowFormat>,
    #[command(flatten)]
    study: Study,
}

pub(crate) fn run(Arguments { gold, measure: measures, format, study }: Arguments) -> Result<()> {
    let format = format.or_else(|| study.format()).unwrap_or(RowFormat::Table);
    let output = study.output(&[&gold])?;
    let terms = input::list(&gold)?;
    ensure!(!terms.is_empty(), "the gold list has no terms");
    let analysis = study.analyse(&measures, &[&gold])?;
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
    output.write(|out| format.write(out, "measures", &header, rows.collect()))
}

//! `termsift rank`

use crate::console::{count, say};
use crate::exit::Exit;
use crate::output::Output;
use crate::rows::SCREENFUL;
use crate::study::Study;
use crate::{input, settings, table};
use anyhow::{Result, ensure};
use clap::ValueEnum;
use rayon::prelude::*;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use termsift_rank::{Analysis, CandidateId, Measure};
use termsift_report::{Cell, Entry, Format, Glossary};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  termsift rank manuals/
  termsift rank manuals/ --measure th --min-freq 3 --top 500 --output terms.xlsx
  termsift rank cardiology/ --contrast medicine/ --format json
  termsift rank manuals/ --known glossary.csv --set theta=0.5 --set clumping=off
  cat notes.txt | termsift rank -")]
pub(crate) struct Arguments {
    /// The measure that orders the list
    #[arg(long, default_value = "ot", value_parser = settings::measure_parser(), ignore_case = true)]
    measure: Measure,
    /// Hide candidates that occur fewer times than this
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_freq: u32,
    /// Give only the first N [default: all, but 20 in a table]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// Hide the words and phrases in this list
    #[arg(long, value_name = "FILE")]
    stop_list: Vec<PathBuf>,
    /// Hide the terms that you already have in this list
    #[arg(long, value_name = "FILE")]
    known: Vec<PathBuf>,
    /// [default: as the extension of --output says, or else table]
    #[arg(long, ignore_case = true)]
    format: Option<Shape>,
    /// The edition of TBX-Basic; OmegaT reads only 2008
    #[arg(long, value_name = "YEAR", default_value = "2008", value_parser = ["2008", "2019"])]
    tbx_year: String,
    /// Join a term's spellings and abbreviations in one entry, with their joint frequency
    #[arg(long)]
    fold_variants: bool,
    #[command(flatten)]
    study: Study,
}

#[derive(Clone, Copy, ValueEnum)]
enum Shape {
    Table,
    Json,
    Csv,
    Tsv,
    Xlsx,
    Tbx,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let lists: Vec<&Path> =
        arguments.stop_list.iter().chain(&arguments.known).map(PathBuf::as_path).collect();
    let (output, format) = (arguments.study.output(&lists)?, arguments.format());
    let on_terminal = matches!(output, Output::Standard) && io::stdout().is_terminal();
    let cause = "a workbook cannot be shown on a terminal; add --output FILE";
    ensure!(!(on_terminal && format == Some(Format::Xlsx)), Exit::Usage(cause.into()));
    let hidden = lists.iter().map(|list| input::list(list)).collect::<Result<Vec<_>>>()?.concat();

    let analysis = arguments.study.analyse(&[arguments.measure], &lists)?;
    let mut measures = Measure::PUBLISHED.to_vec();
    measures
        .extend(Some(arguments.measure).filter(|measure| !Measure::PUBLISHED.contains(measure)));
    measures.par_iter().for_each(|&measure| _ = analysis.column(measure));

    let passed = arguments.filtered(&analysis, &hidden);
    let shown = arguments.top.or(format.is_none().then_some(SCREENFUL)).unwrap_or(usize::MAX);
    let mut glossary = arguments.glossary(&analysis, &measures, &passed[..shown.min(passed.len())]);
    glossary.record("hidden-entries", hidden.len());
    output.write(|out| match format {
        Some(format) => format.write(&glossary, out),
        None => write_table(&glossary, out),
    })?;
    if passed.is_empty() && !analysis.is_empty() {
        say(format_args!("No candidates are left: the filters hide all {}.", analysis.len()));
    } else if arguments.top.is_none() && shown < passed.len() {
        say(format_args!(
            "The first {shown} of {}; --top N shows more.",
            count(passed.len(), "candidate")
        ));
    }
    Ok(())
}

impl Arguments {
    /// `None` is the table for a terminal.
    fn format(&self) -> Option<Format> {
        match self.format.or_else(|| self.study.format())? {
            Shape::Table => None,
            Shape::Json => Some(Format::Json),
            Shape::Csv => Some(Format::Csv),
            Shape::Tsv => Some(Format::Tsv),
            Shape::Xlsx => Some(Format::Xlsx),
            Shape::Tbx if self.tbx_year == "2019" => Some(Format::Tbx2019),
            Shape::Tbx => Some(Format::Tbx2008),
        }
    }

    /// The candidates that pass the display filters, best first.
    fn filtered(&self, analysis: &Analysis, hidden: &[String]) -> Vec<CandidateId> {
        let is_hidden = analysis.listed(hidden);
        let passes = |&a: &CandidateId| {
            let mut members = if self.fold_variants { analysis.variants(a) } else { Vec::new() };
            members.push(a);
            let freq: u32 = members.iter().map(|&b| analysis.counts(b).domain.f).sum();
            freq >= self.min_freq && !members.iter().any(|&b| is_hidden[b])
        };
        let ranked = analysis.column(self.measure).order.iter().copied();
        ranked.filter(|&a| !(self.fold_variants && analysis.is_folded(a))).filter(passes).collect()
    }

    fn glossary(
        &self,
        analysis: &Analysis,
        measures: &[Measure],
        shown: &[CandidateId],
    ) -> Glossary {
        let entry = |&a: &CandidateId| {
            Entry::new(analysis, a, &analysis.variants(a), measures, self.fold_variants)
        };
        let (mut glossary, entries) = rayon::join(
            || Glossary::about(analysis, measures),
            || shown.par_iter().map(entry).collect(),
        );
        glossary.entries = entries;
        glossary.settings.extend(self.study.fetching.settings());
        glossary.record("measure", self.measure.name());
        glossary.record("min-freq", self.min_freq);
        glossary.record("fold-variants", if self.fold_variants { "on" } else { "off" });
        glossary
    }
}

fn write_table(glossary: &Glossary, out: &mut dyn Write) -> io::Result<()> {
    let mut header = vec!["rank", "term", "freq", "docs", "contrast"];
    header.extend(glossary.measures.iter().map(String::as_str));
    let rows = glossary.entries.iter().zip(1u32..).map(|(entry, rank)| {
        let mut row: Vec<Cell> = vec![f64::from(rank).into(), entry.term.as_str().into()];
        row.extend(
            [entry.freq, entry.docs, entry.contrast_freq].map(|count| Cell::from(f64::from(count))),
        );
        row.extend(entry.scores.iter().map(|&score| Cell::from(score)));
        row
    });
    table::write(out, &header, &rows.collect::<Vec<_>>())
}

//! `termsift rank`

use crate::console::{count, say};
use crate::corpus::{Analysed, CorpusArguments};
use crate::exit::Exit;
use crate::formats::TbxYear;
use crate::rows::SCREENFUL;
use crate::{input, settings, table};
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use termsift::internal::{Edit, ExportRequest, Selection, Status, measures_beside};
use termsift_project::{PartOfSpeech, Project, Verdict};
use termsift_rank::Measure;
use termsift_report::{Cell, Format, Layout, ListHeader, ListedTerm, Report};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  termsift rank manuals/
  termsift rank manuals/ --measure th --min-freq 3 --top 500 --output terms.xlsx
  termsift rank cardiology/ --contrast medicine/ --format json
  termsift rank manuals/ --known glossary.csv --set theta=0.5 --set clumping=off
  termsift rank work.termsift --layout glossary --output glossary.xlsx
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
    format: Option<FormatName>,
    #[command(flatten)]
    tbx_year: TbxYear,
    /// Join a term's spellings and abbreviations in one entry, with their joint frequency
    #[arg(long)]
    fold_variants: bool,
    /// Only the terms that hold this or, with * for any letters, that match it whole
    #[arg(long, value_name = "TEXT")]
    search: Option<String>,
    /// Only the terms with this part of speech
    #[arg(long, value_name = "PART", value_parser = settings::named(PartOfSpeech::ALL, PartOfSpeech::name), ignore_case = true)]
    part_of_speech: Option<PartOfSpeech>,
    /// Only the terms with this status [default: any, but accepted for a glossary or an index of a
    /// project that has accepted terms]
    #[arg(long, value_parser = settings::named(&Status::ALL, Status::name), ignore_case = true)]
    status: Option<Status>,
    /// Add the concepts of this termbase: TBX, XLSX, CSV or TSV
    #[arg(long, value_name = "FILE")]
    import: Vec<PathBuf>,
    /// What to write [default: candidates, but glossary for html and omegat]
    #[arg(long, value_parser = settings::named(&Layout::ALL, Layout::name), ignore_case = true)]
    layout: Option<Layout>,
    #[command(flatten)]
    corpus: CorpusArguments,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    Table,
    Json,
    Csv,
    Tsv,
    Xlsx,
    Tbx,
    Html,
    Omegat,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let lists: Vec<&Path> = [&arguments.stop_list, &arguments.known, &arguments.import]
        .into_iter()
        .flatten()
        .map(PathBuf::as_path)
        .collect();
    let (output, format) = (arguments.corpus.output(&lists)?, arguments.format());
    output.check_fits(format)?;
    let layout = arguments.layout(format)?;
    input::check_exist(&lists)?;

    let mut project = arguments.corpus.project(&[arguments.measure], &lists)?;
    arguments.apply(&mut project)?;
    let mut request = arguments.request(&project, layout, format);
    let Analysed { mut session, analysis } =
        arguments.corpus.analyse(project, &request.measures)?;
    let passed = session.export_count(&request);
    request.top =
        arguments.top.or((format.is_none() && layout == Layout::Candidates).then_some(SCREENFUL));
    let report = session.report(&request).context("there is no analysis")?;
    output.write(|out| match (format, report) {
        (None, Report::Candidates(header, rows)) => write_table(&header, rows, out),
        (_, report) => request.format.write(report, out),
    })?;
    if passed == 0 && !analysis.is_empty() {
        say(format_args!("No candidates are left: the filters hide all {}.", analysis.len()));
    } else if let Some(shown) = request.top.filter(|&n| arguments.top.is_none() && n < passed) {
        say(format_args!(
            "The first {shown} of {}; --top N shows more.",
            count(passed, "candidate")
        ));
    }
    Ok(())
}

impl Arguments {
    /// `None` is the table for a terminal.
    fn format(&self) -> Option<Format> {
        match self.format.or_else(|| self.corpus.format())? {
            FormatName::Table => None,
            FormatName::Json => Some(Format::Json),
            FormatName::Csv => Some(Format::Csv),
            FormatName::Tsv => Some(Format::Tsv),
            FormatName::Xlsx => Some(Format::Xlsx),
            FormatName::Tbx => Some(self.tbx_year.format()),
            FormatName::Html => Some(Format::Html),
            FormatName::Omegat => Some(Format::OmegaT),
        }
    }

    fn layout(&self, format: Option<Format>) -> Result<Layout> {
        let Some(format) = format else { return Ok(self.layout.unwrap_or(Layout::Candidates)) };
        let fits = |layout: Layout| layout.formats().contains(&format);
        let usual = if fits(Layout::Candidates) { Layout::Candidates } else { Layout::Glossary };
        let layout = self.layout.unwrap_or(usual);
        let cause = format!("--layout {} cannot be written as {}", layout.name(), format.label());
        ensure!(fits(layout), Exit::Usage(cause));
        Ok(layout)
    }

    /// Puts the flags that the page has as parts of a project on top of this one.
    fn apply(&self, project: &mut Project) -> Result<()> {
        let language = project.language().to_owned();
        for file in &self.import {
            Edit::Import(input::termbase(file, project)?).apply(project);
        }
        let review = Rc::make_mut(&mut project.review);
        for (files, list) in
            [(&self.stop_list, &mut review.stop_list), (&self.known, &mut review.known_terms)]
        {
            for file in files {
                list.extend(input::list(file, &language)?);
            }
        }
        if self.fold_variants {
            review.fold_variants = Some(true);
        }
        Ok(())
    }

    fn request(&self, project: &Project, layout: Layout, format: Option<Format>) -> ExportRequest {
        let has_termbase =
            layout != Layout::Candidates && project.review.tally(Verdict::Accepted) > 0;
        let selection = Selection {
            search: self.search.clone().unwrap_or_default(),
            part_of_speech: self.part_of_speech,
            status: self.status.or(has_termbase.then_some(Status::Accepted)),
            min_freq: self.min_freq,
            hide_known: !self.known.is_empty(),
            with_apart: true,
            // As Review lists a project that has not chosen.
            folds_by_default: self.measure == Measure::OtPlus && self.corpus.has_project(),
            ..Selection::all_by(self.measure)
        };
        let (measures, format) = (measures_beside(self.measure), format.unwrap_or(Format::Tsv));
        let request = ExportRequest::new(selection, measures, layout, format);
        ExportRequest { budget: self.corpus.fetching.budget(), ..request }
    }
}

fn write_table(
    list: &ListHeader,
    rows: impl Iterator<Item = ListedTerm>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut header = vec!["rank", "term", "freq", "docs", "contrast"];
    header.extend(list.measures.iter().map(String::as_str));
    let rows = rows.zip(1u32..).map(|(row, rank)| {
        let mut cells: Vec<Cell> = vec![f64::from(rank).into(), row.term.into()];
        cells.extend([row.freq, row.docs, row.contrast_freq].map(|it| Cell::from(f64::from(it))));
        cells.extend((0..list.measures.len()).map(|at| Cell::from(row.scores.get(at).copied())));
        cells
    });
    table::write(out, &header, &rows.collect::<Vec<_>>())
}

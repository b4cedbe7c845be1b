//! `termsift align`

use crate::console::{count, say, warn};
use crate::corpus::{Analysed, CorpusArguments, language_code};
use crate::formats::TbxYear;
use crate::input::{BothSides, over_the_limit};
use crate::rows::SCREENFUL;
use crate::table;
use anyhow::{Result, bail};
use clap::ValueEnum;
use serde::Serialize;
use std::io::{self, Write};
use std::path::PathBuf;
use termsift::internal::{
    AlignmentSummary, CONVINCING, ExportRequest, LocalSession, POSSIBLE, Selection, TermPairs,
};
use termsift_project::{Project, Role, pair_by_name};
use termsift_rank::{Form, Measure};
use termsift_read::Failure;
use termsift_report::{Cell, Format, Layout, Report, write_json};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  termsift align memory.tmx
  termsift align memory.tmx --target fr --top 500 --output glossary.tbx
  termsift align english/ --translations french/ --format json")]
pub(crate) struct Arguments {
    /// The language of the translations, if a file has several [default: detected]
    #[arg(long, value_name = "CODE", value_parser = language_code)]
    target: Option<String>,
    /// The translations of the documents, paired with them by name
    #[arg(long, value_name = "PATH", num_args = 1..)]
    translations: Vec<PathBuf>,
    /// Hide terms that occur fewer times than this
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_freq: u32,
    /// Give only the first N terms [default: all, but 20 in a table]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// [default: as the extension of --output says, or else table]
    #[arg(long, ignore_case = true)]
    format: Option<FormatName>,
    #[command(flatten)]
    tbx_year: TbxYear,
    #[command(flatten)]
    corpus: CorpusArguments,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FormatName {
    Table,
    Json,
    Csv,
    Tsv,
    Xlsx,
    Tbx,
    Omegat,
}

pub(crate) fn run(mut arguments: Arguments) -> Result<()> {
    let name = arguments.format.or_else(|| arguments.corpus.format()).unwrap_or(FormatName::Table);
    let glossary = match name {
        FormatName::Table | FormatName::Json => None,
        FormatName::Csv => Some(Format::Csv),
        FormatName::Tsv => Some(Format::Tsv),
        FormatName::Xlsx => Some(Format::Xlsx),
        FormatName::Tbx => Some(arguments.tbx_year.format()),
        FormatName::Omegat => Some(Format::OmegaT),
    };
    let others: Vec<_> = arguments.translations.iter().map(PathBuf::as_path).collect();
    let output = arguments.corpus.output(&others)?;
    output.check_fits(glossary)?;

    if arguments.translations.is_empty() {
        arguments.corpus.reading.both_sides = Some(BothSides { target: arguments.target.clone() });
    }
    let mut project = arguments.corpus.project(&[Measure::OtPlus], &others)?;
    if !arguments.translations.is_empty() {
        arguments.add_translations(&mut project)?;
    }
    if arguments.target.is_some() {
        project.target_language = arguments.target.clone();
    }
    let language = project.language().to_owned();
    let Analysed { mut session, .. } =
        arguments.corpus.analyse_in(LocalSession::bilingual(), project, &[Measure::OtPlus])?;
    let summary = session.alignment_summary()?;
    report(&summary);

    let selection = Selection {
        min_freq: arguments.min_freq,
        with_apart: true,
        ..Selection::all_by(Measure::OtPlus)
    };
    if let Some(format) = glossary {
        let request = ExportRequest::new(selection, Vec::new(), Layout::Glossary, format);
        let request = ExportRequest { top: arguments.top, ..request };
        let Some(Report::Glossary(mut glossary)) = session.report(&request).map(Report::collected)
        else {
            bail!("there is no analysis");
        };
        session.propose_equivalents(&mut glossary.concepts, CONVINCING)?;
        return output.write(|out| format.write(Report::<Vec<_>>::Glossary(glossary), out));
    }
    let screenful = (name == FormatName::Table).then_some(SCREENFUL);
    let pairs = session.term_pairs(
        &selection,
        arguments.top.or(screenful).unwrap_or(usize::MAX),
        POSSIBLE,
    )?;
    output.write(|out| match name {
        FormatName::Json => json(&language, &summary.target, &pairs, out),
        _ => write_table(&pairs, out),
    })
}

impl Arguments {
    fn add_translations(&self, project: &mut Project) -> Result<()> {
        let reading = &self.corpus.reading;
        let read =
            reading.documents(&self.translations, &[], Role::Domain, self.target.as_deref())?;
        let originals =
            Vec::from_iter(project.documents_in(Role::Domain).map(|it| it.name.as_str()));
        let names = Vec::from_iter(read.iter().map(|translation| translation.name.as_str()));
        let places = match (&originals[..], &names[..]) {
            ([_], [_]) => vec![Some(0)],
            _ => pair_by_name(&originals, &names),
        };
        let (mut pairs, mut failures) = (Vec::new(), Vec::new());
        for (place, translation) in places.into_iter().zip(read) {
            match place {
                Some(at) => pairs.push((originals[at].to_owned(), translation)),
                None => failures.push(Failure::new(
                    translation.name,
                    "no document has a name like this translation's",
                )),
            }
        }
        reading.tolerate(&failures, pairs.len())?;
        project.add_translations(pairs).map_err(over_the_limit)?;
        for alone in project.documents_in(Role::Domain).filter(|it| it.translation.is_none()) {
            warn(format_args!("{}: it has no translation", alone.name));
        }
        Ok(())
    }
}

fn report(summary: &AlignmentSummary) {
    for name in &summary.unrelated {
        warn(format_args!("{name}: its translation does not say the same, so it gives no pairs"));
    }
    for name in &summary.other_language {
        warn(format_args!("{name}: its translation is in another language, so it gives no pairs"));
    }
    let segments = count(summary.segments, "segment");
    match summary.doubtful {
        0 => say(format_args!("Aligned {segments}.")),
        n => say(format_args!("Aligned {segments}, and skipped {n} whose sides seem to differ.")),
    }
}

fn write_table(pairs: &[TermPairs], out: &mut dyn Write) -> io::Result<()> {
    let row = |(pair, rank): (&TermPairs, u32)| -> Vec<Cell> {
        let mut convincing = pair.equivalents.iter().filter(|it| it.chance >= CONVINCING);
        let best = convincing.next();
        vec![
            f64::from(rank).into(),
            pair.term.clone().into(),
            f64::from(pair.frequency).into(),
            best.map_or("(none is convincing)", |best| &best.term).to_owned().into(),
            best.map(|best| best.together as f64).into(),
            best.map(|best| best.chance).into(),
            Vec::from_iter(convincing.map(|other| other.term.as_str())).join("; ").into(),
        ]
    };
    let rows: Vec<_> = pairs.iter().zip(1..).map(row).collect();
    table::write(out, &["rank", "term", "freq", "equivalent", "together", "chance", "also"], &rows)
}

#[derive(Serialize)]
struct JsonPairs<'a> {
    version: u32,
    language: &'a str,
    target: &'a str,
    entries: Vec<JsonTerm<'a>>,
}

#[derive(Serialize)]
struct JsonTerm<'a> {
    term: &'a str,
    forms: &'a [Form],
    freq: u32,
    equivalents: Vec<JsonEquivalent<'a>>,
}

#[derive(Serialize)]
struct JsonEquivalent<'a> {
    term: &'a str,
    forms: &'a [Form],
    together: usize,
    chance: f64,
}

fn json(language: &str, target: &str, pairs: &[TermPairs], out: &mut dyn Write) -> io::Result<()> {
    let entries = pairs.iter().map(|pair| JsonTerm {
        term: &pair.term,
        forms: &pair.forms,
        freq: pair.frequency,
        equivalents: Vec::from_iter(pair.equivalents.iter().map(|it| JsonEquivalent {
            term: &it.term,
            forms: &it.forms,
            together: it.together,
            chance: it.chance,
        })),
    });
    write_json(&JsonPairs { version: 1, language, target, entries: entries.collect() }, out)
}

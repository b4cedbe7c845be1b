//! Term pairs: their weights, fitted to the labelled pairs, and their figures.

mod fit;
mod glossary;
mod sentences;

use std::path::Path;

use anyhow::{Context, Result};
use termsift::internal::{LocalSession, Selection, TermPairs, admit, settings_for};
use termsift_project::{Document, Project, Role};
use termsift_rank::Measure;
use termsift_read::ReadOptions;

use crate::figures::{Check, Page};
use crate::sources;

const LABELLED: [&str; 2] = ["covid-en-fr", "covid-en-es"];
const OTHERS: [&str; 3] = ["software-en-de", "software-en-it", "medicine-en-nl"];

fn read(path: &Path, options: &ReadOptions) -> Result<Document> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let read = termsift_read::read(&name, &sources::bytes(path)?, options).into_iter().next();
    Ok(admit(read.context("the file holds no document")??, Role::Domain)?)
}

fn session(mut project: Project) -> Result<LocalSession> {
    let mut local = LocalSession::bilingual();
    project.settings = settings_for(&[Measure::OtPlus], &project.settings);
    local.follow(&project, &[Measure::OtPlus], &|_| {})?;
    Ok(local)
}

/// Every candidate of a memory, with all the phrases that were weighed for it.
fn term_pairs(data: &Path, memory: &str) -> Result<Vec<TermPairs>> {
    let options = ReadOptions { source_first: true, ..ReadOptions::default() };
    let mut project = Project::default();
    project.add(vec![read(&data.join("aligned").join(memory).join("segments.tsv"), &options)?])?;
    let selection = Selection::all_by(Measure::OtPlus);
    Ok(session(project)?.session.term_pairs(&selection, usize::MAX, 0.0)?)
}

/// Rewrites the weights in `crates/align`.
pub(crate) fn train(data: &Path) -> Result<()> {
    let mut examples = Vec::new();
    for memory in LABELLED {
        examples.extend(fit::examples(memory, &term_pairs(data, memory)?)?);
    }
    let path = sources::in_repository("crates/align/src/weights.rs");
    Ok(std::fs::write(path, fit::source_code(&fit::weights(&examples)))?)
}

pub(crate) fn report(data: &Path, update: bool) -> Result<()> {
    let mut page = Page::open("docs/alignment.md")?;
    let (mut rows, mut examples) = (Vec::new(), Vec::new());
    for memory in LABELLED.into_iter().chain(OTHERS) {
        let pairs = term_pairs(data, memory)?;
        let gold = sources::text(&data.join("aligned").join(memory).join("pairs.tsv"))?;
        let shares = glossary::score(&pairs, &gold).map(|share| format!("{share:.3}"));
        rows.push([memory.to_owned()].into_iter().chain(shares).collect());
        if LABELLED.contains(&memory) {
            examples.push(fit::examples(memory, &pairs)?);
        }
    }
    page.table("pairs", &["Memory", "Found", "First", "Within three"], &rows, Check::Floor(0.02))?;
    let header = ["Chance", "Pairs", "Mean chance", "Share that are right"];
    page.table("calibration", &header, &fit::calibration(&examples), Check::Near(0.05))?;
    let header = ["Documents", "Sentence pairs", "Within a pair of lines"];
    page.table("sentences", &header, &[sentences::score(data)?], Check::Floor(0.01))?;
    page.close(update)
}

//! The candidates whose answer is known: those of the model-labelled lists and an open gold list.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use rayon::prelude::*;
use termsift_rank::evaluate::Evaluation;
use termsift_rank::learned::EvidenceTable;
use termsift_rank::{Analysis, CandidateId, plain};

use super::{LanguageKit, file_stems};
use crate::sources::{self, Text};

/// It tells a term list from the other files beside it.
const HEADER: &str = "term\tlabel\tdrawn\trate\tforms";
/// Where `labelled_texts.py` puts the texts that are not among the corpora.
const GATHERED: &str = "target/prepared/labelled";
/// A gold list whose terms allow commercial use: its language, its name, and how many documents to take.
const OPEN_GOLD: (&str, &str, usize) = ("en", "en-genia", 400);
/// A gold list answers for every candidate. Taking all would drown the other lists, so they are
/// thinned as in those: all of the most frequent, and an even sample of the rest.
const MOST_FREQUENT: usize = 2000;
const SAMPLED: usize = 1500;

#[derive(Clone, Copy)]
pub(super) struct Label {
    pub candidate: CandidateId,
    pub is_term: bool,
    /// Its chance of being drawn for labelling.
    pub rate: f32,
}

pub(super) struct LabelledCorpus {
    pub language: String,
    pub table: EvidenceTable,
    pub labels: Vec<Label>,
}

impl LabelledCorpus {
    /// From a row for each candidate to one for each label.
    pub(super) fn labelled_rows<T: Clone>(&self, rows: &[T]) -> Vec<T> {
        self.labels.iter().map(|label| rows[label.candidate].clone()).collect()
    }
}

pub(super) fn labelled_corpora(data: &Path, kit: &LanguageKit) -> Result<Vec<LabelledCorpus>> {
    let (code, folder) = (kit.code(), sources::language_file(kit.code(), "labels"));
    let corpus = |analysis: &Analysis, labels| {
        let table = analysis.evidence_table(&kit.word_list);
        LabelledCorpus { language: code.into(), table, labels }
    };
    let list_path = |domain: &str| folder.join(format!("{domain}.tsv"));
    let from_list = |domain: &String| {
        let analysis = kit.engine(labelled_texts(data, code, domain)?).analyse()?;
        let labels = matched(&analysis, &sources::text(&list_path(domain))?)
            .with_context(|| format!("cannot read {}", list_path(domain).display()))?;
        Ok(corpus(&analysis, labels))
    };
    let mut domains = if folder.exists() { file_stems(&folder)? } else { Vec::new() };
    let is_term_list = |text: String| text.lines().next() == Some(HEADER);
    domains.retain(|domain| sources::text(&list_path(domain)).is_ok_and(is_term_list));
    let mut corpora: Vec<_> = domains.par_iter().map(from_list).collect::<Result<_>>()?;

    let (language, name, documents) = OPEN_GOLD;
    if language == code {
        let (mut texts, gold) = sources::annotated(data, name)?;
        texts.truncate(documents);
        let analysis = kit.engine(texts).analyse()?;
        corpora.push(corpus(&analysis, sampled(&analysis, &gold)));
    }
    Ok(corpora)
}

fn labelled_texts(data: &Path, code: &str, domain: &str) -> Result<Vec<Text>> {
    let given = data.join(format!("languages/{code}/domains/{domain}.jsonl.gz"));
    if given.exists() {
        return sources::jsonl(&given);
    }
    sources::jsonl(&sources::in_repository(&format!("{GATHERED}/{code}-{domain}.jsonl.gz")))
        .with_context(|| {
            format!("run `python3 crates/lab/labelled_texts.py {} {GATHERED}`", data.display())
        })
}

/// A list's rows are matched by any of their forms. Where rows disagree, a candidate is a term.
fn matched(analysis: &Analysis, list: &str) -> Result<Vec<Label>> {
    let mut rows: HashMap<String, (bool, f32)> = HashMap::new();
    for line in list.lines().skip(1) {
        let [_, label, _, rate, forms] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("“{line}” does not have five fields");
        };
        let row = (label == "1", rate.parse()?);
        for form in forms.split('|') {
            rows.entry(plain(form)).and_modify(|old| old.0 |= row.0).or_insert(row);
        }
    }
    let label = |candidate| {
        let forms = analysis.forms(candidate);
        let found = forms.iter().filter_map(|form| rows.get(&plain(&form.text)).copied());
        let (is_term, rate) = found.reduce(|a, b| (a.0 || b.0, a.1.max(b.1)))?;
        Some(Label { candidate, is_term, rate })
    };
    Ok(analysis.ids().filter_map(label).collect())
}

fn sampled(analysis: &Analysis, gold: &[String]) -> Vec<Label> {
    let evaluation = Evaluation::new(analysis, gold);
    let step = analysis.len().div_ceil(SAMPLED);
    let label = |candidate: CandidateId| {
        let one_in = if candidate.index() < MOST_FREQUENT { 1 } else { step };
        let (is_term, rate) = (evaluation.is_gold(candidate), 1.0 / one_in as f32);
        candidate.index().is_multiple_of(one_in).then_some(Label { candidate, is_term, rate })
    };
    analysis.ids().filter_map(label).collect()
}

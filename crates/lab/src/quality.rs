//! How well the measures and the candidate sets do on the gold lists, and how far the measures agree.

use std::path::Path;

use anyhow::Result;
use termsift_rank::evaluate::{Evaluation, Quality, Reason};
use termsift_rank::{Analysis, CandidateSet, Measure, PLOTTED};

use crate::figures::{Check, Page};
use crate::sources::{self, Resources};

const TOP: usize = 2000;
const FLOOR: Check = Check::Floor(0.01);
const SETS: [CandidateSet; 3] = [CandidateSet::Maximal, CandidateSet::Nested, CandidateSet::Wide];

/// A language, its three domains of ACTER if it has them, and its other lists.
const GOLD_LISTS: [(&str, &[&str], &[&str]); 6] = [
    ("en", &["corp", "equi", "wind"], &["en-acl", "en-genia"]),
    ("fr", &["fr-corp", "fr-equi", "fr-wind"], &[]),
    ("nl", &["nl-corp", "nl-equi", "nl-wind"], &[]),
    ("de", &[], &["de-wind"]),
    ("es", &[], &["es-wind"]),
    ("it", &[], &["it-waste"]),
];

/// One corpus, analysed with each candidate set.
struct Judged {
    name: &'static str,
    maximal: Analysis,
    wide: Analysis,
    /// In the order of [`SETS`].
    evaluations: Vec<Evaluation>,
}

impl Judged {
    fn new(data: &Path, name: &'static str, resources: &Resources) -> Result<Self> {
        let (texts, gold) = sources::annotated(data, name)?;
        let mut engine = resources.engine(texts);
        let (maximal, mut evaluations) = (engine.analyse()?, Vec::new());
        for set in SETS {
            engine.settings.candidates = set;
            evaluations.push(Evaluation::new(&engine.analyse()?, &gold));
        }
        Ok(Self { name, maximal, wide: engine.analyse()?, evaluations })
    }

    /// The share of the list that stands in the text as written.
    fn in_text(&self) -> f64 {
        let wide = &self.evaluations[SETS.len() - 1];
        let missed = wide.missed(Measure::Frequency);
        let absent = missed.iter().filter(|missed| missed.reason == Reason::NotInText).count();
        1.0 - absent as f64 / wide.gold_size() as f64
    }

    /// Of those, the share that each measure has in the top of `wide`.
    fn near_the_top(&self) -> Vec<String> {
        let (wide, in_text) = (&self.evaluations[SETS.len() - 1], self.in_text());
        let share = |measure| {
            let order = &self.wide.column(measure).order;
            format!("{:.3}", wide.quality_of(&order[..TOP.min(order.len())]).recall / in_text)
        };
        named(self.name, Measure::PUBLISHED.map(share))
    }

    fn recalls(&self) -> Vec<String> {
        let recall = |evaluation: &Evaluation| evaluation.quality(Measure::Frequency).recall;
        let (wide, in_text) = (&self.evaluations[SETS.len() - 1], self.in_text());
        let figures = self.evaluations.iter().map(recall).chain([in_text, recall(wide) / in_text]);
        named(self.name, figures.map(|figure| format!("{figure:.3}")))
    }

    fn agreement(&self) -> Vec<String> {
        let matrix = self
            .maximal
            .statistics(&Measure::PUBLISHED, &self.maximal.most_frequent(PLOTTED))
            .spearman;
        let above_diagonal = matrix.iter().enumerate().flat_map(|(row, cells)| &cells[row + 1..]);
        named(self.name, above_diagonal.map(|rho| format!("{:.2}", rho.unwrap_or(f64::NAN))))
    }
}

fn named(name: &str, cells: impl IntoIterator<Item = String>) -> Vec<String> {
    std::iter::once(name.into()).chain(cells).collect()
}

pub(crate) fn report(data: &Path, page: &mut Page) -> Result<()> {
    let (mut recalls, mut agreements, mut tops) = (Vec::new(), Vec::new(), Vec::new());
    for (code, acter, others) in GOLD_LISTS {
        let resources = Resources::load(code)?;
        let judged = |name: &&'static str| Judged::new(data, name, &resources);
        let domains = acter.iter().map(judged).collect::<Result<Vec<_>>>()?;
        if !domains.is_empty() {
            measures(code, &domains, page)?;
        }
        agreements.extend(domains.iter().map(Judged::agreement));
        recalls.extend(domains.iter().map(Judged::recalls));
        for name in others {
            let other = judged(name)?;
            recalls.push(other.recalls());
            tops.extend(acter.is_empty().then(|| other.near_the_top()));
        }
    }
    let header = ["Recall", "`maximal`", "`nested`", "`wide`", "In the text", "`wide`, of those"];
    page.table("recall", &header, &recalls, FLOOR)?;
    page.table("top", &["In the top 2,000", "OT", "TH", "CW", "NCV"], &tops, FLOOR)?;
    let header = ["ρ", "OT–TH", "OT–CW", "OT–NCV", "TH–CW", "TH–NCV", "CW–NCV"];
    page.table("agreement", &header, &agreements, Check::Near(0.02))
}

fn measures(code: &str, domains: &[Judged], page: &mut Page) -> Result<()> {
    let row = |&measure: &Measure| {
        let figures = |domain: &Judged| {
            let Quality { f1, ap, p100, .. } = domain.evaluations[0].quality(measure);
            [f1, ap, p100]
        };
        let mut cells: Vec<[f64; 3]> = domains.iter().map(figures).collect();
        cells.push(
            [0, 1, 2]
                .map(|at| cells.iter().map(|cell| cell[at]).sum::<f64>() / domains.len() as f64),
        );
        named(
            measure.label(),
            cells.iter().map(|[f1, ap, p100]| format!("{f1:.3} / {ap:.3} / {p100:.2}")),
        )
    };
    let rows: Vec<_> =
        Measure::ALL.iter().filter(|&&measure| measure != Measure::OtPlus).map(row).collect();
    let names = domains.iter().map(|domain| domain.name);
    let header: Vec<_> = ["Measure"].into_iter().chain(names).chain(["mean"]).collect();
    page.table(&format!("measures, {code}"), &header, &rows, FLOOR)
}

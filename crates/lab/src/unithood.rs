//! The unithood paper's Table 1, on the model-labelled pairs, with each source of page counts.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, bail};
use termsift_rank::unithood::{Pair, Rule};
use termsift_rank::{Answer, CountSource, Engine, FetchedCounts, OfflineCounts};

use crate::figures::{Check, Page};
use crate::sources::{self, Resources, language_file};

/// What `unit_counts.py` fetched from an index: its size, then a count and its phrases on each line.
const INDEX_COUNTS: &str = "labels/unit-counts.tsv";

struct LabelledPair {
    /// a_x, b and a_y.
    parts: [String; 3],
    is_unit: bool,
    /// How many of the corpora's pairs it stands for.
    weight: f64,
}

/// A domain's texts and its labelled pairs.
struct Sample {
    engine: Engine,
    pairs: Vec<LabelledPair>,
}

impl Sample {
    /// Each labelled pair that the corpus has, with the decision on it.
    fn judged(&mut self) -> Result<Vec<(&LabelledPair, Pair)>> {
        let decided =
            self.engine.analyse()?.judge_written(self.pairs.iter().map(|pair| &pair.parts));
        Ok(self
            .pairs
            .iter()
            .zip(decided)
            .filter_map(|(label, pair)| Some((label, pair?)))
            .collect())
    }
}

fn samples(data: &Path) -> Result<Vec<Sample>> {
    let mut by_domain: BTreeMap<String, Vec<LabelledPair>> = BTreeMap::new();
    for line in sources::text(&language_file("en", "labels/units.tsv"))?.lines().skip(1) {
        let [domain, a_x, b, a_y, label, _, rate] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a labelled pair is malformed: {line}");
        };
        let (parts, weight) = ([a_x, b, a_y].map(String::from), 1.0 / rate.parse::<f64>()?);
        by_domain.entry(domain.into()).or_default().push(LabelledPair {
            parts,
            is_unit: label == "1",
            weight,
        });
    }
    let resources = Resources::load("en")?;
    let sample = |(domain, pairs)| {
        let texts = sources::jsonl(&data.join(format!("languages/en/domains/{domain}.jsonl.gz")))?;
        let mut engine = resources.engine(texts);
        // The pairs were drawn from the whole texts.
        engine.settings.leave_out = false;
        Ok(Sample { engine, pairs })
    };
    by_domain.into_iter().map(sample).collect()
}

/// Prints what an index must be asked, a query a line with tabs between its phrases.
pub(crate) fn print_queries(data: &Path) -> Result<()> {
    let mut queries = BTreeSet::new();
    for sample in &mut samples(data)? {
        queries.extend(sample.judged()?.iter().flat_map(|(_, pair)| pair.queries(Rule::Ou)));
    }
    queries.iter().for_each(|phrases| println!("{}", phrases.join("\t")));
    Ok(())
}

fn index_counts() -> Result<FetchedCounts> {
    let file = sources::text(&language_file("en", INDEX_COUNTS))?;
    let (pages, lines) = file.split_once('\n').context("the index's counts are missing")?;
    let answer = |line: &str| {
        let (count, phrases) = line.split_once('\t').context("a count lacks its query")?;
        Ok(Answer {
            query: phrases.split('\t').map(String::from).collect(),
            count: Some(count.parse()?),
        })
    };
    let answers = lines.lines().map(answer).collect::<Result<_>>()?;
    Ok(FetchedCounts { pages: pages.parse()?, answers, ..FetchedCounts::default() })
}

/// True merges, false merges, missed units, and pairs rightly kept apart.
#[derive(Default)]
struct Decisions([f64; 4]);

impl Decisions {
    fn add(&mut self, merged: bool, is_unit: bool, weight: f64) {
        self.0[2 * usize::from(!merged) + usize::from(!is_unit)] += weight;
    }

    fn precision_recall_accuracy(&self) -> [String; 3] {
        let [right, wrong, missed, apart] = self.0;
        let accuracy = (right + apart) / (right + wrong + missed + apart);
        [right / (right + wrong), right / (right + missed), accuracy]
            .map(|share| format!("{share:.3}"))
    }
}

pub(crate) fn report(data: &Path, page: &mut Page) -> Result<()> {
    let (mut samples, index, mut rows) = (samples(data)?, index_counts()?, Vec::new());
    let sources = [
        ("The corpus", OfflineCounts::Corpus, None),
        ("With general text", OfflineCounts::General, None),
        ("OpenSearch", OfflineCounts::Corpus, Some(index)),
    ];
    for (rule_name, rule) in [("UH", Rule::Uh), ("OU", Rule::Ou)] {
        for (source_name, offline, fetched) in &sources {
            let (mut labelled, mut all) = (Decisions::default(), Decisions::default());
            for sample in &mut samples {
                let settings = &mut sample.engine.settings;
                (settings.unithood.rule, settings.offline_counts) = (rule, *offline);
                sample.engine.set_fetched(fetched.clone());
                for (label, pair) in sample.judged()? {
                    if pair.source == CountSource::Pending {
                        bail!(
                            "{INDEX_COUNTS} lacks \"{}\"; run crates/lab/unit_counts.py",
                            pair.whole
                        );
                    }
                    labelled.add(pair.merged, label.is_unit, 1.0);
                    all.add(pair.merged, label.is_unit, label.weight);
                }
            }
            let mut row = vec![rule_name.into(), source_name.to_string()];
            row.extend(labelled.0.map(|count| count.to_string()));
            row.extend(labelled.precision_recall_accuracy());
            row.push(all.precision_recall_accuracy().join(" / "));
            rows.push(row);
        }
    }
    let header = [
        "Rule",
        "Counts",
        "True merges",
        "False merges",
        "Missed",
        "Rightly apart",
        "Precision",
        "Recall",
        "Accuracy",
        "The three, over all pairs",
    ];
    page.table("unithood", &header, &rows, Check::Floor(0.01))
}

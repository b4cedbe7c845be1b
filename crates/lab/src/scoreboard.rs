//! Prints figures as Markdown, and keeps those that fall short.

use std::sync::Arc;

use anyhow::{Result, ensure};
use termsift_rank::evaluate::Quality;
use termsift_rank::{Analysis, CandidateSet, ContrastTable, Corpus, Engine};

use crate::sources::Domain;

/// How far a mean may fall below its documented figure.
const SLACK: f64 = 0.01;

pub(crate) fn engine(corpus: &Corpus, table: &Arc<ContrastTable>, set: CandidateSet) -> Engine {
    let mut engine = Engine::new(crate::sources::english(), Some(table.clone()));
    (engine.domain, engine.settings.candidates) = (corpus.clone(), set);
    engine
}

pub(crate) fn analysed(
    corpus: &Corpus,
    table: &Arc<ContrastTable>,
    set: CandidateSet,
) -> Result<Analysis> {
    Ok(engine(corpus, table, set).analyse()?)
}

pub(crate) fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

#[derive(Default)]
pub(crate) struct Scoreboard {
    shortfalls: Vec<String>,
}

impl Scoreboard {
    pub(crate) fn heading(title: &str, domains: &[Domain]) {
        let names: Vec<_> = domains.iter().map(|domain| domain.name).collect();
        println!(
            "\n{title} (f1 / ap / p100)\n\n| Measure | {} | mean |\n{}|",
            names.join(" | "),
            "|---".repeat(names.len() + 2)
        );
    }

    /// Returns the mean.
    pub(crate) fn row(name: &str, qualities: impl Iterator<Item = Quality>) -> Quality {
        let mut cells: Vec<Quality> = qualities.collect();
        let of = |part: fn(&Quality) -> f64| mean(cells.iter().map(part));
        let mean = Quality {
            f1: of(|q| q.f1),
            ap: of(|q| q.ap),
            p100: of(|q| q.p100),
            recall: of(|q| q.recall),
        };
        cells.push(mean);
        let cells: Vec<_> =
            cells.iter().map(|q| format!("{:.3} / {:.3} / {:.2}", q.f1, q.ap, q.p100)).collect();
        println!("| {name} | {} |", cells.join(" | "));
        mean
    }

    pub(crate) fn require(&mut self, what: &str, value: f64, least: f64) {
        if value.is_nan() || value < least {
            self.shortfalls.push(format!("{what} is {value:.3}, below {least:.3}"));
        }
    }

    pub(crate) fn hold(&mut self, what: &str, value: f64, documented: f64) {
        self.require(what, value, documented - SLACK);
    }

    pub(crate) fn close(self) -> Result<()> {
        ensure!(self.shortfalls.is_empty(), "{}", self.shortfalls.join("\n"));
        Ok(())
    }
}

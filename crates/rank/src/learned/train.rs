//! Trains the model on corpora with gold lists. For the project's own tools; not a stable interface.

use std::sync::Arc;

use super::additive::Additive;
use super::boosting::{Row, boost};
use super::evidences::values;
use super::lexicon::Lexicon;
use super::model::{LearnedModel, as_trained, kind};
use super::relatives::Families;
use super::survey::Survey;
use super::words::{WordFacts, word_facts};
use crate::analysis::Analysis;
use crate::evaluate::Evaluation;
use crate::facts::Facts;
use crate::text::Vocabulary;

/// A scale and a shift, since the model is too sure of itself on a new domain. They match its chances to the shares
/// of terms on held-out domains, and change no rank.
const CALIBRATION: (f32, f32) = (0.67, -0.33);

/// The word list that a model carries.
#[derive(Clone)]
pub struct WordList(Arc<Lexicon>);

impl WordList {
    pub fn of(model: &LearnedModel) -> Self {
        Self(model.lexicon.clone())
    }

    /// From sorted lines of a word, its frequency and its place, parted by tabs.
    pub fn from_tsv(text: &str) -> Option<Self> {
        let (mut words, mut frequencies, mut places) = (Vec::new(), Vec::new(), Vec::new());
        for mut fields in text.lines().map(|line| line.split('\t')) {
            words.push(fields.next()?);
            frequencies.push(fields.next()?.parse().ok()?);
            places.push(
                fields
                    .map(|field| field.parse().ok())
                    .collect::<Option<Vec<i8>>>()?
                    .try_into()
                    .ok()?,
            );
        }
        Some(Self(Arc::new(Lexicon { words: Vocabulary::from_sorted(words), frequencies, places })))
    }
}

/// One corpus's candidates, with their evidences and their right answers.
pub struct Examples {
    facts: Facts,
    words: Vec<WordFacts>,
    values: Vec<Vec<f32>>,
    /// A candidate's distinct forms that are gold terms, and all of them.
    answers: Vec<(u32, u32)>,
}

impl Examples {
    pub fn new(analysis: &Analysis, gold: &[String], list: &WordList) -> Self {
        let (facts, evaluation) = (as_trained(&analysis.facts), Evaluation::new(analysis, gold));
        let words = word_facts(&facts, &list.0);
        let survey = Survey::new(&facts, &words);
        let (values, answers) =
            analysis.ids().map(|a| (values(&survey.seen(a)), evaluation.hits(a))).unzip();
        Self { facts, words, values, answers }
    }

    fn with_relatives(&self, first: &[Additive; 2]) -> Vec<Vec<f32>> {
        let sums: Vec<f64> = self
            .facts
            .candidates
            .ids()
            .zip(&self.values)
            .map(|(a, values)| first[kind(&self.facts, a)].sum(values))
            .collect();
        let families = Families::new(&self.facts, &self.words, &sums);
        self.facts
            .candidates
            .ids()
            .zip(&self.values)
            .map(|(a, values)| values.iter().copied().chain(families.values(a)).collect())
            .collect()
    }
}

pub fn train(corpora: &[&Examples], list: &WordList) -> LearnedModel {
    let fit = |values: Vec<&[Vec<f32>]>| {
        [0, 1].map(|wanted| {
            let rows =
                corpora.iter().zip(&values).enumerate().flat_map(|(corpus, (examples, values))| {
                    let of_kind = examples
                        .facts
                        .candidates
                        .ids()
                        .filter(move |&a| kind(&examples.facts, a) == wanted);
                    of_kind.map(move |a| Row {
                        corpus,
                        values: &values[a],
                        hits: examples.answers[a].0 as f32,
                        forms: examples.answers[a].1 as f32,
                    })
                });
            boost(&rows.collect::<Vec<_>>(), corpora.len())
        })
    };
    let first = fit(corpora.iter().map(|examples| &examples.values[..]).collect());
    let widened: Vec<_> = corpora.iter().map(|examples| examples.with_relatives(&first)).collect();
    let mut second = fit(widened.iter().map(Vec::as_slice).collect());
    for sum in &mut second {
        sum.base = CALIBRATION.0 * sum.base + CALIBRATION.1;
        sum.steps
            .iter_mut()
            .flat_map(|steps| &mut steps.heights)
            .for_each(|height| *height *= CALIBRATION.0);
    }
    LearnedModel { lexicon: list.0.clone(), sums: [first, second] }
}

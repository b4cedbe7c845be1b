//! Fits OT+'s two sums to corpora with term lists.

use termsift_rank::evaluate::Evaluation;
use termsift_rank::learned::{Complexity, EvidenceTable, Weights, WordList};
use termsift_rank::{Analysis, CandidateId};

use super::boosting::{Example, boost};

/// A scale and a shift, since the model is too sure of itself on a new domain. They match its
/// chances to the shares of terms on held-out domains, and change no rank.
const CALIBRATION: (f32, f32) = (0.67, -0.33);

/// One corpus's candidates, with their evidences and their right answers.
pub(super) struct Examples {
    table: EvidenceTable,
    /// A candidate's distinct forms that are gold terms, and all of them.
    answers: Vec<(CandidateId, (u32, u32))>,
}

impl Examples {
    pub(super) fn new(analysis: &Analysis, gold: &[String], list: &WordList) -> Self {
        let evaluation = Evaluation::new(analysis, gold);
        let answers = analysis.ids().map(|a| (a, evaluation.hits(a))).collect();
        Self { table: analysis.evidence_table(list), answers }
    }
}

pub(super) fn train(corpora: &[&Examples]) -> Weights {
    let fit = |values: Vec<&[Vec<f32>]>| {
        [Complexity::Simple, Complexity::Complex].map(|wanted| {
            let mut examples = Vec::new();
            for (corpus, Examples { table, answers }) in corpora.iter().enumerate() {
                let of_kind = answers.iter().filter(|(a, _)| table.complexity(*a) == wanted);
                examples.extend(of_kind.map(|&(a, (hits, forms))| Example {
                    corpus,
                    values: &values[corpus][a],
                    hits: hits as f32,
                    forms: forms as f32,
                }));
            }
            boost(&examples, corpora.len())
        })
    };
    let first = fit(corpora.iter().map(|examples| examples.table.own_values()).collect());
    let all: Vec<_> = corpora.iter().map(|examples| examples.table.all_values(&first)).collect();
    let mut second = fit(all.iter().map(Vec::as_slice).collect());
    for sum in &mut second {
        sum.base = CALIBRATION.0 * sum.base + CALIBRATION.1;
        let heights = sum.steps.iter_mut().flat_map(|steps| &mut steps.heights);
        heights.for_each(|height| *height *= CALIBRATION.0);
    }
    Weights { first, second }
}

/// From sorted lines of a word, its frequency and its meaning, parted by tabs.
pub(super) fn read_word_list(text: &str) -> Option<WordList> {
    let mut words = Vec::new();
    for mut fields in text.lines().map(|line| line.split('\t')) {
        let (word, frequency) = (fields.next()?, fields.next()?.parse().ok()?);
        let point: Vec<i8> = fields.map(|field| field.parse().ok()).collect::<Option<_>>()?;
        words.push((word, frequency, point.try_into().ok()?));
    }
    Some(WordList::new(&words))
}

//! A calculation from raw counts to a score, line by line.
//!
//! One type serves as worked example, exercise, worksheet, key and quiz question. Every answer is the engine's own value.

mod answer;
mod basics;
mod odds;
mod subjects;
mod termhood;
mod unithood;

use serde::{Deserialize, Serialize};
use termsift_rank::{Analysis, Both, CandidateId};

pub use answer::RightAnswer;
pub use subjects::Subject;

use crate::Course;

/// What a problem practises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    TellingTerms,
    Logarithms,
    Phrases,
    Unithood,
    Rates,
    Keyness,
    Cw,
    Ncv,
    Dw,
    Th,
    Occurrence,
    Ot,
    Smoothing,
    Spearman,
    Chance,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub task: String,
    /// The key of the candidate that it is about, if it is about one.
    pub key: Option<String>,
    /// Data that is not a count, under a row of headings. Mostly empty.
    pub table: Vec<Vec<String>>,
    pub lines: Vec<ProblemLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProblemLine {
    /// In [`crate::notation`]. A line that is a question in words has none.
    pub symbol: String,
    pub meaning: String,
    pub source: Derivation,
    pub answer: RightAnswer,
}

/// Where a line's value comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Derivation {
    /// A count that is given. A reader with a short text could also tally it.
    Counted,
    /// A figure that is given, since it takes the whole candidate list or a parse.
    Supplied,
    /// Slot `#n` of the formula stands for the line numbered `inputs[n]`.
    Worked { formula: String, inputs: Vec<usize> },
    /// To be found without a formula, for this reason.
    Reasoned(String),
}

impl ProblemLine {
    pub fn is_asked(&self) -> bool {
        matches!(self.source, Derivation::Worked { .. } | Derivation::Reasoned(_))
    }
}

impl Course<'_> {
    /// `None` if the corpus has nothing to set it on.
    pub fn problem(&self, skill: Skill, subject: Subject) -> Option<Problem> {
        let term = || self.term(subject, skill);
        match skill {
            Skill::TellingTerms => basics::telling_terms(self.shown, subject),
            Skill::Logarithms => Some(basics::logarithms(self.shown, term()?)),
            Skill::Phrases => basics::phrases(self.shown, subject),
            Skill::Unithood => Some(unithood::decision(self.pair(subject)?)),
            Skill::Rates => Some(basics::rates(self.raw(), self.word(subject, skill)?)),
            Skill::Keyness => Some(basics::keyness(self.raw(), self.word(subject, skill)?)),
            Skill::Cw => Some(termhood::cw(self.raw(), term()?)),
            Skill::Ncv => Some(termhood::ncv(self.raw(), self.brief_term(subject, skill)?)),
            Skill::Dw => Some(termhood::dw(self.raw(), term()?)),
            Skill::Th => Some(termhood::th(self.raw(), self.brief_term(subject, skill)?)),
            Skill::Occurrence => Some(odds::occurrence(self.raw(), term()?)),
            Skill::Ot => Some(odds::ot(self.raw(), term()?)),
            Skill::Smoothing => odds::smoothing(self.shown, subject),
            Skill::Spearman => basics::spearman(self.shown, subject),
            Skill::Chance => odds::chance(self.shown, term()?),
        }
    }

    /// The same corpus and seed give the same sheet.
    pub fn worksheet(&self, seed: u32) -> Vec<Problem> {
        use Skill::{Cw, Keyness, Ncv, Ot, Rates, Th, Unithood};
        let skills = [Rates, Unithood, Keyness, Cw, Ncv, Th, Ot];
        skills.into_iter().filter_map(|skill| self.problem(skill, Subject::Drawn(seed))).collect()
    }

    /// The four scores of the example, with every count left to be tallied.
    pub fn by_hand(&self) -> Vec<Problem> {
        let Some(&a) = self.terms.first() else { return Vec::new() };
        let problems = [termhood::cw, odds::ot, termhood::ncv, termhood::th];
        problems.map(|problem| problem(self.raw(), a).with_counts_asked()).into()
    }
}

impl Problem {
    pub(crate) fn new(task: impl Into<String>) -> Self {
        Self { task: task.into(), ..Self::default() }
    }

    /// Gives the line's number. A symbol that the problem has already keeps its line.
    fn push(
        &mut self,
        symbol: &str,
        meaning: &str,
        source: Derivation,
        answer: RightAnswer,
    ) -> usize {
        let known = self.lines.iter().position(|line| !symbol.is_empty() && line.symbol == symbol);
        known.unwrap_or_else(|| {
            self.lines.push(ProblemLine {
                symbol: symbol.into(),
                meaning: meaning.into(),
                source,
                answer,
            });
            self.lines.len() - 1
        })
    }

    fn count(&mut self, symbol: &str, meaning: &str, value: u32) -> usize {
        self.push(symbol, meaning, Derivation::Counted, RightAnswer::Exact(value.into()))
    }

    fn supply(&mut self, symbol: &str, meaning: &str, value: f64) -> usize {
        self.push(symbol, meaning, Derivation::Supplied, RightAnswer::Exact(value))
    }

    fn work(
        &mut self,
        symbol: &str,
        meaning: &str,
        formula: &str,
        inputs: &[usize],
        answer: RightAnswer,
    ) -> usize {
        let source = Derivation::Worked { formula: formula.into(), inputs: inputs.into() };
        self.push(symbol, meaning, source, answer)
    }

    /// A step whose answer is good to two decimals, or to 1%.
    fn step(
        &mut self,
        symbol: &str,
        meaning: &str,
        formula: &str,
        inputs: &[usize],
        value: f64,
    ) -> usize {
        self.work(symbol, meaning, formula, inputs, RightAnswer::Score(value))
    }

    /// A step whose answer is a factor of a later one, and so must be good to 1% however small it is.
    fn factor(
        &mut self,
        symbol: &str,
        meaning: &str,
        formula: &str,
        inputs: &[usize],
        value: f64,
    ) -> usize {
        self.work(symbol, meaning, formula, inputs, RightAnswer::Share(value))
    }

    pub(crate) fn ask(
        &mut self,
        question: &str,
        answer: RightAnswer,
        reason: impl Into<String>,
    ) -> usize {
        self.push("", question, Derivation::Reasoned(reason.into()), answer)
    }

    fn with_counts_asked(mut self) -> Self {
        for line in self.lines.iter_mut().filter(|line| line.source == Derivation::Counted) {
            line.source = Derivation::Reasoned(
                "Tally it in the texts. Plurals count, and so do occurrences inside a longer phrase; full stops are not words.".into(),
            );
        }
        self
    }

    /// Just the step with this symbol, with its inputs supplied.
    pub(crate) fn excerpt(&self, symbol: &str, task: &str) -> Option<Self> {
        let line = self.lines.iter().find(|line| line.symbol == symbol)?;
        let Derivation::Worked { formula, inputs } = &line.source else { return None };
        let mut excerpt = Self::new(task);
        let supply = |&at: &usize| {
            let ProblemLine { symbol, meaning, answer, .. } = &self.lines[at];
            excerpt.push(symbol, meaning, Derivation::Supplied, answer.clone())
        };
        let inputs: Vec<usize> = inputs.iter().map(supply).collect();
        excerpt.work(symbol, &line.meaning, formula, &inputs, line.answer.clone());
        Some(excerpt)
    }
}

/// How formulas and sentences name the two corpora.
const DOMAIN: (&str, &str) = ("d", "the domain");
const REFERENCE: (&str, &str) = ("{\\bar d}", "the reference corpus");

impl Problem {
    fn about(analysis: &Analysis, a: CandidateId, task: &str) -> Self {
        let kind = match analysis.words(a) {
            1 => "a single word".into(),
            words => format!("a phrase of {words} words with the head “{}”", analysis.head(a)),
        };
        let task = format!("Work out {task} for “{}”, {kind}.", analysis.term(a));
        Self { key: Some(analysis.key(a)), ..Self::new(task) }
    }

    /// f_d and f_d̄ of a word or phrase. `of` is its symbol in brackets, or empty for the candidate.
    fn frequencies(&mut self, of: &str, written: &str, f: Both<u32>) -> [usize; 2] {
        [(DOMAIN, f.domain), (REFERENCE, f.contrast)].map(|((side, name), f)| {
            self.count(
                &format!("f_{side}{of}"),
                &format!("occurrences of “{written}” in {name}"),
                f,
            )
        })
    }

    /// W_d and W_d̄.
    fn sizes(&mut self, words: Both<u32>) -> [usize; 2] {
        [(DOMAIN, words.domain), (REFERENCE, words.contrast)].map(|((side, name), words)| {
            self.count(&format!("W_{side}"), &format!("words in {name}"), words)
        })
    }
}

//! The lessons: their texts as data, and how one is set on a corpus.

mod candidates;
mod measures;
mod odds;

use serde::{Deserialize, Serialize};
use termsift_rank::Measure;

use crate::Course;
use crate::course::Fact;
use crate::problem::{Problem, Skill, Subject};
use crate::prose::{self, Prose};

/// Each lesson's name in a link, and its title. They stand apart from the texts, which only the engine needs.
pub const CONTENTS: [(&str, &str); 15] = [
    ("terms", "What a term is"),
    ("primer", "Logarithms, probabilities and odds"),
    ("phrases", "Phrases from a parse"),
    ("unithood", "Unithood"),
    ("frequency", "Why frequency fails"),
    ("keyness", "Keyness in other tools"),
    ("cw", "CW: weigh the head"),
    ("ncv", "NCV: nesting and company"),
    ("th", "TH: prevalence and tendency"),
    ("th-context", "TH: what context adds"),
    ("ot", "From Bayes to OT"),
    ("evidences", "OT’s seven evidences"),
    ("smoothing", "Smoothing"),
    ("plots", "Reading the plots and the matrix"),
    ("ot-plus", "OT+: let the data set the weights"),
];

const TEXTS: [&[Block]; CONTENTS.len()] = [
    candidates::TERMS,
    candidates::PRIMER,
    candidates::PHRASES,
    candidates::UNITHOOD,
    measures::FREQUENCY,
    measures::KEYNESS,
    measures::CW,
    measures::NCV,
    measures::TH,
    measures::TH_CONTEXT,
    odds::OT,
    odds::EVIDENCES,
    odds::SMOOTHING,
    odds::PLOTS,
    odds::OT_PLUS,
];

/// A piece of a lesson's text. One that quotes a fact which the corpus lacks is left out.
enum Block {
    Heading(&'static str),
    Text(&'static str),
    List(&'static [&'static str]),
    Formula(&'static str),
    /// A fact, and the wording for each of its cases.
    Claim(&'static str, &'static [&'static str]),
    Figure(Figure),
    Example(Skill),
    /// A question, its options, the fact that says which is right, and what is shown once the reader has chosen.
    Predict(&'static str, &'static [&'static str], &'static str, &'static [Block]),
    Exercise(Skill),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Figure {
    Concordance,
    Sentence,
    Pairs,
    TwoPlots([Measure; 2]),
    FourPlots,
    Working(Measure),
    Matrix,
    EvidenceMatrix,
    Zipf,
    Smoothing,
}

/// A piece of a lesson, set on a corpus.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LessonPart {
    Heading(String),
    Text(Prose),
    List(Vec<Prose>),
    Formula(String),
    Figure(Figure),
    Example(Problem),
    Prediction(Prediction),
    /// `None` if the corpus has nothing to set it on.
    Exercise(Option<Problem>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    pub question: Prose,
    pub options: Vec<String>,
    pub right: usize,
    /// How many of the parts that follow it must wait for the reader's choice.
    pub reveals: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    /// Its place in [`CONTENTS`].
    pub number: usize,
    pub parts: Vec<LessonPart>,
    /// The key of the candidate that its figures start on.
    pub example: Option<String>,
    /// How many blocks the corpus had no facts for.
    pub left_out: usize,
}

impl Lesson {
    /// The parts that a presentation shows, one at a time. A prediction comes before the figure that answers it.
    pub fn slides(&self) -> Vec<usize> {
        let is_slide = |part: &LessonPart| {
            !matches!(
                part,
                LessonPart::Heading(_) | LessonPart::Text(_) | LessonPart::Exercise(None)
            )
        };
        (0..self.parts.len()).filter(|&at| is_slide(&self.parts[at])).collect()
    }

    /// The heading that a part stands under, if any.
    pub fn heading_of(&self, part: usize) -> Option<&str> {
        self.parts[..part].iter().rev().find_map(|part| match part {
            LessonPart::Heading(heading) => Some(heading.as_str()),
            _ => None,
        })
    }
}

impl Course<'_> {
    /// `seed` chooses what the exercise is about.
    pub fn lesson(&self, number: usize, seed: u32) -> Lesson {
        let mut lesson = Lesson { number, ..Lesson::default() };
        self.set(TEXTS.get(number).copied().unwrap_or_default(), seed, &mut lesson);
        let worked = lesson.parts.iter().find_map(|part| match part {
            LessonPart::Example(problem) => problem.key.clone(),
            _ => None,
        });
        Lesson { example: worked.or_else(|| self.example_key()), ..lesson }
    }

    fn set(&self, blocks: &[Block], seed: u32, lesson: &mut Lesson) {
        for block in blocks {
            let mut part = self.part(block, seed);
            let at = lesson.parts.len();
            if let Block::Predict(.., then) = block {
                self.set(then, seed, lesson);
            }
            if let Some(LessonPart::Prediction(prediction)) = &mut part {
                prediction.reveals = lesson.parts.len() - at;
            }
            match part {
                Some(part) => lesson.parts.insert(at, part),
                None => lesson.left_out += 1,
            }
        }
    }

    fn part(&self, block: &Block, seed: u32) -> Option<LessonPart> {
        let prose = |text: &str| {
            prose::with_facts(text, &|name| match self.fact(name)? {
                Fact::Text(text) => Some(text),
                Fact::Case(_) => None,
            })
        };
        let case = |name: &str| match self.fact(name)? {
            Fact::Case(case) => Some(case),
            Fact::Text(_) => None,
        };
        Some(match *block {
            Block::Heading(text) => LessonPart::Heading(text.into()),
            Block::Text(text) => LessonPart::Text(prose(text)?),
            Block::List(items) => {
                LessonPart::List(items.iter().map(|item| prose(item)).collect::<Option<_>>()?)
            }
            Block::Formula(notation) => LessonPart::Formula(notation.into()),
            Block::Claim(fact, wordings) => LessonPart::Text(prose(wordings[case(fact)?])?),
            Block::Figure(figure) => LessonPart::Figure(figure),
            Block::Example(skill) => LessonPart::Example(self.problem(skill, Subject::Example)?),
            Block::Exercise(skill) => {
                LessonPart::Exercise(self.problem(skill, Subject::Drawn(seed)))
            }
            Block::Predict(question, options, fact, _) => LessonPart::Prediction(Prediction {
                question: prose(question)?,
                options: options.iter().map(|&option| option.into()).collect(),
                right: case(fact)?,
                reveals: 0,
            }),
        })
    }
}

const UP_OR_DOWN: &[&str] =
    &["It moves up the list", "It stays where it is", "It moves down the list"];

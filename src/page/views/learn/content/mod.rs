//! What Learn says, as data. In any text, `$…$` is a formula, `*…*` is stressed, and `[name]` is a fact about the
//! loaded corpus (`engine::lessons`).

mod glossary;
mod lessons;
mod tour;

use termsift_project::View;
use termsift_rank::Measure;

pub(super) use glossary::GLOSSARY;
pub(super) use lessons::LESSONS;
pub(super) use tour::TOUR;

#[derive(PartialEq)]
pub(super) struct Lesson {
    /// Its name in the address.
    pub page: &'static str,
    pub title: &'static str,
    pub blocks: &'static [Block],
    pub exercise: Exercise,
}

#[derive(PartialEq)]
pub(super) enum Block {
    Text(&'static str),
    Formula(&'static str),
    Figure(Figure),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Figure {
    Concordance,
    Sentence,
    Pairs,
    Plots(&'static [Measure]),
    Working(Measure),
    Matrix,
}

#[derive(PartialEq)]
pub(super) struct Exercise {
    pub question: &'static str,
    /// With none, the answer is a number.
    pub choices: &'static [&'static str],
    /// The name of the fact that answers it.
    pub answer: &'static str,
    pub hint: &'static str,
    pub because: &'static str,
}

pub(super) struct Stop {
    pub view: View,
    /// A selector for the part of the page that it points at.
    pub target: &'static str,
    pub opens: Option<Opens>,
    pub title: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Opens {
    Term,
    Settings,
}

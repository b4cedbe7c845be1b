//! Ten questions on the whole course, and the result as a file to hand in.

use crate::Course;
use crate::notation::plain;
use crate::problem::{Problem, ProblemLine, RightAnswer, Skill, Subject};

/// A question, its options with the right one first, and why that is right.
#[rustfmt::skip]
const IDEAS: [(&str, [&str; 3], &str); 11] = [
    ("Which question does unithood answer?", ["Do these words form one name?", "Does this name belong to the field?", "How often does this name occur?"], "Whether a name belongs to the field is termhood."),
    ("Which measure never looks at the reference corpus?", ["NCV", "CW", "TH"], "NCV uses only the domain’s frequencies, nesting and context words."),
    ("An evidence of OT has log-odds of −2. What does it say?", ["Its quantity is 100 times as large in the reference corpus", "Its quantity is twice as large in the reference corpus", "Its quantity is 100 times as large in the domain"], "The logarithm has base 10, and a negative one speaks against the domain."),
    ("Specificity is switched off. What happens to the OT of a single word?", ["Nothing", "It falls", "It rises"], "A single word’s specificity is 0 in any case; only its rank can change."),
    ("A pair is on 2 pages, and its MI is 1.8. What is decided?", ["It stays apart, under the floor", "It merges, as MI is high", "That depends on its IDR"], "The floor of 3 pages comes before every other clause."),
    ("Two phrases have the same head, and one occurs twice as often in the domain. How do their CWs compare?", ["Its CW is twice as large", "Its CW is larger by log 2", "They are equal"], "A phrase’s CW is its frequency times its head’s weight."),
    ("Why can a count of 0 in the reference corpus be smoothed to more than 1?", ["The fitted curve lies above the lowest counts", "The reference corpus is larger than the domain", "The head’s count is added to it"], "A count of 0 is taken as ½, and scaled as the lowest count is."),
    ("Two measures have a Spearman’s ρ of 0.95. What follows?", ["They order the candidates almost alike", "They give almost the same scores", "Both find the true terms"], "ρ compares only orders, and agreement is not truth."),
    ("A phrase’s modifier becomes far commoner in the reference corpus. Which part of TH falls?", ["MF, the modifier factor", "DT, the phrase’s tendency", "The head’s prevalence"], "MF is the tendency of the words other than the head."),
    ("Which assumption lets OT add its evidences up?", ["That they are independent", "That they are all positive", "That the corpora are equally large"], "The probabilities of independent things multiply, so their logarithms add."),
    ("What does log-likelihood measure?", ["How certain it is that two rates differ", "How many times larger one rate is", "How evenly a word is spread"], "The size of a difference is what simple maths and weirdness measure."),
];

/// The step of each problem that is asked for, by its symbol, and what to call it.
const STEPS: [(Skill, &str, &str); 5] = [
    (Skill::Unithood, "p(s)", "Work out one of the three weights in MI."),
    (Skill::Cw, "CW(a^h)", "Work out the Contrastive Weight of a single word."),
    (Skill::Ncv, "Cvalue", "Work out a C-value."),
    (Skill::Dw, "DT", "Work out a domain tendency."),
    (Skill::Ot, "log O_6", "Work out OT’s sixth evidence."),
];

const QUESTIONS: usize = 10;

impl Course<'_> {
    /// Each problem asks one thing, in its last line. Ideas make up for sums that the corpus cannot supply.
    pub fn quiz(&self, seed: u32) -> Vec<Problem> {
        // The lessons' exercises start at the same seed, and have been seen.
        let subject = Subject::Drawn(seed.wrapping_add(3));
        let sums = STEPS.into_iter().filter_map(|(skill, symbol, task)| {
            self.problem(skill, subject)?.excerpt(symbol, task)
        });
        let sums: Vec<Problem> = sums.collect();
        let seed = seed as usize % (3 * IDEAS.len() * (IDEAS.len() - 1));
        // Their number is prime, so any stride visits each once.
        let stride = 1 + seed % (IDEAS.len() - 1);
        let ideas = (0..QUESTIONS - sums.len()).map(|at| {
            let number = (seed + at * stride) % IDEAS.len();
            let (question, mut options, reason) = IDEAS[number];
            let right = (seed + number * (number + 1) / 2 + at) % options.len();
            options.rotate_right(right);
            let mut problem = Problem::new("");
            problem.ask(question, RightAnswer::choice(&options, right), reason);
            problem
        });
        ideas.chain(sums).collect()
    }
}

pub fn is_right(question: &Problem, given: &str) -> bool {
    question.lines.last().is_some_and(|line| line.answer.accepts(given))
}

pub fn marks(questions: &[Problem], given: &[String]) -> usize {
    questions.iter().zip(given).filter(|(question, given)| is_right(question, given)).count()
}

/// Plain text, under a heading of labelled lines.
pub fn result(heading: &[(&str, &str)], questions: &[Problem], given: &[String]) -> String {
    let mut text = "Termsift quiz\n\n".to_owned();
    heading.iter().for_each(|(label, value)| text += &format!("{label}: {value}\n"));
    text += &format!("Result: {} of {}\n", marks(questions, given), questions.len());
    for (at, question) in questions.iter().enumerate() {
        let Some((asked, inputs)) = question.lines.split_last() else { continue };
        text += &format!(
            "\n{}. {}\n",
            at + 1,
            if question.task.is_empty() { &asked.meaning } else { &question.task }
        );
        for ProblemLine { symbol, meaning, answer, .. } in inputs {
            text += &format!("   {} = {}, {meaning}\n", plain(symbol), answer.written());
        }
        let given = given.get(at).map(|given| given.trim()).filter(|given| !given.is_empty());
        text += &match given {
            Some(given) if is_right(question, given) => format!("   Right: {given}\n"),
            _ => format!(
                "   Wrong: {}\n   The answer is: {}\n",
                given.unwrap_or("no answer"),
                asked.answer.written()
            ),
        };
    }
    text
}

//! A lecture of 45 minutes.

use crate::lessons::CONTENTS;

pub struct Leg {
    pub minutes: u32,
    /// A name in [`CONTENTS`].
    pub lesson: &'static str,
    /// What students can do afterwards.
    pub aim: &'static str,
    /// What the lecturer does.
    pub activity: &'static str,
}

#[rustfmt::skip]
pub const ROUTE: &[Leg] = &[
    Leg { minutes: 4, lesson: "terms", aim: "Tell unithood from termhood.",
        activity: "Sort the concordance by its neighbours. Let the room vote on the two words." },
    Leg { minutes: 4, lesson: "phrases", aim: "Find the phrases in a parsed sentence.",
        activity: "Step through the sentence, then parse one that a student proposes." },
    Leg { minutes: 7, lesson: "unithood", aim: "Decide a pair from three page counts.",
        activity: "Go down the six clauses with the worked example. Take a vote before lowering MI⁺." },
    Leg { minutes: 4, lesson: "frequency", aim: "Say why a reference corpus is needed.",
        activity: "Ask where the everyday word will go, then point at it in both plots." },
    Leg { minutes: 5, lesson: "cw", aim: "Work out CW, and say why phrases lead it.",
        activity: "Show the example, and give pairs of students two minutes for the exercise." },
    Leg { minutes: 3, lesson: "ncv", aim: "Name what NCV rewards, and what it ignores.",
        activity: "Show the C-value and the prediction. Leave the weights for the worksheet." },
    Leg { minutes: 3, lesson: "th", aim: "Tell prevalence from tendency.",
        activity: "Show DT, and ask what a large count in the reference corpus does to it." },
    Leg { minutes: 4, lesson: "ot", aim: "Read OT as a sum of log-odds.",
        activity: "Derive it from Bayes’s rule, and work out the first evidence." },
    Leg { minutes: 4, lesson: "evidences", aim: "Explain why single words trail in OT.",
        activity: "Pass quickly over the formulas, and stop at the prediction on specificity." },
    Leg { minutes: 7, lesson: "plots", aim: "Read the plots and the matrix, and check a published finding.",
        activity: "Take a vote before showing the matrix. Compare it with the termhood paper’s, and hand out the worksheet." },
];

impl Leg {
    /// Its lesson's place in [`CONTENTS`].
    pub fn number(&self) -> usize {
        CONTENTS.iter().position(|lesson| lesson.0 == self.lesson).expect("the route names lessons")
    }
}

/// Where a presentation goes on from a lesson: along the route if the lesson is on it, and else through the course.
pub fn lesson_after(number: usize) -> Option<usize> {
    match ROUTE.iter().position(|leg| leg.number() == number) {
        Some(leg) => ROUTE.get(leg + 1).map(Leg::number),
        None => Some(number + 1).filter(|&next| next < CONTENTS.len()),
    }
}

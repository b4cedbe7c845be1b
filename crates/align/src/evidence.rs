//! The evidence that a phrase translates a term, and what each piece adds to the log-odds.

use serde::{Deserialize, Serialize};

macro_rules! evidences {
    ($($name:ident: $weight:literal, $label:literal, $meaning:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Evidence {
            $(#[doc = $meaning] $name,)*
        }

        impl Evidence {
            pub const ALL: [Self; [$($label),*].len()] = [$(Self::$name),*];

            pub fn label(self) -> &'static str {
                match self { $(Self::$name => $label,)* }
            }

            /// What its value says, for the user.
            pub fn meaning(self) -> &'static str {
                match self { $(Self::$name => $meaning,)* }
            }

            /// In natural log-odds for each unit of its value.
            pub fn weight(self) -> f64 {
                match self { $(Self::$name => $weight,)* }
            }
        }
    };
}

// The weights are a logistic regression on `labels/`: see docs/alignment.md.
pub const STARTING_ODDS: f64 = -8.0;

evidences! {
    Links: 3.0, "Word links", "How well the two are linked to each other, and to nothing else, where they meet";
    Lead: 2.0, "Lead", "Its links, against those of the best phrase";
    Dice: 2.0, "Co-occurrence", "Dice's coefficient: twice the joint occurrences, over the sum of the frequencies";
    Repeats: 0.5, "Repeats", "1 − 1/n, for the n segments that hold both";
    SourceWords: 1.0, "The term's words", "How regularly the least matched word of the term is translated by one of these";
    TargetWords: 1.0, "Its own words", "The same for the least matched word of the equivalent";
    Spelling: 0.5, "Spelling", "How alike the words and the parts of compounds are spelt";
    Meaning: 0.5, "Meaning", "How near the words are in meaning";
    Candidate: 1.0, "Candidate", "Whether it is a candidate in its own language";
    Termhood: 0.5, "Termhood", "Its chance of being a term in its own language";
    WordClass: 1.0, "Part of speech", "Whether both are noun phrases, adjectives, verbs or adverbs";
    Length: -1.0, "Length", "How far apart their lengths are: |ln of the ratio of their letters|";
}

/// A value for each of [`Evidence::ALL`].
pub(crate) type Values = [f32; Evidence::ALL.len()];

pub(crate) fn chance(values: &Values) -> f64 {
    let parts = Evidence::ALL.iter().zip(values);
    let sum: f64 = parts.map(|(evidence, &value)| evidence.weight() * f64::from(value)).sum();
    1.0 / (1.0 + libm::exp(-(STARTING_ODDS + sum)))
}

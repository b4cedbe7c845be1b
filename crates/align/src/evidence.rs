//! The evidence that a phrase translates a term.

use serde::{Deserialize, Serialize};

macro_rules! evidences {
    ($($name:ident: $label:literal, $meaning:literal;)*) => {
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
        }
    };
}

evidences! {
    Links: "Word links", "How well the two are linked to each other, and to nothing else, where they meet";
    Lead: "Lead", "Its links, against those of the best phrase";
    Dice: "Co-occurrence", "Dice's coefficient: twice the joint occurrences, over the sum of the frequencies";
    SourceWords: "The term's words", "How regularly the least matched word of the term is translated by one of these";
    Spelling: "Spelling", "How alike the least alike of their words, or parts of compounds, is spelt to its counterpart";
    Meaning: "Meaning", "The same for nearness in meaning";
    Candidate: "Candidate", "Whether it is a candidate in its own language";
    Termhood: "Termhood", "Its chance of being a term in its own language";
    WordClass: "Part of speech", "Whether both are noun phrases, adjectives, verbs or adverbs";
    Length: "Length", "How far apart their lengths are: |ln of the ratio of their letters|";
}

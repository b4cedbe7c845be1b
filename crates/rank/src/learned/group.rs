//! The named groups in which OT+ shows its evidences.

use serde::{Deserialize, Serialize};

macro_rules! groups {
    ($($variant:ident: $name:literal, $description:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Group {
            $($variant,)*
        }

        impl Group {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            pub fn description(self) -> &'static str {
                [$($description,)*][self as usize]
            }
        }
    };
}

groups! {
    Frequency: "frequency", "How often it is used, in all and in each document";
    Contrast: "the contrast", "OT's evidences and TH's weight, against the contrastive corpus";
    Head: "its head", "How specific its head word is to the domain";
    Words: "its words", "How specific its words are, and how rare in everyday language";
    Topic: "topic", "How near its words are in meaning to the corpus's own";
    Meaning: "meaning", "What kind of thing its head and its modifier name";
    Cohesion: "cohesion", "How tightly its words hold together";
    Independence: "standing alone", "Whether it stands by itself, or only inside longer phrases";
    Grammar: "grammar", "The parts of speech in it, and its length";
    Neighbours: "neighbours", "The words on either side of it";
    Spelling: "spelling", "Capitals, digits, signs and the length of its words";
    Marking: "signposts", "Brackets, quotes, abbreviations and variants";
    Context: "context words", "How specific the other words in its sentences are";
    Family: "its family", "The scores of its parts, and of candidates that share its head or stem";
}

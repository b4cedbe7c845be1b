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
    Frequency: "frequency", "How often it is used, and in how many documents";
    Contrast: "the contrast", "OT's evidences and TH's weight, against the contrastive corpus";
    Head: "its head", "How specific its head word is to the domain";
    Words: "its words", "How specific its words are, and how rare in everyday English";
    Topic: "topic", "How near its words are in meaning to the corpus's own";
    Cohesion: "cohesion", "How tightly its words hold together";
    Independence: "standing alone", "Whether it stands by itself, or only inside longer phrases";
    Grammar: "grammar", "The parts of speech in it, and its length";
    Neighbours: "neighbours", "The words on either side of it";
    Spelling: "spelling", "Capitals, digits, hyphens and word endings";
    Marking: "signposts", "Brackets, quotes, headings, abbreviations and variants";
    Context: "context words", "How specific the words that go with it are";
    Family: "its family", "The scores of its parts, and of candidates that share its head or stem";
}

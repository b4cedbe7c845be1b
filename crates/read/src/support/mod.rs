//! What several formats share.

pub(crate) mod blocks;
pub(crate) mod embedded;
pub(crate) mod html;
pub(crate) mod marks;
pub(crate) mod package;
pub(crate) mod styles;
pub(crate) mod xml;

use crate::aligned::AlignedSegments;
use crate::{Cause, Sheet};

/// What a format finds in a file.
pub(crate) type Reading = Result<Content, Cause>;

pub(crate) enum Content {
    Prose(Prose),
    Tables(Vec<Sheet>),
    Aligned(AlignedSegments),
}

#[derive(Default)]
pub(crate) struct Prose {
    /// With [`marks`].
    pub text: String,
    /// How many words were taken for something other than prose.
    pub words_left_out: usize,
    pub warnings: Vec<String>,
}

impl From<Prose> for Content {
    fn from(prose: Prose) -> Self {
        Self::Prose(prose)
    }
}

pub(crate) fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

/// The stretches between white space that have a letter.
pub(crate) fn count_lettered_words(text: &str) -> usize {
    text.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
}

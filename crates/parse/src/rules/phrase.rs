//! A phrase that is written with its tags.

use serde::{Deserialize, Serialize};

use crate::Tag;

/// Read from forms and tags such as `per/ADP se/PRON`. It is never empty.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct TaggedPhrase(Vec<(String, Tag)>);

#[derive(Debug, thiserror::Error)]
#[error("\"{0}\" is not a word, a slash and a universal tag")]
pub(crate) struct UntaggedWord(String);

impl TaggedPhrase {
    pub(crate) fn words(&self) -> &[(String, Tag)] {
        &self.0
    }
}

impl TryFrom<String> for TaggedPhrase {
    type Error = UntaggedWord;

    fn try_from(phrase: String) -> Result<Self, UntaggedWord> {
        let tagged = |word: &str| {
            let parts = word.rsplit_once('/');
            let tagged = parts.and_then(|(form, tag)| Some((form.into(), Tag::from_name(tag)?)));
            tagged.ok_or_else(|| UntaggedWord(word.into()))
        };
        phrase.split(' ').map(tagged).collect::<Result<_, _>>().map(Self)
    }
}

impl From<TaggedPhrase> for String {
    fn from(phrase: TaggedPhrase) -> Self {
        let words = phrase.0.iter().map(|(form, tag)| format!("{form}/{}", tag.name()));
        words.collect::<Vec<_>>().join(" ")
    }
}

//! Reads the word lists that `lexicon.py` writes.

use std::path::Path;

use anyhow::{Context, Result};
use termsift_rank::learned::{ListedWord, WordList};

use crate::sources;

pub(super) fn read_word_list(code: &str, path: &Path) -> Result<WordList> {
    let mut list = WordList::new(code);
    for line in sources::text(path)?.lines() {
        list.push(word(line).with_context(|| format!("{}: cannot read “{line}”", path.display()))?);
    }
    Ok(list)
}

fn word(line: &str) -> Option<ListedWord<'_>> {
    let mut fields = line.split('\t');
    let (word, frequency) = (fields.next()?, fields.next()?.parse().ok()?);
    let point: Vec<i8> = fields.map(|field| field.parse().ok()).collect::<Option<_>>()?;
    let point = if point.is_empty() { None } else { Some(point.try_into().ok()?) };
    Some(ListedWord { word, frequency, point })
}

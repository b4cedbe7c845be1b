//! Taking an ending off a word.

/// As `strip_suffix`, but quick to refuse: most words are tried against many endings.
pub(crate) fn without_ending<'a>(word: &'a str, ending: &str) -> Option<&'a str> {
    let start = word.len().checked_sub(ending.len())?;
    word.bytes().rev().zip(ending.bytes().rev()).all(|(a, b)| a == b).then(|| &word[..start])
}

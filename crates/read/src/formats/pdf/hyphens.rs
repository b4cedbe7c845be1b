//! Mends words that a line end broke, by how the document spells them elsewhere.

use std::collections::HashMap;

const BREAK: &str = "-\n";

/// Makes `trans-\nformer` into `transformer` and `high-\nvoltage` into `high-voltage`. Where the document gives no
/// evidence the break stays, for the tokenizer and its lexicon to settle.
pub(super) fn mend(text: &str) -> String {
    let spellings = spellings(text);
    let count = |spelling: String| spellings.get(&stem(&spelling)).copied().unwrap_or(0);
    let mut pieces = text.split(BREAK);
    let mut mended = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let before = mended.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let after = piece.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let (closed, hyphenated) =
            (count(format!("{before}{after}")), count(format!("{before}-{after}")));
        // Typesetters break only between letters, and never leave just one.
        let is_syllable =
            |part: &str| part.chars().count() > 1 && part.chars().all(char::is_alphabetic);
        mended.push_str(match () {
            _ if before.is_empty() || after.is_empty() => BREAK,
            _ if closed > hyphenated => "",
            _ if hyphenated > 0 || !is_syllable(before) || !is_syllable(after) => "-",
            // As in "pre- and post-processing".
            _ if matches!(after, "and" | "or")
                && piece.split(' ').nth(1).is_some_and(|word| word.contains('-')) =>
            {
                "- "
            }
            _ => BREAK,
        });
        mended.push_str(piece);
    }
    mended
}

/// How often each word occurs, and each pair of words with a hyphen between them.
fn spellings(text: &str) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    for compound in text.split(|c: char| !c.is_alphanumeric() && c != '-') {
        let parts: Vec<&str> = compound.split('-').filter(|part| !part.is_empty()).collect();
        let pairs = parts.array_windows().map(|[a, b]| stem(&format!("{a}-{b}")));
        for spelling in parts.iter().map(|part| stem(part)).chain(pairs) {
            *counts.entry(spelling).or_insert(0) += 1;
        }
    }
    counts
}

/// Lets "transformers" vouch for "transformer".
fn stem(word: &str) -> String {
    let mut word = word.to_lowercase();
    if word.len() > 4 && word.ends_with('s') {
        word.pop();
    }
    word
}

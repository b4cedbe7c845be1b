//! Mends words that a line end broke, by how the document spells them elsewhere and by its language's habits.

use crate::vocabulary::WordList;
use std::collections::HashMap;

const BREAK: &str = "-\n";
/// Dutch drops a diaeresis that would start a line.
const DIAERESES: [(char, char); 4] = [('e', 'ë'), ('i', 'ï'), ('o', 'ö'), ('u', 'ü')];

/// Makes `trans-\nformer` into `transformer` and `high-\nvoltage` into `high-voltage`. Where nothing tells, the break
/// stays, for the tokenizer and its lexicon to settle.
pub(super) fn mend(text: &str, language: &str) -> String {
    let spelling = Spelling::of(text, language);
    let mut pieces = text.split(BREAK);
    let mut mended = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let before = mended.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let (after, rest) =
            piece.split_at(piece.find(|c: char| !c.is_alphanumeric()).unwrap_or(piece.len()));
        let joined = match spelling.with_diaeresis(before, after) {
            Some(after) => after,
            None => format!("{}{after}", spelling.joint(before, after, rest)),
        };
        mended.extend([&joined, rest]);
    }
    mended
}

struct Spelling {
    /// How often each word occurs, and each pair of words with a hyphen between them, by [`Self::stem`].
    counts: HashMap<String, usize>,
    endings: Vec<&'static str>,
    conjunctions: Vec<&'static str>,
    /// The language seldom puts a hyphen between two words in small letters.
    has_closed_compounds: bool,
}

impl Spelling {
    fn of(text: &str, language: &str) -> Self {
        let mut spelling = Self {
            counts: HashMap::new(),
            endings: WordList::ENDINGS.of(language).collect(),
            conjunctions: WordList::CONJUNCTIONS.of(language).collect(),
            has_closed_compounds: WordList::CLOSED_COMPOUNDS.of(language).eq(["yes"]),
        };
        for compound in text.split(|c: char| !c.is_alphanumeric() && c != '-') {
            let parts: Vec<&str> = compound.split('-').filter(|part| !part.is_empty()).collect();
            let pairs = parts.array_windows().map(|[a, b]| format!("{a}-{b}"));
            for word in parts.iter().map(|part| part.to_string()).chain(pairs) {
                *spelling.counts.entry(spelling.stem(&word)).or_insert(0) += 1;
            }
        }
        spelling
    }

    /// Lets "transformers" vouch for "transformer".
    fn stem(&self, word: &str) -> String {
        let word = word.to_lowercase();
        let stems = self.endings.iter().filter_map(|ending| word.strip_suffix(ending));
        stems.filter(|stem| stem.len() >= 4).min_by_key(|stem| stem.len()).unwrap_or(&word).into()
    }

    fn count(&self, before: &str, joint: &str, after: &str) -> usize {
        let stem = self.stem(&[before, joint, after].concat());
        // If the second part is only an ending, the first would vouch for the whole.
        self.counts.get(&stem).filter(|_| stem.len() > before.len()).copied().unwrap_or(0)
    }

    fn with_diaeresis(&self, before: &str, after: &str) -> Option<String> {
        let marked = DIAERESES
            .iter()
            .find_map(|&(plain, marked)| Some(format!("{marked}{}", after.strip_prefix(plain)?)))?;
        (ends_in_vowel(before) && self.count(before, "", &marked) > self.count(before, "", after))
            .then_some(marked)
    }

    /// What stands between the two parts of a broken word, which `rest` follows.
    fn joint(&self, before: &str, after: &str, rest: &str) -> &'static str {
        if before.is_empty() || after.is_empty() {
            return BREAK;
        }
        let (closed, hyphenated) = (self.count(before, "", after), self.count(before, "-", after));
        // Typesetters break only between letters, and never leave just one.
        let is_syllable =
            |part: &str| part.chars().count() > 1 && part.chars().all(char::is_alphabetic);
        let changes_case =
            before.ends_with(char::is_uppercase) != after.starts_with(char::is_uppercase);
        // As in "pre- and post-processing", or "Ein- und Ausgabe".
        let next_word = rest.strip_prefix(' ').and_then(|rest| rest.split(' ').next());
        let is_suspended = self.conjunctions.contains(&after)
            && next_word.is_some_and(|word| self.has_closed_compounds || word.contains('-'));
        // A hyphen also keeps two vowels apart, as in "zonne-energie".
        let parts_vowels = ends_in_vowel(before) && after.starts_with(VOWELS);
        match () {
            _ if closed > hyphenated => "",
            _ if hyphenated > 0 => "-",
            _ if is_suspended => "- ",
            _ if changes_case || !is_syllable(before) || !is_syllable(after) => "-",
            _ if self.has_closed_compounds && !parts_vowels => "",
            _ => BREAK,
        }
    }
}

const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];

fn ends_in_vowel(part: &str) -> bool {
    part.ends_with(VOWELS)
}

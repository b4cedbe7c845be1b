//! Is this text English?

use whatlang::Lang;

/// Frequent in English, and not in the languages that look most like it.
const ENGLISH_WORDS: [&str; 20] = [
    "the", "and", "of", "with", "that", "this", "are", "it", "from", "which", "were", "has",
    "have", "not", "you", "they", "be", "or", "can", "when",
];
const SAMPLE_WORDS: usize = 600;

/// A warning if the text is in another language. Letter statistics alone misjudge short or technical English,
/// so the text must also lack English's commonest words.
pub(crate) fn warning(text: &str) -> Option<String> {
    let words = sample(text);
    let english = words.iter().filter(|word| ENGLISH_WORDS.contains(&word.as_str())).count();
    if english * 25 > words.len() {
        return None;
    }
    let guess = whatlang::detect(&words.join(" ")).filter(|guess| guess.lang() != Lang::Eng)?;
    let letters = || words.iter().flat_map(|word| word.chars());
    let accented = words.iter().filter(|word| !word.is_ascii()).count();
    let other_script = guess.script() != whatlang::Script::Latin && letters().count() >= 8;
    let evident = guess.is_reliable() && words.len() >= 12;
    if !(other_script || evident || (accented >= 2 && words.len() >= 6)) {
        return None;
    }
    let language = match guess.is_reliable() {
        true => format!(" (it looks like {})", guess.lang().eng_name()),
        false => String::new(),
    };
    Some(format!(
        "the text is not English{language}, so its terms will be unreliable; \
         parse it with a tool for its language and load the result as CoNLL-U"
    ))
}

/// Lower-case words from the start, middle and end, since a paper may open with an abstract in another language.
fn sample(text: &str) -> Vec<String> {
    let third = text.len() / 3;
    let cuts = if third > 4_000 { vec![0, third, 2 * third] } else { vec![0] };
    let words_from = |cut: usize| {
        let start = text.floor_char_boundary(cut);
        text[start..text.floor_char_boundary(start + 4_000)]
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| word.chars().count() > 1)
            .take(SAMPLE_WORDS)
    };
    cuts.into_iter().flat_map(words_from).map(str::to_lowercase).collect()
}

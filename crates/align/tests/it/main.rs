mod equivalents;
mod sentences;

use termsift_parse::{Parsed, Relation, Tag, Token};

/// Parses text in which a space parts tokens, and a full stop or a line's end closes a sentence.
/// Words of one or two letters are prepositions, and the rest nouns.
fn parse(text: &str) -> Parsed {
    let mut parsed = Parsed::default();
    let mut start = 0;
    for piece in text.split_inclusive([' ', '\n']) {
        let word = piece.trim_end();
        let tag = match word {
            "." | "," => Tag::Punct,
            _ if word.len() <= 2 => Tag::Adp,
            _ => Tag::Noun,
        };
        if !word.is_empty() {
            let (form, end) = (parsed.strings.len() as u32, start + word.len() as u32);
            parsed.strings.push(word.into());
            let relation = Relation::Root;
            parsed.tokens.push(Token { start, end, form, lemma: form, head: 0, tag, relation });
            if word == "." || !piece.ends_with(' ') {
                parsed.sentence_ends.push(parsed.tokens.len() as u32);
            }
        }
        start += piece.len() as u32;
    }
    parsed
}

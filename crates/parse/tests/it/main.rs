mod conllu;
mod formats;
mod languages;
mod layout;
mod lemmas;
mod properties;
mod tags;
mod tokens;

use std::sync::LazyLock;

use termsift_parse::{Parsed, Parser, Tag, Token};

static MODEL: &[u8] = include_bytes!("../../../../languages/en/parser.bin");
static PARSER: LazyLock<Parser> = LazyLock::new(|| Parser::from_bytes(MODEL).unwrap());

fn model(code: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../languages/{code}/parser.bin", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// Each sentence's forms, parted by spaces.
fn sentences(text: &str) -> Vec<String> {
    let parsed = PARSER.parse(text);
    parsed.sentences().map(|sentence| forms(&parsed, sentence)).collect()
}

fn forms(parsed: &Parsed, tokens: &[Token]) -> String {
    tokens.iter().map(|token| parsed.form(token)).collect::<Vec<_>>().join(" ")
}

/// The lower-cased lemmas of the nouns, parted by spaces.
fn noun_keys(text: &str) -> String {
    let parsed = PARSER.parse(text);
    let nouns = parsed.tokens.iter().filter(|token| matches!(token.tag, Tag::Noun | Tag::Propn));
    nouns.map(|token| parsed.lemma(token).to_lowercase()).collect::<Vec<_>>().join(" ")
}

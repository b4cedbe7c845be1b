//! Builds the model from a treebank and untagged general text. The same data gives the same bytes.

mod attaching;
mod augment;
mod clusters;
mod corpus;
mod edits;
mod example;
mod lemmas;
mod lexicon;
mod perceptron;
mod random;
mod recipe;
mod score;
mod tag_classes;
mod tagging;

use std::path::Path;

use anyhow::Result;

use crate::Parser;
use crate::bytes::Reader;
use crate::lexicon::Lexicon;
use crate::parser::HEADER;
use crate::rules::Rules;
use corpus::Corpus;
use recipe::Recipe;

pub use score::{Scores, score};

/// The model for the language whose `language.toml` is in the folder `language`.
pub fn train(language: &Path, data: &Path, prepared: &Path) -> Result<Vec<u8>> {
    let (rules, recipe) = recipe::read(language)?;
    build(&Corpus::read(&rules.code, &recipe, data, prepared)?, &rules, &recipe)
}

/// Trains without a tenth of the treebanks, and scores that tenth.
pub fn tune(language: &Path, data: &Path, prepared: &Path) -> Result<Scores> {
    let (rules, recipe) = recipe::read(language)?;
    let mut corpus = Corpus::read(&rules.code, &recipe, data, prepared)?;
    let mut held_out = Vec::new();
    for (index, sentence) in std::mem::take(&mut corpus.treebank).into_iter().enumerate() {
        if index / 20 % 10 == 0 { &mut held_out } else { &mut corpus.treebank }.push(sentence);
    }
    let parser = Parser::from_bytes(&build(&corpus, &rules, &recipe)?)?;
    Ok(score::on_gold_tokens(&parser, "held-out tenth", held_out))
}

fn build(corpus: &Corpus, rules: &Rules, recipe: &Recipe) -> Result<Vec<u8>> {
    let listed_edits = edits::listed(&corpus.listed, rules);
    let mut entries = lexicon::build(corpus, &listed_edits, rules, recipe);
    tag_classes::add(&mut entries, corpus, rules, recipe)?;
    let mut payload = lexicon::to_bytes(rules, &entries);
    let lexicon = Lexicon::read(&mut Reader(&payload))?;
    payload.extend(lemmas::train(corpus, listed_edits, &lexicon)?);

    let mut examples = example::examples(corpus, &lexicon, recipe);
    tagging::train(&mut examples, &mut payload)?;
    attaching::train(&examples, &mut payload);
    Ok([HEADER.to_bytes(), miniz_oxide::deflate::compress_to_vec_zlib(&payload, 9)].concat())
}

//! Builds the model from a treebank and untagged general text. The same data gives the same bytes.

mod attaching;
mod augment;
mod clusters;
mod corpus;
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

use crate::bytes::{Reader, put_block};
use crate::lexicon::Lexicon;
use crate::parser::HEADER;

pub use score::score;

pub fn train(language: &Path, treebank: &Path, general: &Path) -> Result<Vec<u8>> {
    let (rules, recipe) = recipe::read(language)?;
    let (_, sentences) = corpus::treebank(treebank, "train")?;
    let documents = corpus::documents(general)?;
    let mut entries = lexicon::build(&documents, &sentences, &rules, &recipe);
    tag_classes::add(&mut entries, &documents, &sentences, &rules, &recipe)?;
    let mut payload = lexicon::to_bytes(&rules, &entries);
    let lexicon = Lexicon::read(&mut Reader(&payload))?;
    put_block(&mut payload, lemmas::exceptions(&sentences, &lexicon).as_bytes());

    let mut examples = example::examples(&sentences, &lexicon, &recipe);
    tagging::train(&mut examples, &mut payload)?;
    attaching::train(&examples, &mut payload);
    Ok([HEADER.to_bytes(), miniz_oxide::deflate::compress_to_vec_zlib(&payload, 9)].concat())
}

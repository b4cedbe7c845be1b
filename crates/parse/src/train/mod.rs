//! Builds the model from a treebank and untagged general English. The same data gives the same bytes.

mod attaching;
mod augment;
mod clusters;
mod corpus;
mod example;
mod lemmas;
mod lexicon;
mod perceptron;
mod random;
mod score;
mod tag_classes;
mod tagging;

use std::path::Path;

use anyhow::Result;

use crate::bytes::{Reader, put_block};
use crate::lexicon::Lexicon;
use crate::parser::HEADER;

pub use score::score;

pub fn train(treebank: &Path, general_english: &Path) -> Result<Vec<u8>> {
    let (_, sentences) = corpus::treebank(treebank, "train")?;
    let documents = corpus::documents(general_english)?;
    let mut entries = lexicon::build(&documents, &sentences);
    tag_classes::add(&mut entries, &documents, &sentences)?;
    let mut payload = lexicon::to_bytes(&entries);
    let lexicon = Lexicon::read(&mut Reader(&payload))?;
    put_block(&mut payload, lemmas::exceptions(&sentences, &lexicon).as_bytes());

    let mut examples = example::examples(&sentences, &lexicon);
    tagging::train(&mut examples, &mut payload)?;
    attaching::train(&examples, &mut payload);
    Ok([HEADER.to_bytes(), miniz_oxide::deflate::compress_to_vec_zlib(&payload, 9)].concat())
}

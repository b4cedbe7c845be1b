//! The jobs of a worker in the pool: reading plain files, and parsing runs of paragraphs.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use termsift::internal::{admit, refuse_own_file};
use termsift_parse::Parser;
use termsift_project::{Document, Role};
use termsift_read::Failure;

use super::file::InputFile;
use crate::rpc::{Query, Routes, routes};

#[derive(Default)]
pub struct PoolWorker {
    /// By language.
    parsers: HashMap<String, Parser>,
}

pub fn serve() {
    Routes::serve(routes);
}

routes!(PoolWorker: LoadModel, ParseRun, ReadPlain, ReadPlainList);

#[derive(Serialize, Deserialize)]
pub struct LoadModel {
    pub language: String,
    pub file: InputFile,
}

impl Query for LoadModel {
    type State = PoolWorker;
    type Answer = Result<(), Failure>;

    fn answer(self, worker: &mut PoolWorker) -> Self::Answer {
        let parser = Parser::from_bytes(&self.file.bytes()?);
        let parser = parser.map_err(|error| Failure::new(self.file.path, error.to_string()))?;
        worker.parsers.insert(self.language, parser);
        Ok(())
    }
}

/// Answers with the bytes of a `Parsed`. The language's model must have been loaded.
#[derive(Serialize, Deserialize)]
pub struct ParseRun {
    pub language: String,
    pub text: String,
}

impl Query for ParseRun {
    type State = PoolWorker;
    type Answer = ByteBuf;

    fn answer(self, worker: &mut PoolWorker) -> ByteBuf {
        worker.parsers[&self.language].parse_run(&self.text).to_bytes().into()
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadPlain(pub InputFile, pub Role);

impl Query for ReadPlain {
    type State = PoolWorker;
    type Answer = Result<Document, Failure>;

    fn answer(self, _: &mut PoolWorker) -> Self::Answer {
        let (Self(file, role), bytes) = (&self, self.0.bytes()?);
        refuse_own_file(&file.path, &bytes)?;
        admit(termsift_read::read_plain(&file.path, &bytes)?, *role)
    }
}

/// A list of terms in this language.
#[derive(Serialize, Deserialize)]
pub struct ReadPlainList(pub InputFile, pub String);

impl Query for ReadPlainList {
    type State = PoolWorker;
    type Answer = Result<Vec<String>, Failure>;

    fn answer(self, _: &mut PoolWorker) -> Self::Answer {
        termsift_read::read_plain_list(&self.0.path, &self.0.bytes()?, Some(&self.1))
    }
}

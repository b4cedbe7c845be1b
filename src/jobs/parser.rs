//! The jobs of a worker in the pool: reading plain files, and parsing runs of paragraphs.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use termsift::internal::admit;
use termsift_parse::Parser;
use termsift_project::{Document, Role};
use termsift_read::Failure;

use super::file::InputFile;
use crate::rpc::{Query, Routes, routes};

#[derive(Default)]
pub struct PoolWorker {
    parser: Option<Parser>,
}

pub fn serve() {
    Routes::serve(routes);
}

routes!(PoolWorker: LoadModel, ParseRun, ReadPlain, ReadList);

#[derive(Serialize, Deserialize)]
pub struct LoadModel(pub InputFile);

impl Query for LoadModel {
    type State = PoolWorker;
    type Answer = Result<(), Failure>;

    fn answer(self, worker: &mut PoolWorker) -> Self::Answer {
        let parser = Parser::from_bytes(&self.0.bytes()?);
        worker.parser = Some(parser.map_err(|error| Failure::new(self.0.path, error.to_string()))?);
        Ok(())
    }
}

/// Answers with the bytes of a `Parsed`.
#[derive(Serialize, Deserialize)]
pub struct ParseRun(pub String);

impl Query for ParseRun {
    type State = PoolWorker;
    type Answer = ByteBuf;

    fn answer(self, worker: &mut PoolWorker) -> ByteBuf {
        worker
            .parser
            .as_ref()
            .expect("the model is loaded first")
            .parse_run(&self.0)
            .to_bytes()
            .into()
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadPlain(pub InputFile, pub Role);

impl Query for ReadPlain {
    type State = PoolWorker;
    type Answer = Result<Document, Failure>;

    fn answer(self, _: &mut PoolWorker) -> Self::Answer {
        admit(termsift_read::read_plain(&self.0.path, &self.0.bytes()?)?, self.1)
    }
}

/// A gold list, a stop list or a list of known terms.
#[derive(Serialize, Deserialize)]
pub struct ReadList(pub InputFile);

impl Query for ReadList {
    type State = PoolWorker;
    type Answer = Result<Vec<String>, Failure>;

    fn answer(self, _: &mut PoolWorker) -> Self::Answer {
        termsift_read::read_plain_list(&self.0.path, &self.0.bytes()?, None)
    }
}

//! The jobs that need large libraries. Their worker is fetched when first needed, and killed if it hangs.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use termsift::internal::{admit, read_termbase, read_terms, refuse_own_file};
use termsift_project::{Concept, Document, Role};
use termsift_read::{ExtractedText, Failure, ReadOptions, Unpaired};
use termsift_report::{Format, Report};

use super::file::InputFile;
use crate::rpc::{Query, Routes, routes};

#[derive(Default)]
pub struct Office;

pub fn serve() {
    Routes::serve(routes);
}

routes!(Office: Ready, Read, ReadList, ReadTermbase, Unpack, WriteXlsx);

/// Answered once the worker has loaded, so that a slow download is not taken for a reader that hangs.
#[derive(Serialize, Deserialize)]
pub struct Ready;

impl Query for Ready {
    type State = Office;
    type Answer = ();

    fn answer(self, _: &mut Office) {}
}

#[derive(Serialize, Deserialize)]
pub struct Read(pub InputFile, pub Role, pub ReadOptions);

#[derive(Serialize, Deserialize)]
pub struct ReadDocument {
    pub document: Document,
    /// Those of an aligned file that has more than two, when the options chose no target.
    pub languages: Vec<String>,
}

impl Query for Read {
    type State = Office;
    type Answer = Vec<Result<ReadDocument, Failure>>;

    fn answer(self, _: &mut Office) -> Self::Answer {
        let Self(file, role, options) = self;
        let bytes =
            file.bytes().and_then(|bytes| refuse_own_file(&file.path, &bytes).map(|()| bytes));
        let read = bytes.map_or_else(
            |failure| vec![Err(failure)],
            |bytes| termsift_read::read(&file.path, &bytes, &options),
        );
        let admitted = |text: ExtractedText| {
            let languages = match &text.translation {
                Err(Unpaired::SeveralLanguages(codes)) => codes.clone(),
                _ => Vec::new(),
            };
            Ok(ReadDocument { document: admit(text, role)?, languages })
        };
        read.into_iter().map(|text| admitted(text?)).collect()
    }
}

/// A list of terms in this language, from a table or a termbase.
#[derive(Serialize, Deserialize)]
pub struct ReadList(pub InputFile, pub String);

impl Query for ReadList {
    type State = Office;
    type Answer = Result<Vec<String>, Failure>;

    fn answer(self, _: &mut Office) -> Self::Answer {
        read_terms(&self.0.path, &self.0.bytes()?, &self.1)
    }
}

/// The concepts of a termbase. Columns that name no language are in the project's two.
#[derive(Serialize, Deserialize)]
pub struct ReadTermbase {
    pub file: InputFile,
    pub language: String,
    pub target: Option<String>,
}

impl Query for ReadTermbase {
    type State = Office;
    type Answer = Result<Vec<Concept>, Failure>;

    fn answer(self, _: &mut Office) -> Self::Answer {
        read_termbase(&self.file.path, &self.file.bytes()?, &self.language, self.target.as_deref())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Unpack(pub InputFile);

impl Query for Unpack {
    type State = Office;
    type Answer = Vec<Result<InputFile, Failure>>;

    fn answer(self, _: &mut Office) -> Self::Answer {
        let members = self.0.bytes().map_or_else(
            |failure| vec![Err(failure)],
            |bytes| termsift_read::unpack(&self.0.path, &bytes),
        );
        members
            .into_iter()
            .map(|member| member.map(|member| InputFile::new(member.name, &member.bytes)))
            .collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct WriteXlsx(pub Report);

impl Query for WriteXlsx {
    type State = Office;
    type Answer = Result<ByteBuf, Failure>;

    fn answer(self, _: &mut Office) -> Self::Answer {
        Format::Xlsx
            .to_bytes(self.0)
            .map(ByteBuf::from)
            .map_err(|error| Failure::new("the workbook", error.to_string()))
    }
}

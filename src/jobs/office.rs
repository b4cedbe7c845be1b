//! The jobs that need large libraries. Their worker is fetched when first needed, and killed if it hangs.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use termsift::internal::admit;
use termsift_project::{Document, Role};
use termsift_read::{Failure, ReadOptions};
use termsift_report::{Format, Report};

use super::file::InputFile;
use crate::rpc::{Query, Routes, routes};

#[derive(Default)]
pub struct Office;

pub fn serve() {
    Routes::serve(routes);
}

routes!(Office: Ready, Read, Unpack, WriteXlsx);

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

impl Query for Read {
    type State = Office;
    type Answer = Vec<Result<Document, Failure>>;

    fn answer(self, _: &mut Office) -> Self::Answer {
        let Self(file, role, options) = self;
        let read = file.bytes().map_or_else(
            |failure| vec![Err(failure)],
            |bytes| termsift_read::read(&file.path, &bytes, &options),
        );
        read.into_iter().map(|document| admit(document?, role)).collect()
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
    type Answer = Result<ByteBuf, String>;

    fn answer(self, _: &mut Office) -> Self::Answer {
        Format::Xlsx.to_bytes(self.0).map(ByteBuf::from).map_err(|error| error.to_string())
    }
}

//! A parse on its way from the pool to the engine.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use termsift_parse::Parsed;

/// A parsed run of paragraphs, and where in its text it starts.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub offset: usize,
    pub parsed: ByteBuf,
}

impl Run {
    pub(super) fn joined(runs: &[Run]) -> Parsed {
        let mut whole = Parsed::default();
        for run in runs {
            whole.append(
                Parsed::from_bytes(&run.parsed).expect("a worker of this build wrote it"),
                run.offset,
            );
        }
        whole
    }
}

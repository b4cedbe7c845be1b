//! One sentence, step by step from its parse to its units.

use serde::{Deserialize, Serialize};
use termsift_course::sentences::telling;
use termsift_rank::unithood::Trace;

use super::Session;
use super::run::Run;
use crate::rpc::{Query, routes};

routes!(Session: GetTrace);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum GetTrace {
    /// A sentence in which a pair merges, if there is one.
    Telling,
    Numbered(usize),
    Typed(String, Run),
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Traced {
    /// Its number in the corpus, and how many sentences that has.
    pub place: Option<(usize, usize)>,
    /// One for each sentence.
    pub traces: Vec<Trace>,
    /// The name of the remote source of page counts, if one is chosen.
    pub source: Option<String>,
}

const MOST_TYPED_SENTENCES: usize = 5;

impl Query for GetTrace {
    type State = Session;
    type Answer = Option<Traced>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let analysis = session.analysis.as_ref()?;
        let sentences = analysis.sizes().domain.sentences as usize;
        let source = session.engine.fetched().map(|fetched| fetched.name.clone());
        let number = match self {
            Self::Typed(text, run) => {
                let traces = analysis
                    .trace_parsed(&text, &Run::joined(&[run]))
                    .into_iter()
                    .take(MOST_TYPED_SENTENCES)
                    .collect();
                return Some(Traced { place: None, traces, source });
            }
            Self::Numbered(number) => number.min(sentences.saturating_sub(1)),
            Self::Telling => telling(analysis),
        };
        Some(Traced {
            place: Some((number, sentences)),
            traces: vec![analysis.trace(number)?],
            source,
        })
    }
}

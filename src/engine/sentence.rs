//! One sentence, step by step from its parse to its units.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_parse::Relation;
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
}

/// It fits on a projector.
const TELLING_LENGTH: Range<usize> = 8..17;
const MOST_TYPED_SENTENCES: usize = 5;

impl Query for GetTrace {
    type State = Session;
    type Answer = Option<Traced>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let analysis = session.analysis.as_ref()?;
        let sentences = analysis.sizes().domain.sentences as usize;
        let number = match self {
            Self::Typed(text, run) => {
                let traces = analysis
                    .trace_parsed(&text, &Run::joined(&[run]))
                    .into_iter()
                    .take(MOST_TYPED_SENTENCES)
                    .collect();
                return Some(Traced { place: None, traces });
            }
            Self::Numbered(number) => number.min(sentences.saturating_sub(1)),
            Self::Telling => {
                let tells = |trace: Trace| {
                    // A verb with two objects is a sign of a wrong parse.
                    let objects =
                        trace.tokens.iter().filter(|token| token.relation == Relation::Obj);
                    objects.count() < 2
                        && TELLING_LENGTH.contains(&trace.tokens.len())
                        && trace.phrases.iter().any(|phrase| phrase.len() > 1)
                        && trace.merges.iter().any(|merge| merge.pair.merged)
                };
                (0..sentences.min(2000))
                    .find(|&number| analysis.trace(number).is_some_and(tells))
                    .unwrap_or(0)
            }
        };
        Some(Traced { place: Some((number, sentences)), traces: vec![analysis.trace(number)?] })
    }
}

//! Which equivalent the user means.

use termsift::internal::ConceptRef;
use termsift_app::engine::bilingual::{
    CONVINCING, Equivalent, GetEquivalents, GetTargetTerm, SourceTerm,
};
use termsift_app::engine::review::GetConceptRef;
use termsift_project::Term;

use crate::state::State;

#[derive(Clone, Default, PartialEq)]
pub(crate) enum Choice {
    /// The first, if it is convincing.
    #[default]
    Best,
    /// From 0.
    Numbered(usize),
    /// Selected in a translation.
    Words(String),
    None,
}

impl Choice {
    pub(crate) fn by_key(digit: usize) -> Self {
        digit.checked_sub(1).map_or(Self::None, Self::Numbered)
    }

    pub(super) fn among<'a>(&self, equivalents: &'a [Equivalent]) -> Option<&'a Equivalent> {
        match self {
            Self::Best => equivalents.first().filter(|best| best.chance >= CONVINCING),
            Self::Numbered(at) => equivalents.get(*at),
            Self::Words(_) | Self::None => None,
        }
    }
}

/// The concept, and the term that it gains. It asks the engine itself, since a key can come before
/// the equivalents are drawn.
pub(crate) fn pair(
    state: &State,
    source: SourceTerm,
    choice: Choice,
) -> impl Future<Output = Option<(ConceptRef, Term)>> + use<> {
    let engine = state.analysed.as_ref().map(|analysed| analysed.engine.clone());
    async move {
        let engine = engine?;
        let concept = engine.ask(&GetConceptRef(source.name.clone()));
        let term = match choice {
            Choice::Words(words) => engine.ask(&GetTargetTerm(source, words)).await.ok()?.ok()?,
            _ => {
                choice.among(&engine.ask(&GetEquivalents(source)).await.ok()?.ok()?)?.draft.clone()
            }
        };
        Some((concept.await.ok()?, term))
    }
}

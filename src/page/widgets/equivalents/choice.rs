//! Which equivalent the user means.

use termsift::internal::{ConceptRef, Edit, Step};
use termsift_app::engine::bilingual::{
    CONVINCING, Equivalent, GetEquivalents, GetTargetTerm, SourceTerm,
};
use termsift_app::engine::review::GetConceptRef;
use termsift_project::{Concept, Term};

use crate::state::{Dispatch, Engine, State};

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

/// Without its row's other terms, or a full form would be paired with an abbreviation.
pub(crate) fn source_term(name: &str) -> SourceTerm {
    SourceTerm { name: name.into(), folded: false }
}

/// The concept, and the term that it gains.
async fn pair(engine: Engine, source: SourceTerm, choice: &Choice) -> Option<(ConceptRef, Term)> {
    let concept = engine.ask(&GetConceptRef(source.name.clone()));
    let term = match choice {
        Choice::Words(words) => {
            engine.ask(&GetTargetTerm(source, words.clone())).await.ok()?.ok()?
        }
        _ => choice.among(&engine.ask(&GetEquivalents(source)).await.ok()?.ok()?)?.draft.clone(),
    };
    Some((concept.await.ok()?, term))
}

/// It asks the engine itself, since a key can come before the equivalents are drawn. Given the step
/// of a `verdict`, it goes on with that, so that one Undo takes back both.
pub(crate) fn accept_pair(
    name: &str,
    choice: Choice,
    verdict: Option<Step>,
    state: &State,
    dispatch: &Dispatch,
) {
    let Some(analysed) = &state.analysed else { return };
    let (engine, source, dispatch) = (analysed.engine.clone(), source_term(name), dispatch.clone());
    yew::platform::spawn_local(async move {
        let Some((row, term)) = pair(engine, source, &choice).await else { return };
        let follows_verdict = verdict.is_some();
        let step = match verdict {
            Some(step) => {
                Step { label: format!("{} with “{}”", step.label, term.text()), ..step }
            }
            None => Step::new(format!("Accepted the equivalent “{}”", term.text())),
        };
        dispatch.change(step, move |project| {
            let concept = row.resolve(&project.review).map(|concept| &**concept);
            let was_undone = follows_verdict && !concept.is_some_and(Concept::is_accepted);
            let has_one = concept.is_some_and(|it| !it.terms_in(&term.language).is_empty());
            if !(was_undone || has_one && choice == Choice::Best) {
                Edit::AddTerm(row, term).apply(project)
            }
        });
    });
}

//! Pairing by hand the translations whose names match no document.

use termsift_project::Role;
use yew::prelude::*;

use crate::state::{Action, Question, Same, use_dispatch, use_store};
use crate::widgets::controls::{Select, on_change};

/// A menu for each of more would be neither quick nor usable.
const MOST_SHOWN: usize = 100;

#[derive(Properties, PartialEq)]
pub(super) struct PairingProps {
    pub question: Same<Question>,
}

#[component]
pub(super) fn Pairing(PairingProps { question }: &PairingProps) -> Html {
    let (state, dispatch, translations) = (use_store(), use_dispatch(), question.0.documents());
    let originals = use_state_eq(|| vec![None::<String>; translations.len().min(MOST_SHOWN)]);
    let line = |(at, value): (usize, &Option<String>)| {
        let untranslated =
            state.project().documents_in(Role::Domain).filter(|one| one.translation.is_none());
        let names = untranslated.take(MOST_SHOWN).map(|document| Some(document.name.clone()));
        let free = names.filter(|name| name == value || !originals.contains(name));
        let options: Vec<_> = [None]
            .into_iter()
            .chain(free)
            .map(|name| (name.clone(), name.unwrap_or("nothing: leave it out".into()).into()))
            .collect();
        html! {
            <Select<Option<String>>
                label={format!("{} translates", translations[at].name)}
                {options}
                value={value.clone()}
                onchange={on_change(&originals, move |originals, name| originals[at] = name)}
            />
        }
    };
    let pair = {
        let (question, originals) = (question.clone(), originals.clone());
        move |_| {
            let pairs = originals.iter().zip(question.0.documents());
            let pairs =
                pairs.filter_map(|(name, translation)| Some((name.clone()?, translation.clone())));
            dispatch.send(Action::Answered);
            dispatch.send(Action::Pair(pairs.collect()));
        }
    };
    html! {
        <>
            <p>
                { "No document’s name matches these." }
                if translations.len() > MOST_SHOWN {
                    { format!(" The first {MOST_SHOWN} are shown: name the others like their originals, and add them again.") }
                }
            </p>
            <div class="stack pairing">{ for originals.iter().enumerate().map(line) }</div>
            <div>
                <button id="pair" class="primary" disabled={originals.iter().all(Option::is_none)} onclick={pair}>
                    { "Pair them" }
                </button>
            </div>
        </>
    }
}

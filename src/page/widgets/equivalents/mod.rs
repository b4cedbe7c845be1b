//! What the translations call a term: the equivalents, the evidence, and the segments.

mod choice;
mod evidence;
mod parallel;
mod summary;

pub(crate) use choice::{Choice, accept_pair, source_term};
pub(crate) use parallel::parallel_lines;
pub(crate) use summary::{AlignmentNote, is_bilingual};
use termsift_app::engine::bilingual::{CONVINCING, Equivalent, GetEquivalents};
use termsift_app::engine::review::GetConceptRef;
use yew::prelude::*;

use super::controls::sets;
use super::figures::{counted, percent};
use super::keys::{Key, key_hint, use_keys};
use crate::state::{use_dispatch, use_store};
use crate::wording::language_name;
use crate::work::query::use_query;

#[derive(Properties, PartialEq)]
pub(crate) struct EquivalentsProps {
    /// A key, or any written phrase.
    pub name: String,
    pub choice: Choice,
    pub onchoose: Callback<Choice>,
    /// Whether number keys choose.
    pub has_keys: bool,
    /// Gives a button that accepts the pair.
    #[prop_or_default]
    pub onaccept: Option<Callback<()>>,
}

/// For a project that [`is_bilingual`].
#[component]
pub(crate) fn Equivalents(props: &EquivalentsProps) -> Html {
    let (state, answer) = (use_store(), use_query(GetEquivalents(source_term(&props.name))));
    let concept = use_query(GetConceptRef(props.name.clone()));
    let Some(Ok(equivalents)) = answer.as_deref() else { return Html::default() };
    let target = state.project().target_language.clone().unwrap_or_default();
    let concept = concept.and_then(|row| row.resolve(&state.project().review).cloned());
    let held = concept.as_ref().map(|concept| concept.terms_in(&target)).unwrap_or_default();
    let is_held = |words: &str| held.iter().any(|term| term.forms.iter().any(|it| it == words));
    let chosen = match &props.choice {
        Choice::Words(words) => equivalents.iter().find(|equivalent| equivalent.term == *words),
        Choice::Best if !held.is_empty() => equivalents.iter().find(|it| is_held(it.draft.name())),
        choice => choice.among(equivalents),
    };
    let words = match &props.choice {
        Choice::Words(words) => Some(words.as_str()),
        Choice::Best if !held.is_empty() => Some(chosen.map_or(held[0].name(), |it| &it.term)),
        _ => chosen.map(|equivalent| equivalent.term.as_str()),
    };
    let button = |choice: Choice, is_chosen: bool, key: String, content: Html| {
        html! {
            <button
                class="equivalent"
                aria-pressed={is_chosen.to_string()}
                onclick={props.onchoose.reform(move |_| choice.clone())}
            >
                <span>if props.has_keys && !key.is_empty() { { key_hint(&key) } }</span>
                { content }
            </button>
        }
    };
    let term = |words: &str, name: &str| {
        html! {
            <span>
                <b lang={target.clone()}>{ words }</b>
                if is_held(name) { { " " }<span class="badge">{ "✓ in the concept" }</span> }
            </span>
        }
    };
    let offer = |(at, equivalent): (usize, &Equivalent)| {
        let Equivalent { together, frequency, chance, .. } = *equivalent;
        let counts = format!(
            "together in {}, {} in all",
            counted(together, "segment"),
            counted(frequency, "use")
        );
        let content = html! {
            <>
                { term(&equivalent.term, equivalent.draft.name()) }
                <span class="note">{ counts }</span>
                <span class="number chance" style={format!("--share:{}", percent(chance))}>{ percent(chance) }</span>
            </>
        };
        button(Choice::Numbered(at), chosen == Some(equivalent), (at + 1).to_string(), content)
    };
    let is_convincing = equivalents.first().is_some_and(|best| best.chance >= CONVINCING);
    let lit = words.or(equivalents.first().map(|best| best.term.as_str())).unwrap_or_default();
    let is_new = words.is_some_and(|words| !is_held(chosen.map_or(words, |it| it.draft.name())));
    html! {
        <section class="equivalents stack">
            <h3>{ format!("In {}", language_name(&target)) }</h3>
            if !is_convincing && held.is_empty() {
                <p class="note unconvinced">
                    { "No equivalent is convincing. Choose one, or select its words in a translation below." }
                </p>
            }
            <div role="group" aria-label="Equivalents">
                { for equivalents.iter().enumerate().map(offer) }
                if let Some(words) = words.filter(|_| chosen.is_none()) {
                    { button(props.choice.clone(), true, String::new(), term(words, words)) }
                }
                if props.onaccept.is_none() && held.is_empty() {
                    { button(Choice::None, words.is_none(), "0".into(), html! { <span class="note">{ "None: accept the term alone" }</span> }) }
                }
            </div>
            if let Some(onaccept) = props.onaccept.as_ref().filter(|_| is_new) {
                <div>
                    <button class="accept-pair" onclick={onaccept.reform(|_| ())}>
                        { "✓ Accept the pair " }if props.has_keys { { key_hint("A") } }
                    </button>
                </div>
            }
            if let Some(equivalent) = chosen { { evidence::evidence(equivalent) } }
            <parallel::Parallel
                source={source_term(&props.name)}
                equivalent={lit.to_owned()}
                onselect={props.onchoose.reform(Choice::Words)}
            />
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct PairingProps {
    /// A key, or any written phrase.
    pub name: String,
    /// Number keys choose, and A accepts.
    #[prop_or_default]
    pub has_keys: bool,
    /// Called before a pair is accepted.
    #[prop_or_default]
    pub onedit: Callback<()>,
}

/// [`Equivalents`] with a choice and a button of their own; nothing in a project of one language.
#[component]
pub(crate) fn TermPairing(props: &PairingProps) -> Html {
    let (state, dispatch, choice) = (use_store(), use_dispatch(), use_state_eq(Choice::default));
    let reset = sets(&choice, Choice::Best);
    use_effect_with(props.name.clone(), move |_| reset.emit(()));
    let is_shown = is_bilingual(state.project());
    let onaccept = Callback::from({
        let (name, choice, onedit) = (props.name.clone(), (*choice).clone(), props.onedit.clone());
        move |()| {
            onedit.emit(());
            accept_pair(&name, choice.clone(), None, &state, &dispatch);
        }
    });
    let setter = choice.setter();
    let onchoose = Callback::from(move |choice| setter.set(choice));
    let (has_keys, keyed) = (props.has_keys, (onchoose.clone(), onaccept.clone()));
    use_keys(Callback::from(move |key| {
        match key {
            _ if !has_keys || !is_shown => return false,
            Key::Digit(digit) => keyed.0.emit(Choice::by_key(digit)),
            Key::Letter('a') => keyed.1.emit(()),
            _ => return false,
        }
        true
    }));
    html! {
        if is_shown { <Equivalents name={props.name.clone()} choice={(*choice).clone()} {onchoose} {has_keys} {onaccept} /> }
    }
}

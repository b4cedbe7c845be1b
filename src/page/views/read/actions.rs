//! What can be done where the reader stands: to selected words, a lit term, or a left-out passage.

use std::ops::Range;
use std::rc::Rc;

use termsift::internal::{Edit, PieceKind, Status, Step};
use termsift_app::engine::termbase::GetCard;
use termsift_project::Verdict;
use yew::prelude::*;

use super::Spot;
use super::leave_out::leave_out;
use crate::state::{Dispatch, State, use_dispatch, use_store};
use crate::widgets::add_selection::accept_phrase;
use crate::widgets::concept::{ShownConcept, verdict_buttons, verdict_label};
use crate::widgets::selected::{SelectedText, clear_selection, keep_selection, use_selected_text};

/// The same verdict again takes it back. It asks the engine for the row, since a key can come
/// before that is drawn.
pub(super) fn on_judge(
    name: Option<String>,
    folded: bool,
    state: &Rc<State>,
    dispatch: &Dispatch,
) -> Callback<Verdict> {
    let (state, dispatch) = (state.clone(), dispatch.clone());
    Callback::from(move |verdict| {
        let Some((analysed, name)) = state.analysed.as_ref().zip(name.clone()) else { return };
        let card = analysed.engine.ask(&GetCard { name, folded });
        let (state, dispatch) = (state.clone(), dispatch.clone());
        yew::platform::spawn_local(async move {
            let Ok(Some(card)) = card.await else { return };
            let before =
                card.row.concept.resolve(&state.project().review).and_then(|it| it.verdict);
            let verdict = Some(verdict).filter(|_| before != Some(verdict));
            let step = Step::new(verdict_label(verdict, &format!("“{}”", card.row.term)));
            let edit = Edit::Judge(vec![card.row.concept], verdict);
            dispatch.change(step, |project| edit.apply(project));
        });
    })
}

#[derive(Properties, PartialEq)]
pub(super) struct ActionsProps {
    pub document: String,
    pub spot: Option<Spot>,
    /// The row of the lit term at the spot.
    pub shown: Option<ShownConcept>,
    pub onjudge: Callback<Verdict>,
    pub onchoose: Callback<Option<Spot>>,
}

#[component]
pub(super) fn Actions(props: &ActionsProps) -> Html {
    let (state, dispatch, selected) =
        (use_store(), use_dispatch(), use_selected_text("#read-text"));
    let language = state.project().language().to_owned();
    // Each button is done with the selection, and then chooses `spot`.
    let button = |id: &'static str, label: &str, spot: Option<Spot>, act: Callback<()>| {
        let choose = props.onchoose.clone();
        let onclick = move |_| {
            act.emit(());
            clear_selection();
            choose.emit(spot.clone());
        };
        html! { <button {id} {onclick} onmousedown={keep_selection}>{ label }</button> }
    };
    let on_leave = |bytes: Range<usize>, out: bool| {
        let (dispatch, document) = (dispatch.clone(), props.document.clone());
        Callback::from(move |()| leave_out(&dispatch, "a passage", &document, bytes.clone(), out))
    };
    let for_words = |phrase: String, bytes: Range<usize>| {
        let (state, added, adder) = (state.clone(), phrase.clone(), dispatch.clone());
        let add = Callback::from(move |()| accept_phrase(added.clone(), &state, adder.clone()));
        let kind = PieceKind::Term { key: phrase.clone(), status: Status::Accepted };
        let (spot, sought) =
            (Spot { document: props.document.clone(), bytes, kind }, phrase.clone());
        let search = dispatch.on_navigate(move |link, ()| link.list.search = Some(sought.clone()));
        html! {
            <>
                <b lang={language.clone()}>{ phrase }</b>
                { button("add-words", "✓ Add as a term", Some(spot), add) }
                { button("find-words", "Concordance", None, search) }
            </>
        }
    };
    let content = match (selected, &props.spot, &props.shown) {
        (Some(SelectedText { phrase, bytes: Some(bytes) }), ..) => html! {
            <>
                { phrase.map_or(html! { <b>{ "Selected passage" }</b> }, |it| for_words(it, bytes.clone())) }
                { button("leave-out-passage", "Leave out", None, on_leave(bytes, true)) }
            </>
        },
        (_, Some(Spot { kind: PieceKind::LeftOut { reason, by_user }, bytes, .. }), _) => html! {
            <>
                <span>{ if *by_user { "You left this out.".into() } else { format!("Left out automatically: {reason}.") } }</span>
                if *by_user { { button("take-back-in", "Take it back in", None, on_leave(bytes.clone(), false)) } }
            </>
        },
        (_, Some(_), Some(shown)) => html! {
            <>
                <b lang={language.clone()}>{ &shown.term }</b>
                { verdict_buttons(shown.said(state.project()).verdict, &props.onjudge) }
            </>
        },
        _ => html! {
            <span class="note">
                { "Choose a lit term to judge it. Select words to add them as a term, or a passage to leave it out." }
            </span>
        },
    };
    html! { <div id="read-actions" class="row" aria-live="polite">{ content }</div> }
}

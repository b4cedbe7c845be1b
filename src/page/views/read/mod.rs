//! What does a document say, and which of its words are terms?

mod actions;
mod leave_out;
mod pager;
mod sheet;
mod side;

use std::ops::Range;

use termsift::internal::{DocumentPart, PartOfDocument, Piece, PieceKind, ReadRequest};
use termsift_app::engine::rankings::GetOverview;
use termsift_app::engine::termbase::{GetCard, GetDocumentPart};
use termsift_project::Verdict;
use termsift_rank::Measure;
use yew::prelude::*;

use crate::state::{Same, use_dispatch, use_store};
use crate::widgets::add_selection::accept_phrase;
use crate::widgets::concept::{Editing, ShownConcept};
use crate::widgets::contexts::Quoted;
use crate::widgets::controls::Check;
use crate::widgets::keys::{Key, key_list, use_keys};
use crate::widgets::layout::ViewHead;
use crate::widgets::menu::menu;
use crate::widgets::scope::with_candidates;
use crate::widgets::selected::{SelectedText, clear_selection};
use crate::work::query::{use_query, use_query_if};

/// A lit term or a left-out passage that the user has chosen.
#[derive(Clone, PartialEq)]
struct Spot {
    document: String,
    bytes: Range<usize>,
    kind: PieceKind,
}

impl Spot {
    fn of(piece: &Piece, part: &DocumentPart) -> Self {
        Self {
            document: part.document.clone(),
            bytes: piece.bytes.clone(),
            kind: piece.kind.clone(),
        }
    }

    fn key(&self) -> Option<&String> {
        if let PieceKind::Term { key, .. } = &self.kind { Some(key) } else { None }
    }

    /// The next marked piece after `from` or, with a negative step, the one before.
    fn beside(from: Option<&Self>, step: isize, part: &DocumentPart) -> Option<Self> {
        let mut marked = part.paragraphs.iter().flatten().filter(|it| it.kind != PieceKind::Plain);
        let found = match from.map(|spot| spot.bytes.start) {
            None => marked.next(),
            Some(at) if step > 0 => marked.find(|piece| piece.bytes.start > at),
            Some(at) => marked.rfind(|piece| piece.bytes.start < at),
        };
        found.map(|piece| Self::of(piece, part))
    }
}

#[component]
pub(crate) fn Read() -> Html {
    let (state, dispatch, overview) = (use_store(), use_dispatch(), use_query(GetOverview));
    let (chosen, lit) = (use_state_eq(|| None::<Spot>), use_state_eq(|| None::<usize>));
    let (link, folded) = (&state.link, state.project().review.fold_variants.unwrap_or(true));
    let answer = use_query(GetDocumentPart(ReadRequest {
        document: link.list.document.clone(),
        part: match (link.part, link.byte) {
            (None, Some(byte)) => PartOfDocument::Holding(byte as usize),
            (part, _) => PartOfDocument::Numbered(part.unwrap_or(1).saturating_sub(1) as usize),
        },
        measure: if state.measures().contains(&Measure::OtPlus) {
            Measure::OtPlus
        } else {
            Measure::Ot
        },
        lit: *lit,
        folded,
    }));
    let part = answer.as_deref().and_then(Option::as_ref);
    let spot = (*chosen).clone().filter(|spot| {
        part.is_some_and(|it| it.document == spot.document && it.bytes.contains(&spot.bytes.start))
    });
    let name = spot.as_ref().and_then(Spot::key).cloned();
    let card = use_query_if(name.clone().map(|name| GetCard { name, folded }));
    let editing = card.as_deref().and_then(Option::as_ref).map(|card| Editing {
        shown: ShownConcept::of(&card.row, folded),
        dispatch: dispatch.clone(),
        onedit: Callback::noop(),
    });
    let setter = chosen.setter();
    let choose = Callback::from(move |spot| setter.set(spot));
    let judge = actions::on_judge(name, folded, &state, &dispatch);
    use_keys(Callback::from({
        let (answer, spot, editing) = (answer.clone(), spot.clone(), editing.clone());
        let (state, dispatch, choose, judge) =
            (state.clone(), dispatch.clone(), choose.clone(), judge.clone());
        move |key: Key| {
            let Some(part) = answer.as_deref().and_then(Option::as_ref) else { return false };
            let take = |quoted| editing.iter().for_each(|it| it.take_offer(quoted, &state));
            let selected = SelectedText::now("#read-text");
            match key {
                Key::Step(step) => {
                    choose.emit(Spot::beside(spot.as_ref(), step, part).or(spot.clone()))
                }
                Key::Turn(step) => {
                    pager::on_turn(part, &dispatch).emit(part.part.saturating_add_signed(step))
                }
                Key::Escape => choose.emit(None),
                Key::Letter(letter) if selected.is_some() => {
                    let words = selected.and_then(|it| it.phrase).filter(|_| letter == 'a');
                    let Some(words) = words else { return false };
                    accept_phrase(words, &state, dispatch.clone());
                    clear_selection();
                }
                Key::Letter('a') => judge.emit(Verdict::Accepted),
                Key::Letter('r') => judge.emit(Verdict::Rejected),
                Key::Letter('d') => take(Quoted::Definition),
                Key::Letter('c') => take(Quoted::Context),
                _ => return key.action().map(|action| dispatch.send(action)).is_some(),
            }
            true
        }
    }));

    let lits = [
        (None, "likely terms"),
        (Some(0), "accepted and known terms"),
        (Some(100), "the best 100"),
        (Some(1000), "the best 1,000"),
    ];
    let set_lit = lit.setter();
    let automatic = dispatch.on_edit(|project, on| project.settings.leave_out = on);
    let lede = html! {
        <>
            <span class="read-legend">
                <mark class="open">{ "to do" }</mark>
                <mark class="accepted">{ "accepted" }</mark>
                <mark class="known">{ "known" }</mark>
                <span class="left-out">{ "left out" }</span>
            </span>
            { key_list(&[("↑ ↓", "terms"), ("← →", "pages"), ("A", "accept"), ("R", "reject")]) }
        </>
    };
    html! {
        <>
            <ViewHead title="Read" {lede}>
                <Check id="leave-out-automatically" checked={state.project().settings.leave_out} onchange={automatic}>
                    <span title="Reference lists, citations, code, boilerplate, and passages in another language">
                        { "Leave out references, code and the like" }
                    </span>
                </Check>
                { menu("read-lit", "Highlight", &lits, &lit, Callback::from(move |lit| set_lit.set(lit))) }
            </ViewHead>
            if let Some(part) = part {
                <div class="reading">
                    <section id="sheet" class="card" aria-label="The document">
                        <div class="row apart">
                            { pager::pager(part, &state, &dispatch) }
                            <leave_out::LeaveOut part={Same(answer.clone().unwrap_or_default())} />
                        </div>
                        { sheet::sheet(part, spot.as_ref(), &choose, &state) }
                        <actions::Actions
                            document={part.document.clone()}
                            {spot}
                            shown={editing.as_ref().map(|editing| editing.shown.clone())}
                            onjudge={judge}
                            onchoose={&choose}
                        />
                    </section>
                    <side::Side {editing} onsearch={choose.reform(|()| None)} />
                </div>
            } else {
                { with_candidates(overview.as_deref(), |_| Html::default()) }
            }
        </>
    }
}

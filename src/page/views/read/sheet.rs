//! A page's text, with its terms lit and what is left out struck through.

use termsift::internal::{DocumentPart, Piece, PieceKind};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::Spot;
use crate::state::State;

/// A shorter stretch, such as inline code, tells why it is left out only when it is chosen.
const LEAST_LABELLED: usize = 60;

pub(super) fn sheet(
    part: &DocumentPart,
    spot: Option<&Spot>,
    choose: &Callback<Option<Spot>>,
    state: &State,
) -> Html {
    let sought = state.link.byte.map(|byte| byte as usize);
    let holds =
        |piece: &Piece, byte: Option<usize>| byte.is_some_and(|it| piece.bytes.contains(&it));
    let current = spot.map(|spot| spot.bytes.start);
    let piece = |piece: &Piece| {
        let (tag, class, reason) = match &piece.kind {
            PieceKind::Plain => ("span", "plain", None),
            PieceKind::Term { status, .. } => ("mark", status.name(), None),
            PieceKind::LeftOut { reason, .. } => ("span", "left-out", Some(reason.clone())),
        };
        let spot = (piece.kind != PieceKind::Plain).then(|| Spot::of(piece, part));
        html! {
            <@{tag}
                class={classes!(class, (spot.is_some() && holds(piece, current)).then_some("current"))}
                data-start={piece.bytes.start.to_string()}
                data-reason={reason.clone().filter(|_| piece.text.len() >= LEAST_LABELLED)}
                title={reason}
                onclick={choose.reform(move |_| spot.clone())}
            >
                { &piece.text }
            </@>
        }
    };
    html! {
        <Scroller key={format!("{} {}", part.part, part.document)} {current} {sought}>
            <div lang={state.project().language().to_owned()}>
                for pieces in &part.paragraphs {
                    <p class={classes!(pieces.iter().any(|piece| holds(piece, sought)).then_some("sought"))}>
                        { for pieces.iter().map(piece) }
                    </p>
                }
            </div>
            if part.paragraphs.is_empty() { <p class="empty">{ "This page has no text." }</p> }
        </Scroller>
    }
}

#[derive(Properties, PartialEq)]
struct ScrollerProps {
    current: Option<usize>,
    sought: Option<usize>,
    children: Html,
}

/// Keeps in view the chosen piece, or else the paragraph that a link led to.
#[component]
fn Scroller(props: &ScrollerProps) -> Html {
    let node = use_node_ref();
    use_revealed(&node, props.sought, ".sought");
    use_revealed(&node, props.current, ".current");
    html! {
        <div ref={node} id="read-text" tabindex="0" role="group" aria-label="Text">
            { props.children.clone() }
        </div>
    }
}

/// Scrolls to what matches `selector`, whenever `byte` changes.
#[hook]
fn use_revealed(within: &NodeRef, byte: Option<usize>, selector: &'static str) {
    use_effect_with((within.clone(), byte), move |(within, _)| {
        let found = within.cast::<Element>().and_then(|text| text.query_selector(selector).ok()?);
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        found.iter().for_each(|it| it.scroll_into_view_with_scroll_into_view_options(&options));
    });
}

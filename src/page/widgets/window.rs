//! A long table that draws only the rows in view.

use std::ops::Range;
use std::rc::Rc;

use gloo_events::EventListener;
use termsift_app::engine::Session;
use termsift_app::engine::rows::{GetRows, Selection, TermRows};
use termsift_app::rpc::Query;
use termsift_rank::Measure;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::window;
use crate::work::query::use_query;

/// Matches `.windowed` in widgets.css.
const ROW_HEIGHT: f64 = 30.0;
/// Firefox lays out nothing taller than about 17 million pixels.
const TALLEST: f64 = 12e6;
/// Pixels of scrolling before other rows are asked for.
const STRIDE: usize = 240;
const ROWS_ABOVE: usize = 8;

/// The scroll position of a `.windowed` element.
#[derive(Clone, PartialEq)]
pub(crate) struct Window {
    pub node: NodeRef,
    total: usize,
    /// The rows to ask for.
    pub rows: Range<usize>,
}

/// Pixels of scrolling that stand for one row.
fn pitch(total: usize) -> f64 {
    ROW_HEIGHT.min(TALLEST / total.max(1) as f64)
}

/// The candidates in view. Another selection starts from the top.
#[hook]
pub(crate) fn use_rows(
    selection: &Selection,
    measures: &[Measure],
    held: Option<(String, usize)>,
) -> (Window, Rc<TermRows>) {
    let query = |range| GetRows {
        selection: selection.clone(),
        measures: measures.to_vec(),
        range,
        held: held.clone(),
    };
    use_windowed_query(selection.clone(), &query, |rows| rows.total)
}

/// Asks for the rows in view, and goes back to the top when `list` changes.
#[hook]
pub(crate) fn use_windowed_query<L, Q>(
    list: L,
    query: &dyn Fn(Range<usize>) -> Q,
    total_of: fn(&Q::Answer) -> usize,
) -> (Window, Rc<Q::Answer>)
where
    L: PartialEq + 'static,
    Q: Query<State = Session, Answer: Default + PartialEq> + Clone + PartialEq,
{
    let total = use_mut_ref(|| 0);
    let known = *total.borrow();
    let window = use_window(known);
    let rows = use_query(query(window.rows.clone()));
    let rows = rows.unwrap_or_default();
    total.replace(total_of(&rows));
    let window = Window { total: total_of(&rows), ..window };
    use_effect_with(list, {
        let window = window.clone();
        move |_| window.to_top()
    });
    (window, rows)
}

#[hook]
pub(crate) fn use_window(total: usize) -> Window {
    let node = use_node_ref();
    let scrolled = use_state_eq(|| 0);
    use_effect({
        let (node, scrolled) = (node.clone(), scrolled.setter());
        move || {
            let listener = node.cast::<Element>().map(|element| {
                let watched = element.clone();
                EventListener::new(&element, "scroll", move |_| {
                    scrolled.set(watched.scroll_top() as usize / STRIDE * STRIDE);
                })
            });
            move || drop(listener)
        }
    });
    let first = ((*scrolled as f64 / pitch(total)) as usize).min(total).saturating_sub(ROWS_ABOVE);
    Window { node, total, rows: first..first + rows_drawn() }
}

/// Enough for a list as tall as the window can become.
fn rows_drawn() -> usize {
    let inner = window().inner_height().ok().and_then(|height| height.as_f64());
    let screen = window().screen().and_then(|screen| screen.height());
    let height = inner.unwrap_or(0.0).max(screen.unwrap_or(0).into());
    ROWS_ABOVE + ((height + STRIDE as f64) / ROW_HEIGHT) as usize
}

impl Window {
    /// A table body: the rows that arrived, starting at `first`, between gaps that stand for the rest.
    pub(crate) fn body(&self, first: usize, rows: impl ExactSizeIterator<Item = Html>) -> Html {
        let gap = |key: &'static str, rows: usize| {
            let height = format!("height:{}px", rows as f64 * pitch(self.total));
            html! { <tr {key} class="gap" aria-hidden="true" style={height}><td /></tr> }
        };
        let after = gap("after", self.total.saturating_sub(first + rows.len()));
        let rows = std::iter::once(gap("before", first)).chain(rows).chain([after]);
        html! { <tbody>{ for rows }</tbody> }
    }

    /// Scrolls the row to the middle, unless it is in view.
    pub(crate) fn reveal(&self, row: usize) {
        let Some(element) = self.node.cast::<Element>() else { return };
        let (top, height) = (f64::from(element.scroll_top()), f64::from(element.client_height()));
        let place = row as f64 * pitch(self.total);
        if place < top || place > top + height - 3.0 * ROW_HEIGHT {
            element.set_scroll_top((place - height / 2.0 + ROW_HEIGHT) as i32);
        }
    }

    pub(crate) fn to_top(&self) {
        if let Some(element) = self.node.cast::<Element>() {
            element.set_scroll_top(0);
        }
    }
}

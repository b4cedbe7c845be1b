//! How a component asks the engine.

use std::cell::RefCell;
use std::rc::Rc;

use termsift_app::engine::Session;
use termsift_app::rpc::Query;
use yew::prelude::*;

use crate::state::{Engine, use_store};

/// At most one query of a component is in flight, and only the newest waits behind it.
struct Line<Q> {
    next: Option<(Engine, Q)>,
    in_flight: bool,
}

/// The engine's answer, asked for again when the query or the analysis changes. The last stands until the next comes.
#[hook]
pub(crate) fn use_query<Q>(query: Q) -> Option<Rc<Q::Answer>>
where
    Q: Query<State = Session, Answer: PartialEq> + Clone + PartialEq,
{
    use_query_if(Some(query))
}

/// As [`use_query`]; with no query there is no answer.
#[hook]
pub(crate) fn use_query_if<Q>(query: Option<Q>) -> Option<Rc<Q::Answer>>
where
    Q: Query<State = Session, Answer: PartialEq> + Clone + PartialEq,
{
    let analysed = use_store().analysed.clone();
    let answer = use_state_eq(|| None);
    let line = use_mut_ref(|| Line { next: None, in_flight: false });
    let wanted = analysed.is_some() && query.is_some();
    let setter = answer.setter();
    use_effect_with((analysed, query), move |(analysed, query)| {
        line.borrow_mut().next =
            analysed.as_ref().map(|analysed| analysed.engine.clone()).zip(query.clone());
        if !std::mem::replace(&mut line.borrow_mut().in_flight, true) {
            yew::platform::spawn_local(work_off(line, setter));
        }
    });
    (*answer).clone().filter(|_| wanted)
}

async fn work_off<Q: Query<State = Session, Answer: PartialEq>>(
    line: Rc<RefCell<Line<Q>>>,
    answer: UseStateSetter<Option<Rc<Q::Answer>>>,
) {
    let next = || line.borrow_mut().next.take();
    while let Some((engine, query)) = next() {
        // The engine reports its own death.
        if let Ok(fresh) = engine.ask(&query).await {
            answer.set(Some(Rc::new(fresh)));
        }
    }
    line.borrow_mut().in_flight = false;
}

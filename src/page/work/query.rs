//! How a component asks the engine.

use std::cell::RefCell;
use std::rc::Rc;

use termsift_app::engine::Session;
use termsift_app::rpc::Query;
use termsift_project::ProjectId;
use yew::prelude::*;

use crate::state::{Analysed, use_store};

/// At most one query of a component is in flight, and only the newest waits behind it.
struct Line<Q> {
    next: Option<(Analysed, Q)>,
    in_flight: bool,
}

type AnswerFor<Q> = Option<(ProjectId, Rc<<Q as Query>::Answer>)>;

/// The engine's answer, asked for again when the query or the analysis changes. The last stands
/// until the next comes, but never for another project.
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
    let asker = analysed.as_ref().filter(|_| query.is_some()).map(|done| done.open.id.clone());
    let setter = answer.setter();
    use_effect_with((analysed, query), move |(analysed, query)| {
        line.borrow_mut().next = analysed.clone().zip(query.clone());
        if !std::mem::replace(&mut line.borrow_mut().in_flight, true) {
            yew::platform::spawn_local(work_off(line, setter));
        }
    });
    let (project, answer) = (*answer).clone()?;
    (Some(project) == asker).then_some(answer)
}

async fn work_off<Q: Query<State = Session, Answer: PartialEq>>(
    line: Rc<RefCell<Line<Q>>>,
    answer: UseStateSetter<AnswerFor<Q>>,
) {
    let next = || line.borrow_mut().next.take();
    while let Some((Analysed { engine, open, .. }, query)) = next() {
        // The engine reports its own death.
        if let Ok(fresh) = engine.ask(&query).await {
            answer.set(Some((open.id, Rc::new(fresh))));
        }
    }
    line.borrow_mut().in_flight = false;
}

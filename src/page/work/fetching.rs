//! Fetches page counts to a budget, batch by batch. Each batch joins the project at once, so a failure loses none.

use std::cell::RefCell;
use std::pin::pin;
use std::rc::Rc;

use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use termsift::internal::{Counted, FetchHost, Plan, fetch};
use termsift_app::engine::counts::NextQueries;
use termsift_rank::{Answer, Budget, FetchedCounts, Query};
use yew::prelude::*;

use super::proxy::{Proxy, ProxyError, Source};
use super::task::until_cleanup;
use crate::state::{Action, Dispatch, Notice, State, use_dispatch, use_latest, use_store};
use crate::wording::counted;

/// Each batch is followed by a new analysis, so it should be worth the while.
const SECONDS_A_BATCH: f64 = 3.0;
/// One decision's counts.
const SMALLEST_BATCH: usize = 3;
const LARGEST_BATCH: usize = 200;
const PAUSE_MS: u32 = 20;
/// After so long without an answer, the page says that it is waiting.
const SILENCE_MS: u32 = 10_000;

/// A run that the user has agreed to.
#[derive(Clone, PartialEq)]
pub(crate) struct Order {
    pub proxy: Proxy,
    pub source: Source,
    pub budget: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Pace {
    pub spent: usize,
    pub seconds_left: Option<f64>,
    /// The last batch has gone unanswered for a while.
    pub is_stalled: bool,
}

/// Carries out the order, and clears it at the end. Another project or source ends it too.
#[hook]
pub(crate) fn use_fetching(order: &UseStateHandle<Option<Order>>) -> Pace {
    let (state, dispatch, latest) = (use_store(), use_dispatch(), use_latest());
    let pace = use_state_eq(Pace::default);
    use_effect_with((state.open.id.clone(), state.project().counts.chosen.clone()), {
        let order = order.setter();
        move |_| order.set(None)
    });
    let (done, report) = (order.setter(), pace.setter());
    use_effect_with((**order).clone(), move |order| {
        let order = order.clone();
        until_cleanup(async move {
            let Some(order) = order else { return };
            Fetcher { order, latest, dispatch, report, started: Date::now(), spent: 0 }.run().await;
            done.set(None);
        })
    });
    *pace
}

struct Fetcher {
    order: Order,
    latest: Rc<RefCell<Rc<State>>>,
    dispatch: Dispatch,
    report: UseStateSetter<Pace>,
    started: f64,
    spent: usize,
}

impl Fetcher {
    async fn run(mut self) {
        let Order { source, budget, .. } = self.order.clone();
        let seconds_left = source.per_minute.map(|rate| 60.0 * budget as f64 / rate);
        self.report.set(Pace { seconds_left, ..Pace::default() });
        self.dispatch.edit(|project| Rc::make_mut(&mut project.counts).forget_failures());
        let batch = source.per_minute.map_or(0.0, |rate| rate / 60.0 * SECONDS_A_BATCH) as usize;
        let batch = batch.max(source.batch.unwrap_or(0)).clamp(SMALLEST_BATCH, LARGEST_BATCH);
        let report =
            fetch(&mut self, Plan { budget, round: batch, batch, fail_the_rest: false }).await;
        let notice = match (report.stopped, &report.failures[..]) {
            (Some(cause), _) => {
                Notice::error(format!("{cause} The counts that had arrived are kept"))
            }
            (None, all @ [first, ..]) => Notice::warning(format!(
                "{first} This corpus stands in for {} that could not be had; fetch again to retry",
                counted(all.len(), "count")
            )),
            (None, []) => return,
        };
        self.dispatch.send(Action::Notify(notice));
    }
}

impl FetchHost for Fetcher {
    type Error = ProxyError;

    async fn next_queries(&mut self, budget: Budget, batch: usize) -> Vec<Query> {
        loop {
            // What to ask next depends on the last answers, so the engine must have them.
            TimeoutFuture::new(PAUSE_MS).await;
            let state = self.latest.borrow().clone();
            let query = NextQueries { budget, batch, selected: state.link.term.clone() };
            if let Some(analysed) = state.caught_up()
                && let Ok(queries) = analysed.engine.ask(&query).await
            {
                return queries;
            }
        }
    }

    async fn count(&mut self, queries: &[Query]) -> Result<Counted<ProxyError>, ProxyError> {
        let request = pin!(self.order.proxy.counts(&self.order.source, queries));
        match select(request, TimeoutFuture::new(SILENCE_MS)).await {
            Either::Left((counted, _)) => counted,
            Either::Right((_, request)) => {
                self.report.set(Pace { spent: self.spent, seconds_left: None, is_stalled: true });
                request.await
            }
        }
    }

    fn keep(&mut self, pages: u64, answers: Vec<Answer>, Budget { total, spent }: Budget) {
        let Source { id, name, .. } = self.order.source.clone();
        let more = FetchedCounts { source: id, name: name.clone(), pages, answers };
        let mut counts = self.latest.borrow().project().counts.clone();
        if Rc::make_mut(&mut counts).add(more) {
            let text = format!(
                "{name} has changed in size, so its earlier counts have made way for new ones"
            );
            self.dispatch.send(Action::Notify(Notice::warning(text)));
        }
        self.dispatch.edit(|project| project.counts = counts);
        self.spent = spent;
        let seconds_each = (Date::now() - self.started) / 1e3 / spent as f64;
        let seconds_left = Some(seconds_each * total.saturating_sub(spent) as f64);
        self.report.set(Pace { spent, seconds_left, is_stalled: false });
    }
}

//! Fetches page counts to a budget, batch by batch. Each batch joins the project at once, so a failure loses none.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use termsift_app::engine::counts::NextQueries;
use termsift_rank::{Answer, Budget, FetchedCounts};
use yew::prelude::*;

use super::proxy::{Proxy, Source};
use super::task::until_cleanup;
use crate::state::{Action, Dispatch, Notice, State, use_dispatch, use_store};

/// Each batch is followed by a new analysis, so it should be worth the while.
const SECONDS_A_BATCH: f64 = 3.0;
/// One decision's counts.
const SMALLEST_BATCH: usize = 3;
const LARGEST_BATCH: usize = 200;
const PAUSE_MS: u32 = 20;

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
}

/// Carries out the order, and clears it at the end. Another project or source ends it too.
#[hook]
pub(crate) fn use_fetching(order: &UseStateHandle<Option<Order>>) -> Pace {
    let (state, dispatch, pace) = (use_store(), use_dispatch(), use_state_eq(Pace::default));
    let latest = use_mut_ref(|| state.clone());
    latest.replace(state.clone());
    use_effect_with((state.open.id.clone(), state.project().counts.chosen.clone()), {
        let order = order.setter();
        move |_| order.set(None)
    });
    let (done, report) = (order.setter(), pace.setter());
    use_effect_with((**order).clone(), move |order| {
        let order = order.clone();
        until_cleanup(async move {
            let Some(order) = order else { return };
            if let Err(reason) = run(&order, &latest, &dispatch, &report).await {
                dispatch.send(Action::Notify(Notice::error(format!(
                    "{reason} The counts that had arrived are kept."
                ))));
            }
            done.set(None);
        })
    });
    *pace
}

async fn run(
    Order { proxy, source, budget }: &Order,
    latest: &RefCell<Rc<State>>,
    dispatch: &Dispatch,
    report: &UseStateSetter<Pace>,
) -> Result<(), String> {
    report.set(Pace {
        spent: 0,
        seconds_left: source.per_minute.map(|rate| 60.0 * *budget as f64 / rate),
    });
    dispatch.edit(|project| Rc::make_mut(&mut project.counts).forget_failures());
    let (started, mut budget, mut failures) =
        (js_sys::Date::now(), Budget { total: *budget, spent: 0 }, Vec::new());
    let batch = source.per_minute.map_or(0.0, |rate| rate / 60.0 * SECONDS_A_BATCH) as usize;
    let batch = batch.max(source.batch.unwrap_or(0)).clamp(SMALLEST_BATCH, LARGEST_BATCH);
    loop {
        // What to ask next depends on the last answers, so the engine must have them.
        TimeoutFuture::new(PAUSE_MS).await;
        let state = latest.borrow().clone();
        let Some(analysed) = state.caught_up() else {
            continue;
        };
        let Ok(queries) = analysed
            .engine
            .ask(&NextQueries { budget, batch, selected: state.link.term.clone() })
            .await
        else {
            continue;
        };
        if queries.is_empty() {
            break;
        }
        let counted = proxy.counts(&source.id, &queries).await?;
        let errors: Vec<String> = counted
            .counts
            .iter()
            .filter(|count| count.count.is_none())
            .map(|count| count.error.clone().unwrap_or_default())
            .collect();
        let all_failed = errors.len() == queries.len() && queries.len() > 1;
        budget.spent += queries.len();
        let answers = queries
            .into_iter()
            .zip(counted.counts)
            .map(|(query, count)| Answer { query, count: count.count })
            .collect();
        let more = FetchedCounts {
            source: source.id.clone(),
            name: source.name.clone(),
            pages: counted.pages.unwrap_or(0),
            answers,
        };
        dispatch.edit(|project| _ = Rc::make_mut(&mut project.counts).add(more));
        if all_failed {
            return Err(format!(
                "{} gave no counts: {}.",
                source.name,
                errors[0].trim_end_matches('.')
            ));
        }
        failures.extend(errors);
        let seconds_each = (js_sys::Date::now() - started) / 1e3 / budget.spent as f64;
        report.set(Pace {
            spent: budget.spent,
            seconds_left: Some(seconds_each * (budget.total - budget.spent) as f64),
        });
    }
    if let Some(first) = failures.first() {
        let text = format!(
            "{} of the counts could not be had ({}). This corpus stands in for them; fetch again to retry.",
            failures.len(),
            first.trim_end_matches('.')
        );
        dispatch.send(Action::Notify(Notice::warning(text)));
    }
    Ok(())
}

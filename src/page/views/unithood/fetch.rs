//! The budget for fetching counts, and the consent that must come first.

use yew::prelude::*;

use crate::widgets::controls::{NumberField, on_change, sets};
use crate::widgets::figures::{count, counted};
use crate::widgets::layout::Dialog;
use crate::work::fetching::Order;
use crate::work::proxy::{Proxy, Source};

const DEFAULT_BUDGET: usize = 600;

#[derive(Properties, PartialEq)]
pub(super) struct FetchProps {
    pub proxy: Proxy,
    pub source: Source,
}

#[component]
pub(super) fn Fetch(FetchProps { proxy, source }: &FetchProps) -> Html {
    let order =
        use_context::<UseStateHandle<Option<Order>>>().expect("the shell provides the order");
    let (budget, asking) = (use_state_eq(|| DEFAULT_BUDGET), use_state_eq(|| false));
    let start = {
        let (order, asking, next) = (
            order.setter(),
            asking.setter(),
            Order { proxy: proxy.clone(), source: source.clone(), budget: *budget },
        );
        move |_| {
            asking.set(false);
            order.set(Some(next.clone()));
        }
    };
    let time =
        source.per_minute.map(|rate| *budget as f64 / rate).filter(|&minutes| minutes >= 0.5).map(
            |minutes| format!(" That takes up to {}.", counted(minutes.ceil() as u64, "minute")),
        );
    html! {
        <div class="fetch stack">
            <div class="row">
                <NumberField
                    id="budget"
                    value={*budget as f64}
                    min=1.0
                    max=100_000.0
                    onchange={on_change(&budget, |budget, queries: f64| *budget = queries as usize)}
                >
                    { "Budget, in queries" }
                </NumberField>
                <button
                    id="fetch"
                    class="primary"
                    disabled={order.is_some()}
                    onclick={sets(&asking, true)}
                >
                    { "Fetch counts…" }
                </button>
            </div>
            <p class="note">
                { "Two thirds go to the most frequent pairs. The rest go to similarities: the selected term’s, then those that weigh most in TH. This corpus stands in for whatever is not fetched." }
                { time }
            </p>
            if *asking {
                <Dialog
                    id="consent"
                    class="narrow"
                    title="Phrases will leave this computer"
                    onclose={sets(&asking, false)}
                >
                    <p>
                        { format!("Up to {} words and phrases from your corpus will go to the proxy at ", count(*budget)) }
                        <b>{ proxy.base().map(|url| url.host()).unwrap_or_default() }</b>
                        { format!(", and from there to {} at ", source.name) }
                        <b>{ &source.host }</b>
                        { "." }
                    </p>
                    <p>
                        { "No document or sentence is sent. But phrases can give away what a confidential text is about." }
                    </p>
                    <div class="row">
                        <button onclick={sets(&asking, false)}>{ "Not now" }</button>
                        <button id="agree" class="primary" onclick={start}>
                            { "Send the phrases" }
                        </button>
                    </div>
                </Dialog>
            }
        </div>
    }
}

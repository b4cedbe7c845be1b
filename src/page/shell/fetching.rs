//! Fetching goes on whichever view is shown, with its progress and Stop.

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::widgets::controls::sets;
use crate::widgets::figures::count;
use crate::work::fetching::{Order, use_fetching};

fn time_left(seconds: f64) -> String {
    match seconds {
        ..90.0 => format!(", about {:.0} s left", seconds.ceil()),
        _ => format!(", about {:.0} min left", seconds / 60.0),
    }
}

/// Gives what is inside it the order, as a context that it can set.
#[component]
pub(crate) fn Fetching(props: &ChildrenProps) -> Html {
    let order = use_state_eq(|| None::<Order>);
    let pace = use_fetching(&order);
    html! {
        <ContextProvider<UseStateHandle<Option<Order>>> context={order.clone()}>
            { props.children.clone() }
            if let Some(Order { source, budget, .. }) = &*order {
                <div id="fetching" class="progress" role="status">
                    <label>
                        { format!("Asking {}: {} of {}", source.name, count(pace.spent), count(*budget)) }
                        { pace.seconds_left.map(time_left) }
                        if pace.is_stalled { { ". It is slow to answer, or has hung; the proxy keeps trying." } }
                        <progress max={budget.to_string()} value={pace.spent.to_string()} />
                    </label>
                    <button id="stop-fetching" onclick={sets(&order, None)}>{ "Stop" }</button>
                </div>
            }
        </ContextProvider<UseStateHandle<Option<Order>>>>
    }
}

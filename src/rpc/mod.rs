//! Typed calls from the page to a worker, and the worker's side of them.

#[cfg(test)]
pub(crate) mod round_trip;
mod wire;

use std::collections::HashMap;

use js_sys::Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};
pub use wire::{Attachment, decode, encode};

/// A message to a worker, with the code that answers it there.
///
/// Messages name no fields on the wire, so their types must not skip, flatten or untag any.
pub trait Query: Routed + Serialize + DeserializeOwned + 'static {
    /// What the worker keeps between messages. It also tells the kinds of worker apart.
    type State;
    type Answer: Serialize + DeserializeOwned + 'static;

    fn answer(self, state: &mut Self::State) -> Self::Answer;
}

/// Only `routes!` implements it, so that a query that no worker answers does not compile.
#[diagnostic::on_unimplemented(message = "`{Self}` is missing from its module's `routes!`")]
pub trait Routed {
    /// Names the query on the wire. The page and its workers come from one build, so they agree.
    const ROUTE: &'static str;
}

/// Lists a module's queries, as in `routes!(Session: GetRows, FindRow)`. It makes the function
/// `routes`, which their worker has to call, and a test that each message survives the wire.
macro_rules! routes {
    ($state:ident: $($query:ident),+ $(,)?) => {
        $(impl $crate::rpc::Routed for $query {
            const ROUTE: &'static str = concat!(module_path!(), "::", stringify!($query));
        })+

        #[deny(dead_code)]
        pub(crate) fn routes(routes: &mut $crate::rpc::Routes<$state>) {
            $(routes.add::<$query>();)+
        }

        #[test]
        fn every_message_round_trips() {
            $($crate::rpc::round_trip::check::<$query>();)+
        }
    };
}
pub(crate) use routes;

type Handler<State> = fn(JsValue, &mut State) -> JsValue;

/// The queries that one worker answers.
pub struct Routes<State>(HashMap<&'static str, Handler<State>>);

impl<State: Default + 'static> Routes<State> {
    pub(crate) fn add<Q: Query<State = State>>(&mut self) {
        self.0.insert(Q::ROUTE, |query, state| {
            let query: Q = decode(query).expect("both ends share the message types");
            encode(&query.answer(state))
        });
    }

    /// Answers each `[route, query]` in turn. The first message out says that the worker listens.
    pub(crate) fn serve(register: impl FnOnce(&mut Self)) {
        console_error_panic_hook::set_once();
        let mut routes = Self(HashMap::new());
        register(&mut routes);
        let mut state = State::default();
        let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
            let message: Array = event.data().unchecked_into();
            let route = message.get(0).as_string().unwrap_or_default();
            let handler =
                routes.0.get(route.as_str()).unwrap_or_else(|| panic!("{route} has no route"));
            post(&handler(message.get(1), &mut state));
        });
        scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        post(&JsValue::NULL);
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &JsValue) {
    scope().post_message(message).expect("answers hold bytes and files");
}

//! Typed calls from the page to a worker, and the worker's side of them.

use std::any::type_name;
use std::collections::HashMap;

use js_sys::{Array, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// A message to a worker, with the code that answers it there.
pub trait Query: Serialize + DeserializeOwned + 'static {
    /// What the worker keeps between messages. It also tells the kinds of worker apart.
    type State;
    type Answer: Serialize + DeserializeOwned + 'static;

    fn answer(self, state: &mut Self::State) -> Self::Answer;
}

/// Names a query on the wire. The page and its workers come from one build, so they agree.
pub fn route<Q: Query>() -> &'static str {
    type_name::<Q>()
}

/// A query is a JavaScript value, since it may hold a file.
pub fn encode<T: Serialize>(value: &T) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("messages hold plain data")
}

fn decode<T: DeserializeOwned>(value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value).expect("both ends share the message types")
}

/// An answer is bytes, which cross far quicker than many small objects do. They name no fields,
/// so its type must not skip, flatten or untag any.
fn pack<T: Serialize>(answer: &T) -> JsValue {
    let bytes = postcard::to_allocvec(answer).expect("answers hold plain data");
    Uint8Array::from(bytes.as_slice()).into()
}

pub fn unpack<T: DeserializeOwned>(answer: JsValue) -> T {
    let bytes = answer.unchecked_into::<Uint8Array>().to_vec();
    postcard::from_bytes(&bytes).expect("both ends share the message types")
}

type Handler<State> = fn(JsValue, &mut State) -> JsValue;

/// The queries that one worker answers.
pub struct Routes<State>(HashMap<&'static str, Handler<State>>);

impl<State: Default + 'static> Routes<State> {
    pub fn add<Q: Query<State = State>>(&mut self) -> &mut Self {
        self.0.insert(route::<Q>(), |query, state| pack(&decode::<Q>(query).answer(state)));
        self
    }

    /// Answers each `[route, query]` in turn. The first message out says that the worker listens.
    pub fn serve(register: impl FnOnce(&mut Self)) {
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
    scope().post_message(message).expect("answers hold plain data");
}

//! Typed calls from the page to a worker, and the worker's side of them.

use std::any::type_name;
use std::collections::HashMap;

use js_sys::Array;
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

pub fn encode<T: Serialize>(value: &T) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("messages hold plain data")
}

pub fn decode<T: DeserializeOwned>(value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value).expect("both ends share the message types")
}

/// Sends a field as one string, which crosses to a worker far quicker than many small objects do.
/// Its numbers must be finite.
pub(crate) mod packed {
    use serde::de::{DeserializeOwned, Error as _};
    use serde::ser::Error as _;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub(crate) fn serialize<S: Serializer>(
        value: &impl Serialize,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.serialize_str(&serde_json::to_string(value).map_err(S::Error::custom)?)
    }

    pub(crate) fn deserialize<'a, T: DeserializeOwned, D: Deserializer<'a>>(
        from: D,
    ) -> Result<T, D::Error> {
        serde_json::from_str(&String::deserialize(from)?).map_err(D::Error::custom)
    }
}

type Handler<State> = fn(JsValue, &mut State) -> JsValue;

/// The queries that one worker answers.
pub struct Routes<State>(HashMap<&'static str, Handler<State>>);

impl<State: Default + 'static> Routes<State> {
    pub fn add<Q: Query<State = State>>(&mut self) -> &mut Self {
        self.0.insert(route::<Q>(), |query, state| encode(&decode::<Q>(query).answer(state)));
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

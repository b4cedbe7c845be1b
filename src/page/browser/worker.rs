//! A web worker that answers queries in order, and can be killed.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::rc::Rc;

use futures::channel::oneshot;
use gloo_events::EventListener;
use js_sys::Array;
use termsift_app::rpc::{self, Query};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

/// The worker stopped before it answered: it panicked, ran out of memory or could not be loaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Died;

#[derive(Default)]
struct Mailbox {
    /// Messages held back until the worker listens; `None` from then on.
    unsent: Option<Vec<Array>>,
    waiting: VecDeque<oneshot::Sender<JsValue>>,
    dead: bool,
}

/// `State` is that of the queries it answers. Dropping the handle kills the worker.
pub(crate) struct Worker<State> {
    worker: web_sys::Worker,
    mailbox: Rc<RefCell<Mailbox>>,
    _listeners: [EventListener; 2],
    _state: PhantomData<State>,
}

impl<State> Worker<State> {
    /// Starts the binary of this name in `src/bin`.
    pub(crate) fn start(binary: &str, on_death: impl Fn() + 'static) -> Self {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options(&format!("{binary}_loader.js"), &options)
            .expect("the loader's address is well formed");
        let mailbox =
            Rc::new(RefCell::new(Mailbox { unsent: Some(Vec::new()), ..Mailbox::default() }));
        let on_message = EventListener::new(&worker, "message", {
            let (worker, mailbox) = (worker.clone(), mailbox.clone());
            move |event| {
                let mut mailbox = mailbox.borrow_mut();
                if let Some(unsent) = mailbox.unsent.take() {
                    unsent.iter().for_each(|message| post(&worker, message));
                } else if let Some(asker) = mailbox.waiting.pop_front() {
                    // An asker that has gone needs no answer.
                    let _ = asker.send(event.unchecked_ref::<MessageEvent>().data());
                }
            }
        });
        let on_error = EventListener::new(&worker, "error", {
            let (worker, mailbox) = (worker.clone(), mailbox.clone());
            move |_| {
                worker.terminate();
                if !mailbox.replace(Mailbox { dead: true, ..Mailbox::default() }).dead {
                    on_death();
                }
            }
        });
        Self { worker, mailbox, _listeners: [on_message, on_error], _state: PhantomData }
    }

    /// Sends the query at once; the future only waits for its answer.
    pub(crate) fn ask<Q: Query<State = State>>(
        &self,
        query: &Q,
    ) -> impl Future<Output = Result<Q::Answer, Died>> + use<Q, State> {
        let answer = self.send(Array::of2(&Q::ROUTE.into(), &rpc::encode(query)));
        async { answer.await.ok().and_then(|answer| rpc::decode(answer).ok()).ok_or(Died) }
    }

    fn send(&self, message: Array) -> oneshot::Receiver<JsValue> {
        let (asker, answer) = oneshot::channel();
        let mut mailbox = self.mailbox.borrow_mut();
        if !mailbox.dead {
            mailbox.waiting.push_back(asker);
            match &mut mailbox.unsent {
                Some(unsent) => unsent.push(message),
                None => post(&self.worker, &message),
            }
        }
        answer
    }

    /// How many queries it has yet to answer.
    pub(crate) fn backlog(&self) -> usize {
        self.mailbox.borrow().waiting.len()
    }

    pub(crate) fn is_dead(&self) -> bool {
        self.mailbox.borrow().dead
    }
}

impl<State> Drop for Worker<State> {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn post(worker: &web_sys::Worker, message: &Array) {
    worker.post_message(message).expect("queries hold plain data");
}

//! The workers that read plain files and parse, one for each core.

use std::cell::RefCell;
use std::rc::Rc;

use futures::FutureExt;
use futures::future::{LocalBoxFuture, Shared, try_join_all};
use termsift_app::engine::Run;
use termsift_app::jobs::file::InputFile;
use termsift_app::jobs::parser::{LoadModel, ParseRun, PoolWorker, ReadList, ReadPlain};
use termsift_project::{Document, Role};
use termsift_read::Failure;

use crate::browser::fetch::site_file;
use crate::browser::window;
use crate::browser::worker::Worker;

const MODEL: &str = "languages/en/parser.bin";
/// Each holds a copy of the model, and beyond this the scoring takes most of the time anyway.
const MOST_WORKERS: usize = 6;

struct Pool {
    workers: Vec<Rc<Worker<PoolWorker>>>,
    model_loaded: Shared<LocalBoxFuture<'static, Result<(), Failure>>>,
}

thread_local! {
    static POOL: RefCell<Option<Rc<Pool>>> = const { RefCell::new(None) };
}

pub(crate) fn size() -> usize {
    (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS)
}

/// Starts the pool anew if a worker has died or the model did not load.
fn pool() -> Rc<Pool> {
    POOL.with_borrow_mut(|slot| {
        slot.take_if(|pool| pool.is_broken());
        slot.get_or_insert_with(|| Rc::new(Pool::start())).clone()
    })
}

impl Pool {
    fn start() -> Self {
        let workers: Vec<_> =
            (0..size()).map(|_| Rc::new(Worker::start("parser", || ()))).collect();
        let model_loaded = load_model(workers.clone()).boxed_local().shared();
        yew::platform::spawn_local(model_loaded.clone().map(drop));
        Self { workers, model_loaded }
    }

    fn is_broken(&self) -> bool {
        self.workers.iter().any(|worker| worker.is_dead())
            || matches!(self.model_loaded.peek(), Some(Err(_)))
    }

    fn idlest(&self) -> &Worker<PoolWorker> {
        self.workers.iter().min_by_key(|worker| worker.backlog()).expect("a pool has a worker")
    }
}

async fn load_model(workers: Vec<Rc<Worker<PoolWorker>>>) -> Result<(), Failure> {
    let model = LoadModel(site_file(MODEL).await?);
    try_join_all(workers.iter().map(|worker| worker.ask(&model)))
        .await
        .map_err(|_| died(MODEL))?
        .into_iter()
        .collect()
}

fn died(name: &str) -> Failure {
    Failure::new(name, "the worker that was reading it stopped, perhaps for lack of memory")
}

/// Gets the workers and the model on their way before there is anything to parse.
pub(crate) fn warm_up() {
    pool();
}

pub(crate) async fn read_plain(file: InputFile, role: Role) -> Result<Document, Failure> {
    let (pool, query) = (pool(), ReadPlain(file, role));
    pool.idlest().ask(&query).await.map_err(|_| died(&query.0.path))?
}

pub(crate) async fn read_list(file: InputFile) -> Result<Vec<String>, Failure> {
    let (pool, query) = (pool(), ReadList(file));
    pool.idlest().ask(&query).await.map_err(|_| died(&query.0.path))?
}

/// Parses `text`, which stands at `offset` in the document called `name`.
pub(crate) async fn parse(name: &str, text: &str, offset: usize) -> Result<Run, Failure> {
    let pool = pool();
    pool.model_loaded.clone().await?;
    let parsed = pool.idlest().ask(&ParseRun(text.into())).await.map_err(|_| died(name))?;
    Ok(Run { offset, parsed })
}

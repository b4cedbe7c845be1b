//! The workers that read plain files and parse, one for each core.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use futures::FutureExt;
use futures::future::{LocalBoxFuture, Shared, try_join_all};
use termsift_app::engine::Run;
use termsift_app::jobs::file::InputFile;
use termsift_app::jobs::parser::{LoadModel, ParseRun, PoolWorker, ReadPlain, ReadPlainList};
use termsift_project::{Document, Role};
use termsift_read::Failure;

use super::languages::{self, PARSER};
use crate::browser::window;
use crate::browser::worker::Worker;
use crate::wording::language_name;

/// Each holds a copy of the model, and beyond this the scoring takes most of the time anyway.
const MOST_WORKERS: usize = 6;

type Workers = Vec<Rc<Worker<PoolWorker>>>;
type Loading = Shared<LocalBoxFuture<'static, Result<(), Failure>>>;

struct Pool {
    workers: Workers,
    /// By language.
    models: RefCell<HashMap<String, Loading>>,
}

thread_local! {
    static POOL: RefCell<Option<Rc<Pool>>> = const { RefCell::new(None) };
}

pub(crate) fn size() -> usize {
    (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS)
}

/// Starts the pool anew if a worker has died.
fn pool() -> Rc<Pool> {
    POOL.with_borrow_mut(|slot| {
        slot.take_if(|pool| pool.workers.iter().any(|worker| worker.is_dead()));
        slot.get_or_insert_with(|| Rc::new(Pool::start())).clone()
    })
}

impl Pool {
    fn start() -> Self {
        let workers = (0..size()).map(|_| Rc::new(Worker::start("parser", || ()))).collect();
        Self { workers, models: RefCell::default() }
    }

    fn idlest(&self) -> &Worker<PoolWorker> {
        self.workers.iter().min_by_key(|worker| worker.backlog()).expect("a pool has a worker")
    }

    /// Loads a language's model when it is first wanted, and again if that failed.
    fn model(&self, language: &str) -> Loading {
        let mut models = self.models.borrow_mut();
        models.retain(|_, loading| !matches!(loading.peek(), Some(Err(_))));
        let load = || load_model(self.workers.clone(), language.into()).boxed_local().shared();
        models.entry(language.into()).or_insert_with(load).clone()
    }
}

async fn load_model(workers: Workers, language: String) -> Result<(), Failure> {
    let missing = "Termsift has no parser for this language. Choose another under Corpus, or parse \
        the texts with a tool for theirs and add them as CoNLL-U";
    let file = languages::file(&language, PARSER).await?;
    let file = file.ok_or_else(|| Failure::new(language_name(&language), missing))?;
    let model = LoadModel { language, file };
    let loaded = try_join_all(workers.iter().map(|worker| worker.ask(&model))).await;
    loaded.map_err(|_| died(&model.file.path))?.into_iter().collect()
}

fn died(name: &str) -> Failure {
    Failure::new(
        name,
        "the worker that was reading it stopped. It may have run out of memory, or failed to download",
    )
}

/// Gets the workers on their way before there is anything to read.
pub(super) fn warm_up() {
    pool();
}

pub(super) async fn read_plain(file: InputFile, role: Role) -> Result<Document, Failure> {
    let (pool, query) = (pool(), ReadPlain(file, role));
    pool.idlest().ask(&query).await.map_err(|_| died(&query.0.path))?
}

pub(super) async fn read_plain_list(
    file: InputFile,
    language: &str,
) -> Result<Vec<String>, Failure> {
    let (pool, query) = (pool(), ReadPlainList(file, language.into()));
    pool.idlest().ask(&query).await.map_err(|_| died(&query.0.path))?
}

/// Parses `text`, which stands at `offset` in the document called `name`.
pub(crate) async fn parse(
    language: &str,
    name: &str,
    text: &str,
    offset: usize,
) -> Result<Run, Failure> {
    let pool = pool();
    pool.model(language).await?;
    let query = ParseRun { language: language.into(), text: text.into() };
    Ok(Run { offset, parsed: pool.idlest().ask(&query).await.map_err(|_| died(name))? })
}

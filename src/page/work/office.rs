//! The disposable worker for PDF and office files.

use std::pin::pin;

use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use termsift_app::jobs::office::{Office, Ready};
use termsift_app::rpc::Query;

use crate::browser::worker::Worker;

const PATIENCE_SECONDS: f64 = 30.0;
const MORE_SECONDS_A_MEGABYTE: f64 = 5.0;

#[derive(Debug, thiserror::Error)]
pub(crate) enum OfficeError {
    #[error("the code for this format could not be fetched; try again online")]
    Unavailable,
    #[error("the reader crashed on it; the file may be damaged, or too large")]
    Crashed,
    #[error("the reader had not finished after {0:.0} seconds; the file may be damaged")]
    Hung(f64),
}

/// Starts its worker when first asked, and another after one has crashed or hung.
#[derive(Default)]
pub(crate) struct OfficeWorker(Option<Worker<Office>>);

impl OfficeWorker {
    /// `bytes` is the size of the job, which sets how long it may take.
    pub(crate) async fn ask<Q: Query<State = Office>>(
        &mut self,
        query: &Q,
        bytes: f64,
    ) -> Result<Q::Answer, OfficeError> {
        let worker = self.0.take().unwrap_or_else(|| Worker::start("office", || ()));
        worker.ask(&Ready).await.map_err(|_| OfficeError::Unavailable)?;
        let seconds = PATIENCE_SECONDS + MORE_SECONDS_A_MEGABYTE * bytes / 1e6;
        match select(pin!(worker.ask(query)), TimeoutFuture::new((seconds * 1e3) as u32)).await {
            Either::Left((Ok(answer), _)) => {
                self.0 = Some(worker);
                Ok(answer)
            }
            Either::Left((Err(_), _)) => Err(OfficeError::Crashed),
            Either::Right(_) => Err(OfficeError::Hung(seconds)),
        }
    }
}

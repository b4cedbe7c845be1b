//! Fetches page counts to a budget. The caller brings the analysis and the network.

use termsift_rank::{Answer, Budget, Query};

/// How much to ask for, and in what steps.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The most queries in all.
    pub budget: usize,
    /// A merge makes a new pair, so the analysis is asked again after this many answers.
    pub round: usize,
    /// The most queries in one request.
    pub batch: usize,
    /// Once the source has stopped, all that would have been asked is kept as failed, so that each
    /// decision says that it fell back.
    pub fail_the_rest: bool,
}

/// A source's answer to a batch, in the order of its queries.
pub struct Counted<E> {
    /// The size of its index; 0 if unknown.
    pub pages: u64,
    pub counts: Vec<Result<u64, E>>,
    /// Why the source will answer no more, as when it refuses its key or its quota is spent.
    pub stop: Option<E>,
}

pub trait FetchHost {
    type Error;

    /// What the analysis wants next, once it has taken in all that was kept.
    fn next_queries(&mut self, budget: Budget, most: usize) -> impl Future<Output = Vec<Query>>;

    /// An error means that the source cannot be asked at all.
    fn count(
        &mut self,
        queries: &[Query],
    ) -> impl Future<Output = Result<Counted<Self::Error>, Self::Error>>;

    /// Takes a round's answers, with the budget after it.
    fn keep(&mut self, pages: u64, answers: Vec<Answer>, budget: Budget);
}

pub struct FetchReport<E> {
    pub spent: usize,
    /// One for each query that failed alone.
    pub failures: Vec<E>,
    /// Why the source was asked no more.
    pub stopped: Option<E>,
}

/// Ends when the budget is spent or nothing more is wanted, and at once when the source stops or a whole batch fails.
pub async fn fetch<H: FetchHost>(host: &mut H, plan: Plan) -> FetchReport<H::Error> {
    let mut report = FetchReport { spent: 0, failures: Vec::new(), stopped: None };
    let mut budget = Budget { total: plan.budget, spent: 0 };
    while report.stopped.is_none() || plan.fail_the_rest {
        let queries = host.next_queries(budget, plan.round).await;
        if queries.is_empty() {
            break;
        }
        budget.spent += queries.len();
        let (mut pages, mut answers) = (0, Vec::new());
        for batch in queries.chunks(plan.batch.max(1)) {
            let mut counts = Vec::new();
            if report.stopped.is_none() {
                report.spent += batch.len();
                match host.count(batch).await {
                    Ok(counted) => {
                        pages = pages.max(counted.pages);
                        counts = report.note(counted.counts);
                        report.stopped = counted.stop.or(report.stopped);
                    }
                    Err(cause) => report.stopped = Some(cause),
                }
            }
            if plan.fail_the_rest {
                counts.resize(batch.len(), None);
            }
            let queries = batch.iter().cloned();
            answers.extend(queries.zip(counts).map(|(query, count)| Answer { query, count }));
        }
        host.keep(pages, answers, budget);
    }
    report
}

impl<E> FetchReport<E> {
    fn note(&mut self, counts: Vec<Result<u64, E>>) -> Vec<Option<u64>> {
        let mut causes = Vec::new();
        let counts: Vec<_> = counts
            .into_iter()
            .map(|count| count.map_err(|cause| causes.push(cause)).ok())
            .collect();
        if counts.len() > 1 && causes.len() == counts.len() {
            self.stopped = causes.into_iter().next();
        } else {
            self.failures.append(&mut causes);
        }
        counts
    }
}

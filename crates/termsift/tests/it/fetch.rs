use std::pin::pin;
use std::task::{Context, Poll, Waker};

use termsift::internal::{Counted, FetchHost, FetchReport, Plan, fetch};
use termsift_rank::{Answer, Budget, Query};

/// It always wants more, and its source has a quota.
#[derive(Default)]
struct Host {
    quota: usize,
    asked: usize,
    kept: Vec<Answer>,
}

impl FetchHost for Host {
    type Error = &'static str;

    async fn next_queries(&mut self, budget: Budget, most: usize) -> Vec<Query> {
        (budget.spent..budget.total).take(most).map(|n| vec![n.to_string()]).collect()
    }

    async fn count(&mut self, queries: &[Query]) -> Result<Counted<Self::Error>, Self::Error> {
        self.asked += queries.len();
        let counts = queries.iter().map(|query| if query[0] == "1" { Err("busy") } else { Ok(7) });
        let stop = (self.asked > self.quota).then_some("out of searches");
        Ok(Counted { pages: 100, counts: counts.collect(), stop })
    }

    fn keep(&mut self, _: u64, answers: Vec<Answer>, _: Budget) {
        self.kept.extend(answers);
    }
}

fn run(quota: usize, fail_the_rest: bool) -> (Host, FetchReport<&'static str>) {
    let mut host = Host { quota, ..Host::default() };
    let plan = Plan { budget: 1000, round: 50, batch: 10, fail_the_rest };
    let polled = pin!(fetch(&mut host, plan)).poll(&mut Context::from_waker(Waker::noop()));
    let Poll::Ready(report) = polled else { panic!("nothing here waits") };
    (host, report)
}

#[test]
fn a_query_that_fails_alone_does_not_stop_the_rest() {
    let (host, report) = run(usize::MAX, false);
    assert_eq!((host.asked, report.failures, report.stopped), (1000, vec!["busy"], None));
}

#[test]
fn a_spent_quota_stops_the_fetch_at_once_and_keeps_what_came() {
    for (fail_the_rest, kept) in [(false, 30), (true, 1000)] {
        let (host, report) = run(20, fail_the_rest);
        assert_eq!((host.asked, report.stopped), (30, Some("out of searches")));
        let counted = host.kept.iter().filter(|answer| answer.count.is_some()).count();
        assert_eq!((host.kept.len(), counted), (kept, 29));
    }
}

//! The only bridge from async code to the solver.
//!
//! What a question costs is not known until it has been tried, so it is tried in up to three places, each allowing
//! more work. A search that stops is kept in the cache, and the next try resumes it.
//!
//! 1. Inline, on the async thread, for about the cost of handing it to another.
//! 2. If all workers are busy, on the one express thread, so that a middling question does not wait behind hard ones.
//! 3. On a worker, for the whole time limit.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout_at};

use super::quota::ByteQuota;
use super::reply::Reply;
use super::settings::{ANSWERS_IN_FLIGHT, LONGEST_WAIT, SMALL, Settings, WAIT_FOR_QUOTA};
use crate::questions::Problem;
use crate::solver::text::Fault;
use crate::solver::{Budget, Reason, Solver};

/// The work that a question may take on an async thread.
pub const INLINE_WORK: u64 = 600_000;
/// Allocation is charged a unit a byte, so this bounds the express thread's memory too.
const EXPRESS_WORK: u64 = 32 << 20;

/// Reads a request, solves it and writes the answer. It may be called again with a larger budget.
pub trait Job: Fn(&Solver, &mut Budget) -> Result<Reply, Fault> + Send + Sync + 'static {}
impl<F: Fn(&Solver, &mut Budget) -> Result<Reply, Fault> + Send + Sync + 'static> Job for F {}

/// The right to run one job on one of a lane's threads.
type ThreadPermit = SemaphorePermit<'static>;

/// Some threads, and a bounded queue for them.
pub struct Lane {
    free_threads: Semaphore,
    free_places: Semaphore,
    threads: usize,
    queue_places: usize,
}

impl Lane {
    fn new(threads: usize, queue_places: usize) -> Self {
        Self { free_threads: Semaphore::new(threads), free_places: Semaphore::new(queue_places), threads, queue_places }
    }

    pub fn running(&self) -> usize {
        self.threads - self.free_threads.available_permits()
    }

    pub fn waiting(&self) -> usize {
        self.queue_places - self.free_places.available_permits()
    }

    async fn turn(&'static self, deadline: Instant) -> Result<ThreadPermit, Problem> {
        if let Ok(turn) = self.free_threads.try_acquire() {
            return Ok(turn);
        }
        let _place =
            self.free_places.try_acquire().map_err(|_| Problem::overloaded("the queue of hard questions is full"))?;
        let turn = timeout_at(deadline, self.free_threads.acquire()).await;
        turn.ok().and_then(Result::ok).ok_or_else(|| Problem::overloaded("no worker came free in time"))
    }
}

/// Stops a job when its request's future is dropped, which hyper does when the client hangs up.
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

pub struct Pool {
    pub solver: Solver,
    pub express: Lane,
    pub workers: Lane,
    pub answers: ByteQuota,
    budget: Budget,
}

impl Pool {
    pub fn new(settings: &Settings) -> Self {
        Self {
            solver: Solver::new(settings.cache_bytes()),
            express: Lane::new(1, settings.queue.into()),
            workers: Lane::new(settings.workers().count, settings.queue.into()),
            answers: ByteQuota::new(ANSWERS_IN_FLIGHT),
            budget: settings.limits.budget(),
        }
    }

    pub async fn run(&'static self, job: impl Job) -> Result<Reply, Problem> {
        match job(&self.solver, &mut self.budget.clone().with_work(INLINE_WORK)) {
            Ok(reply) => self.count_against_quota(reply).await,
            // Boxed, because this future is large, and every cheap request would otherwise have to make space for it.
            Err(fault) if fault.stopped_by() == Some(Reason::Work) => Box::pin(self.run_elsewhere(Arc::new(job))).await,
            Err(fault) => Err(fault.into()),
        }
    }

    async fn run_elsewhere(&'static self, job: Arc<dyn Job>) -> Result<Reply, Problem> {
        let deadline = Instant::now() + LONGEST_WAIT;
        let turn = match self.workers.free_threads.try_acquire() {
            Ok(turn) => turn,
            Err(_) => match self.run_on(self.express.turn(deadline).await?, job.clone(), EXPRESS_WORK).await? {
                Some(sent) => return Ok(sent),
                None => self.workers.turn(deadline).await?,
            },
        };
        self.run_on(turn, job, u64::MAX).await?.ok_or_else(Problem::internal)
    }

    /// Runs `job` on a thread, and gives `None` if it needs more than `work`. The thread holds the turn, because it
    /// runs on for a moment after a hang-up has dropped this future, and must count as busy until it ends.
    async fn run_on(&'static self, turn: ThreadPermit, job: Arc<dyn Job>, work: u64) -> Result<Option<Reply>, Problem> {
        let cancel = CancelOnDrop(Arc::default());
        let mut budget = self.budget.clone().with_work(work).with_stop_signal(cancel.0.clone());
        let finished = tokio::task::spawn_blocking(move || (job(&self.solver, &mut budget), turn)).await;
        let (result, _turn) = finished.map_err(|_| Problem::internal())?;
        match result {
            Ok(reply) => self.count_against_quota(reply).await.map(Some),
            Err(fault) if fault.stopped_by() == Some(Reason::Work) => Ok(None),
            Err(fault) => Err(fault.into()),
        }
    }

    async fn count_against_quota(&'static self, mut reply: Reply) -> Result<Reply, Problem> {
        if reply.bytes.len() > SMALL {
            let reserved = Box::pin(self.answers.reserve(reply.bytes.len(), WAIT_FOR_QUOTA)).await;
            reply.reservation =
                Some(reserved.ok_or_else(|| Problem::overloaded("too many large answers are in flight"))?);
        }
        Ok(reply)
    }
}

#[cfg(test)]
mod tests {
    use axum::response::IntoResponse;
    use clap::Parser;

    use super::*;

    #[tokio::test]
    async fn a_panic_on_a_worker_is_a_500_and_frees_the_worker() {
        let pool = &*Box::leak(Box::new(Pool::new(&Settings::parse_from(["test", "--workers=1"]))));
        let failed = pool.run(|_: &Solver, budget: &mut Budget| {
            budget.spend(INLINE_WORK + 1)?;
            panic!("a bug")
        });
        assert_eq!(failed.await.err().unwrap().into_response().status(), 500);
        assert_eq!(pool.workers.running(), 0);
    }
}

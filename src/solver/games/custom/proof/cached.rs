//! An attempt at a proof, as a computation that the cache keeps and resumes.

use super::attempt::{Task, prove};
use super::proved::Proof;
use crate::solver::cache::{Key, Search, Stored};
use crate::solver::games::custom::Custom;
use crate::solver::{Budget, Error, Reason, Solver};
use std::sync::Arc;

#[derive(Clone)]
struct ProofSearch {
    task: Task,
    /// The table to go on from.
    round: u32,
    /// The proof, or why no budget would give one.
    result: Option<Result<Arc<Proof>, Error>>,
}

impl Search for ProofSearch {
    type Game = Task;
    type Goal = ();

    fn start(task: &Task, (): &(), _: &mut Budget) -> Result<Self, Reason> {
        Ok(Self { task: task.clone(), round: 0, result: None })
    }

    fn covers(&self, (): &()) -> bool {
        self.result.is_some()
    }

    fn advance(&mut self, (): &(), budget: &mut Budget) -> Result<(), Error> {
        match prove(&self.task, &mut self.round, &mut budget.scope()) {
            Err(stop @ Error::Stopped { is_fixed_limit: false, .. }) => return Err(stop),
            result => self.result = Some(result.map(Arc::new)),
        }
        Ok(())
    }
}

impl Stored for ProofSearch {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.proof().map_or(0, |proof| proof.bytes())
    }
}

impl ProofSearch {
    fn proof(&self) -> Option<&Arc<Proof>> {
        self.result.as_ref()?.as_ref().ok()
    }
}

impl Task {
    pub fn proof(&self, solver: &Solver, budget: &mut Budget) -> Result<Arc<Proof>, Error> {
        let search = solver.cache.search_and_hold::<ProofSearch>(self.clone(), &(), budget)?;
        search.result.clone().expect("the search is finished")
    }

    /// What [`proof`](Self::proof) gives, if that is known with no more work.
    pub fn known_proof(&self, solver: &Solver) -> Option<Result<Arc<Proof>, Error>> {
        let (search, _) = solver.cache.get::<ProofSearch>(&Key::new::<ProofSearch, _>(Arc::new(self.clone())))?;
        search.result.clone()
    }
}

/// Reads from a proof about `game`, if that is what the cache was last asked for. Each line of a file comes this way.
#[inline]
pub fn read_latest_proof<T>(game: &Custom, solver: &Solver, read: impl Fn(&Proof) -> Option<T>) -> Option<T> {
    solver
        .cache
        .read_latest(|search: &ProofSearch| if search.task.game == *game { read(search.proof()?) } else { None })
}

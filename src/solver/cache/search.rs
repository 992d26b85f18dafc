//! What a long computation must do, so that the cache can stop it, keep it and resume it.

use std::any::Any;
use std::hash::Hash;
use std::sync::Arc;

use crate::solver::{Budget, Error, Reason};

/// The bytes of a cached search that one unit of work copies.
const COPIED_BYTES_A_UNIT: u64 = 4;

/// A computation that can stop and go on later. [`Cache::search`](super::Cache::search) runs it.
pub trait Search: Stored {
    /// What is searched. The cache keeps one search of this type for each.
    type Game: Any + Eq + Hash + Send + Sync;
    /// How far one question needs the search to go.
    type Goal: Hash;

    /// Whether a search that has grown large may still lack a goal that a new one would reach in a moment.
    const MAY_LACK_NEAR_GOALS: bool = false;

    fn start(game: &Self::Game, goal: &Self::Goal, budget: &mut Budget) -> Result<Self, Reason>;

    /// Whether there is nothing more to do for `goal`.
    fn covers(&self, goal: &Self::Goal) -> bool;

    /// The same, for a search that must look up many things to tell, and pays for that.
    fn is_found_to_cover(&self, goal: &Self::Goal, _: &mut Budget) -> Result<bool, Error> {
        Ok(self.covers(goal))
    }

    /// Goes on until it covers `goal`. After a stop, what was found so far stands, and the error says how far that is.
    fn advance(&mut self, goal: &Self::Goal, budget: &mut Budget) -> Result<(), Error>;

    /// Gives up something that only saves time, because a step has run out of memory. Returns whether it could.
    fn free_memory(&mut self, _: &Self::Goal) -> bool {
        false
    }

    /// Takes one `step` after another until it covers `goal`. The budget holds the search as each step finds it, so a
    /// step has only to [hold](Budget::hold) what it adds.
    fn by_steps(
        &mut self,
        goal: &Self::Goal,
        budget: &mut Budget,
        step: impl Fn(&mut Self, &Self::Goal, &mut Budget) -> Result<(), Reason>,
    ) -> Result<(), Reason> {
        while !self.covers(goal) {
            match step(self, goal, &mut budget.scope().with(self.bytes())) {
                Err(Reason::Memory) if self.free_memory(goal) => {}
                stepped => stepped?,
            }
        }
        Ok(())
    }
}

/// Something that the cache can weigh and keep.
pub trait Stored: Any + Clone + Send + Sync {
    fn bytes(&self) -> usize;

    /// The bytes that a clone is charged for. What it shares with the original does not count.
    fn copied_bytes(&self) -> usize {
        self.bytes()
    }

    /// Frees what is only of use while the search runs, before it is cached.
    fn drop_scratch(&mut self) {}
}

/// The search, for changing. If the cache or another question has it too, this pays for a copy.
pub fn unshared<'a, S: Stored>(search: &'a mut Arc<S>, budget: &mut Budget) -> Result<&'a mut S, Reason> {
    if Arc::strong_count(search) > 1 {
        budget.spend(copying_work(&**search))?;
    }
    Ok(Arc::make_mut(search))
}

pub fn copying_work(search: &impl Stored) -> u64 {
    search.copied_bytes() as u64 / COPIED_BYTES_A_UNIT
}

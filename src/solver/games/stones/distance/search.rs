//! A table of distances and the search for its proof, as one search that can be stopped, cached and resumed.

use super::proof::{Drifts, Guesser, ProofState};
use super::table::DistanceTable;
use crate::solver::cache::checkpoints::{Checkpointed, SlidingTable};
use crate::solver::cache::{Search, Stored};
use crate::solver::{Budget, Error, Moves, Reason, Rule, cost};

#[derive(Hash)]
pub struct DistanceGoal {
    pub target: u64,
    /// With this, the search looks for a proof that would spare it the way to the target.
    pub outcome_period: Option<u32>,
    /// The piles that one position stands for, to say how far the search has got.
    pub divisor: u64,
}

#[derive(Clone)]
pub struct DistanceSearch {
    pub checkpointed: Checkpointed<DistanceTable>,
    guesser: Option<Guesser>,
    /// A guess that is being checked.
    trial: Option<Drifts>,
    pub proven: Option<Drifts>,
}

impl Search for DistanceSearch {
    type Game = (Moves, Rule);
    type Goal = DistanceGoal;

    fn start((moves, rule): &Self::Game, _: &DistanceGoal, budget: &mut Budget) -> Result<Self, Reason> {
        budget.spend(3 * cost::SET_UP)?;
        let checkpointed = Checkpointed::new(DistanceTable::new(moves, *rule));
        Ok(Self { checkpointed, guesser: None, trial: None, proven: None })
    }

    fn covers(&self, goal: &DistanceGoal) -> bool {
        goal.target < self.checkpointed.table.end() || self.proven.is_some()
    }

    fn advance(&mut self, goal: &DistanceGoal, budget: &mut Budget) -> Result<(), Error> {
        if self.guesser.is_none()
            && let Some(period) = goal.outcome_period
        {
            self.guesser = Some(Guesser::new(&self.checkpointed.table, period.into()));
        }
        self.by_steps(goal, budget, Self::step).map_err(|reason| {
            let piles = u128::from(self.checkpointed.table.end()) * u128::from(goal.divisor);
            reason.after(format!("found the distances of {piles} piles, and no proof of how they go on"))
        })
    }

    fn free_memory(&mut self, goal: &DistanceGoal) -> bool {
        if self.checkpointed.checkpoints.thin() {
            return true;
        }
        if let Some(trial) = &mut self.trial
            && trial.checkpointed.checkpoints.thin()
        {
            return true;
        }
        // The table may still get to a near target with the memory that the proof was using.
        if goal.target < u32::MAX.into() && self.guesser.is_some() {
            self.guesser = None;
            self.trial = None;
            return true;
        }
        false
    }
}

impl DistanceSearch {
    fn step(&mut self, &DistanceGoal { target, .. }: &DistanceGoal, budget: &mut Budget) -> Result<(), Reason> {
        let table = &self.checkpointed.table;
        if let Some(trial) = self.trial.as_mut().filter(|trial| trial.checkpointed.table.end() < table.end()) {
            match trial.check(table, budget)? {
                ProofState::Open => {}
                ProofState::Refuted => self.trial = None,
                ProofState::Proven => {
                    self.proven = self.trial.take();
                    self.guesser = None;
                }
            }
        } else if let Some(guesser) = self.guesser.as_mut().filter(|guesser| guesser.next_look() == table.end()) {
            let guess = guesser.look(table, self.trial.is_none(), budget)?;
            if guess.is_some() {
                self.trial = guess;
            }
        } else {
            // A trial's period is whole strides, so stopping at each look also stops at the trial's end.
            let last = self.guesser.as_ref().map_or(target, |guesser| target.min(guesser.next_look() - 1));
            self.checkpointed.step(last, budget)?;
        }
        Ok(())
    }
}

impl Stored for DistanceSearch {
    fn bytes(&self) -> usize {
        let drifts: usize = self.trial.iter().chain(&self.proven).map(|drifts| drifts.checkpointed.bytes()).sum();
        self.checkpointed.bytes() + self.guesser.as_ref().map_or(0, Guesser::bytes) + drifts
    }

    fn copied_bytes(&self) -> usize {
        size_of::<Self>()
    }
}

//! A table of distances and the search for its proof, as one search that can be stopped, cached and resumed.

use std::sync::Arc;

use super::proof::{Drifts, Guesser, Verdict};
use super::table::Table;
use crate::solver::play::analysis::Score;
use crate::solver::search::cache::{Search, unshared};
use crate::solver::search::trail::{Trail, Walker};
use crate::solver::{Budget, Moves, Reason, Rule, cost};

#[derive(Clone)]
pub struct Distances {
    pub trail: Arc<Trail<Table>>,
    guesser: Option<Guesser>,
    /// A guess that is being checked.
    trial: Option<Drifts>,
    pub proven: Option<Drifts>,
}

impl Distances {
    pub fn new(moves: &Moves, rule: Rule, budget: &mut Budget) -> Result<Self, Reason> {
        budget.spend(cost::SEARCH_START)?;
        let trail = Arc::new(Trail::new(Arc::new(Table::new(moves, rule))));
        Ok(Self { trail, guesser: None, trial: None, proven: None })
    }

    pub fn table(&self) -> &Table {
        &self.trail.walker
    }

    pub fn covers(&self, target: u64) -> bool {
        target < self.table().end() || self.proven.is_some()
    }

    /// Refuses at once a table whose window cannot fit, before any move is expanded for it.
    pub fn check_memory(&self, target: u64, budget: &Budget) -> Result<(), Reason> {
        let piles = self.table().window().min(target);
        let words = piles.saturating_add(self.table().moves().count_bound(piles).min(piles / 16));
        if words > (budget.memory() / size_of::<Score>()) as u64 { Err(Reason::Memory) } else { Ok(()) }
    }

    /// Whether a proof could shorten the way to `target`, and the search lacks the outcomes' period to start on one.
    pub fn wants_outcome_period(&self, target: u64) -> bool {
        self.guesser.is_none() && target > self.table().window().saturating_mul(8).max(1 << 15)
    }

    pub fn look_for_proof(&mut self, outcome_period: u64) {
        self.guesser = Some(Guesser::new(self.table(), outcome_period));
    }

    /// Searches until it [covers](Self::covers) `target`. After a stop, what was found so far stands.
    pub fn extend(&mut self, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        while !self.covers(target) {
            match self.step(target, budget) {
                // The table may still get there with the memory that the proof was using.
                Err(Reason::Memory) if target < u32::MAX.into() && self.guesser.take().is_some() => self.trial = None,
                stepped => stepped?,
            }
        }
        Ok(())
    }

    fn step(&mut self, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let (all_bytes, table) = (self.bytes(), &self.trail.walker);
        if let Some(trial) = self.trial.as_mut().filter(|trial| trial.trail.walker.end() < table.end()) {
            match budget.holding(all_bytes - trial.bytes(), |budget| trial.check(table, budget))? {
                Verdict::Open => {}
                Verdict::Refuted => self.trial = None,
                Verdict::Proven => (self.proven, self.guesser) = (self.trial.take(), None),
            }
        } else if let Some(guesser) = self.guesser.as_mut().filter(|guesser| guesser.next_look() == table.end()) {
            let may_guess = self.trial.is_none();
            let guess = budget.holding(all_bytes - guesser.bytes(), |budget| guesser.look(table, may_guess, budget))?;
            self.trial = self.trial.take().or(guess);
        } else {
            // A trial's period is whole strides, so stopping at each look also stops at the trial's end.
            let last = self.guesser.as_ref().map_or(target, |guesser| target.min(guesser.next_look() - 1));
            let trail = unshared(&mut self.trail, budget)?;
            budget.holding(all_bytes.saturating_sub(trail.bytes()), |budget| trail.advance(last, budget))?;
        }
        Ok(())
    }
}

impl Search for Distances {
    fn bytes(&self) -> usize {
        let drifts: usize = self.trial.iter().chain(&self.proven).map(Drifts::bytes).sum();
        self.trail.bytes() + self.table().shared_bytes() + self.guesser.as_ref().map_or(0, Guesser::bytes) + drifts
    }

    fn copied_bytes(&self) -> usize {
        size_of::<Self>()
    }
}

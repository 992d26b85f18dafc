//! Finds where a proven period starts: one past the last position whose value differs from the one a period above it.
//!
//! Two sieves run in step, a period apart. After a whole window with no difference there can be no other.

use std::hash::{Hash, Hasher};

use super::blocks::Sieve;
use super::kernel::TILE;
use crate::solver::play::Cycle;
use crate::solver::search::checkpoints::{Checkpoints, SlidingTable};
use crate::solver::search::{Key, Search, Stored};
use crate::solver::{Budget, Error, Reason, cost};

/// A cycle, and the checkpoints of the search that proved it.
pub struct ProvedCycle(pub Cycle, pub Checkpoints<Sieve>);

impl Hash for ProvedCycle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.start.hash(state);
    }
}

#[derive(Clone)]
pub struct Preperiod {
    period: u64,
    /// From here on, the period is known to hold.
    proven_from: u64,
    /// The first position that has not been compared.
    next: u64,
    /// One past the last difference so far.
    pub found: u64,
    /// The lower and the higher sieve. They are dropped when the search is done.
    sieves: Option<(Sieve, Sieve)>,
}

impl Search for Preperiod {
    /// The key of the search that proved the period.
    type Game = Key;
    type Goal = ProvedCycle;

    fn start(_: &Key, ProvedCycle(cycle, checkpoints): &Self::Goal, budget: &mut Budget) -> Result<Self, Reason> {
        let period = cycle.length as u64;
        let (low, high) = (checkpoints.origin(), checkpoints.before(period));
        budget.charge_memory(low.bytes() + high.bytes())?;
        let sieves = Some((Sieve::clone(low), Sieve::clone(high)));
        Ok(Self { period, proven_from: cycle.start as u64, next: 0, found: 0, sieves })
    }

    fn covers(&self, _: &Self::Goal) -> bool {
        self.sieves.is_none()
    }

    fn advance(&mut self, _: &Self::Goal, budget: &mut Budget) -> Result<(), Error> {
        self.compare(budget).map_err(|reason| reason.after("found a period, but not yet where it starts".into()))
    }
}

impl Preperiod {
    fn compare(&mut self, budget: &mut Budget) -> Result<(), Reason> {
        let Some((low, high)) = &mut self.sieves else { return Ok(()) };
        while self.next < self.found + low.window() && self.next < self.proven_from {
            let last = self.next + TILE - 1;
            budget.while_holding(high.bytes(), |budget| reach(low, last, budget))?;
            budget.while_holding(low.bytes(), |budget| reach(high, last + self.period, budget))?;
            budget.spend(cost::ALLOCATION * low.tape().planes() as u64)?;
            for position in (self.next..=last).step_by(64) {
                let differences = low.tape().differences(position, high.tape(), position + self.period);
                if differences != 0 {
                    self.found = position + 64 - u64::from(differences.leading_zeros());
                }
            }
            self.next += TILE;
        }
        self.sieves = None;
        Ok(())
    }
}

fn reach(sieve: &mut Sieve, position: u64, budget: &mut Budget) -> Result<(), Reason> {
    while sieve.end() <= position {
        sieve.advance(position, budget)?;
    }
    Ok(())
}

impl Stored for Preperiod {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.sieves.as_ref().map_or(0, |(low, high)| low.bytes() + high.bytes())
    }
}

//! Finds where a proven period starts: one past the last position whose value differs from the one a period above it.
//!
//! Two sieves run in step, a period apart. After a whole window with no difference there can be no other.

use std::hash::{Hash, Hasher};

use super::blocks::Sieve;
use super::kernel::TILE;
use crate::solver::cache::checkpoints::{Checkpoints, SlidingTable};
use crate::solver::cache::{Key, Search, Stored};
use crate::solver::theory::Repeat;
use crate::solver::{Budget, Error, Reason, cost};

/// A repeat, and the checkpoints of the search that proved it.
pub struct ProvedRepeat(pub Repeat, pub Checkpoints<Sieve>);

impl Hash for ProvedRepeat {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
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
    type Goal = ProvedRepeat;

    fn start(_: &Key, ProvedRepeat(repeat, checkpoints): &Self::Goal, budget: &mut Budget) -> Result<Self, Reason> {
        let period = repeat.period as u64;
        let low = checkpoints.origin();
        let high = checkpoints.before(period);
        budget.hold(low.bytes() + high.bytes())?;
        let sieves = Some((Sieve::clone(low), Sieve::clone(high)));
        Ok(Self { period, proven_from: repeat.preperiod as u64, next: 0, found: 0, sieves })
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
            low.reach(last, &mut budget.scope().with(high.bytes()))?;
            high.reach(last + self.period, &mut budget.scope().with(low.bytes()))?;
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

impl Stored for Preperiod {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.sieves.as_ref().map_or(0, |(low, high)| low.bytes() + high.bytes())
    }
}

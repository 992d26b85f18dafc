//! A sieve and its period finder, as one search that can be stopped, cached and resumed.

use std::sync::Arc;

use super::kernel::TILE;
use super::period_finder::{PeriodFinder, STEPS_BYTES};
use super::sieve::{BYTES_A_MOVE, LARGEST_MOVE, LAST_TILES, Sieve};
use crate::solver::search::cache::{Search, unshared};
use crate::solver::search::trail::{Trail, Walker};
use crate::solver::stones::positions::Cycle;
use crate::solver::{Budget, Moves, Reason, cost};

/// No sieve gets this far in the time that anyone waits, so only a period answers for a position above it.
const OUT_OF_REACH: u64 = 1 << 44;

/// Whether a search up to `target` might fit in memory. One that cannot is refused before any move is expanded for it.
pub fn sieve_has_room(moves: &Moves, target: u64, budget: &Budget) -> bool {
    let window = moves.largest().unwrap_or(u64::MAX).min(target);
    // Sieving needs one window of bits, and proving a period needs a second to compare it with.
    let windows = if target < OUT_OF_REACH { 1 } else { 2 };
    let plan_bytes = moves.count_bound(window).saturating_mul(BYTES_A_MOVE as u64);
    window <= LARGEST_MOVE && (windows * window / 8).saturating_add(plan_bytes) <= budget.memory() as u64
}

#[derive(Clone)]
pub struct Sequence {
    pub trail: Arc<Trail<Sieve>>,
    finder: PeriodFinder,
    pub cycle: Option<Cycle>,
    /// Getting to this position takes more layers of nim-values than they are worth.
    too_many_layers_at: Option<u64>,
}

impl Sequence {
    pub fn new(sieve: Sieve, budget: &mut Budget) -> Result<Self, Reason> {
        budget.spend(cost::SEARCH_START)?;
        let finder = PeriodFinder::new(sieve.window());
        Ok(Self { trail: Arc::new(Trail::new(Arc::new(sieve))), finder, cycle: None, too_many_layers_at: None })
    }

    /// The number of positions sieved.
    pub fn end(&self) -> u64 {
        self.trail.walker.end()
    }

    /// Whether the values up to `target` are known, by reaching it or by proving a period.
    pub fn covers(&self, target: u64) -> bool {
        target < self.end() || self.cycle.is_some()
    }

    /// Whether there is nothing more to do for `target`: it is covered, or it needs a table.
    pub fn is_done(&self, target: u64) -> bool {
        self.covers(target) || self.too_many_layers_at.is_some_and(|position| target >= position)
    }

    /// Searches until it [is done](Self::is_done). After a stop, what was found so far stands.
    pub fn extend(&mut self, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        if !sieve_has_room(self.trail.walker.moves(), target, budget) {
            return Err(Reason::Memory);
        }
        while !self.is_done(target) {
            let new_anchor = self.pay_for_anchor(target, budget)?;
            let trail = unshared(&mut self.trail, budget)?;
            let step = |sieve: &mut Sieve, budget: &mut Budget| sieve.advance_if_worthwhile(target, budget);
            match budget.holding(self.finder.bytes(), |budget| trail.advance_by(budget, step)) {
                Ok(None) => {
                    self.cycle = self.finder.follow(trail.walker.tape(), new_anchor, trail.walker.work_per_tile())
                }
                Ok(Some(block_end)) => self.too_many_layers_at = Some(target.min(block_end - 1)),
                // A target within reach can do without a period.
                Err(Reason::Memory) if target < OUT_OF_REACH && self.finder.drop_anchor() => {}
                Err(reason) => return Err(reason),
            }
        }
        if self.cycle.is_some() {
            self.finder.drop_anchor();
        }
        Ok(())
    }

    /// Where the period finder takes a new anchor with the next block, if it should.
    fn pay_for_anchor(&self, target: u64, budget: &mut Budget) -> Result<Option<u64>, Reason> {
        if !self.finder.is_due(self.end()) || target - self.end() < LAST_TILES * TILE {
            return Ok(None);
        }
        let more = self.trail.walker.tape().window_bytes() + STEPS_BYTES;
        let held = self.bytes() - self.finder.anchor_bytes() - self.trail.walker.shortcut_bytes();
        match budget.allocate_more(held, more) {
            Err(Reason::Memory) if target < OUT_OF_REACH => Ok(None),
            paid => paid.map(|()| Some(self.end())),
        }
    }
}

impl Search for Sequence {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.trail.bytes() + self.trail.walker.shared_bytes() + self.finder.bytes()
    }

    fn copied_bytes(&self) -> usize {
        self.finder.bytes() - self.finder.anchor_bytes()
    }

    fn rest(&mut self) {
        if let Some(trail) = Arc::get_mut(&mut self.trail) {
            trail.rest();
        }
    }
}

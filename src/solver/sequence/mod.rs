//! The outcomes or nim-values of one move set, as one search that can be stopped, kept and resumed.
//!
//! A [`Sieve`] works upward and holds only the recent past. A [`Watch`] follows it, looking for a period.
//! [`Checkpoints`] let a [`Cursor`] read again what the sieve has let go.

mod checkpoints;
mod cursor;
mod kernel;
mod mex;
mod sieve;
mod tape;
mod watch;

use self::checkpoints::Checkpoints;
pub use self::cursor::Cursor;
pub use self::kernel::Backend;
use self::kernel::{Sparse, TILE};
use self::sieve::{Halt, Sieve};
pub use self::watch::Cycle;
use self::watch::Watch;
use super::cache::Search;
use super::{Budget, MoveSet, Reason};

/// No sieve gets this far in the time that anyone waits, so only a period answers for a position above it.
const OUT_OF_REACH: u64 = 1 << 44;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    /// 0 for a position that the mover loses under `normal`, and 1 for the others.
    Outcomes,
    NimValues,
}

#[derive(Clone, Copy)]
pub enum Goal {
    /// Know the values up to this position, by reaching it or by proving a period.
    Position(u64),
    /// Know the least period and the least preperiod.
    Preperiod,
}

#[derive(Clone)]
pub struct Sequence {
    sieve: Sieve,
    watch: Watch,
    checkpoints: Checkpoints,
    cycle: Option<Cycle>,
    preperiod: Option<u64>,
}

impl Sequence {
    pub fn new(moves: &MoveSet, kind: Kind, backend: Backend, budget: &mut Budget) -> Result<Self, Reason> {
        budget.spend(3000 + 20 * moves.as_slice().len() as u64)?;
        budget.allocate(0, Sparse::bytes_for(moves.as_slice()).unwrap_or(0))?;
        Ok(Self::starting_with(Sieve::new(moves, kind, backend)))
    }

    fn starting_with(sieve: Sieve) -> Self {
        let (watch, checkpoints) = (Watch::new(sieve.tape().span()), Checkpoints::new(&sieve));
        Self { sieve, watch, checkpoints, cycle: None, preperiod: None }
    }

    /// The number of positions sieved.
    pub fn frontier(&self) -> u64 {
        self.sieve.tape().end()
    }

    pub fn cycle(&self) -> Option<Cycle> {
        self.cycle
    }

    /// The preperiod and the period, once [`Goal::Preperiod`] is reached.
    pub fn least_period(&self) -> Option<(u64, u64)> {
        Some((self.preperiod?, self.cycle?.length))
    }

    pub fn has_reached(&self, goal: Goal) -> bool {
        match goal {
            Goal::Position(position) => position < self.frontier() || self.cycle.is_some(),
            Goal::Preperiod => self.preperiod.is_some(),
        }
    }

    /// Searches until `goal`. After a stop, what was found so far stands.
    pub fn extend(&mut self, goal: Goal, budget: &mut Budget) -> Result<(), Reason> {
        let target = if let Goal::Position(position) = goal { position } else { u64::MAX };
        // Sieving needs one window of bits, and proving a period needs a second to compare it with.
        let windows = if target < OUT_OF_REACH { 1 } else { 2 };
        if windows * self.sieve.tape().span() / 8 > budget.memory() as u64 {
            return Err(Reason::Memory);
        }
        while !self.has_reached(Goal::Position(target)) {
            let anchor = self.wants_anchor(target, budget)?;
            match self.sieve.advance(target, self.bytes() - self.sieve.bytes(), budget) {
                Ok(()) => self.look_back(anchor, budget),
                Err(Halt::Stopped(Reason::Memory)) if self.shed(target) => {}
                Err(Halt::Stopped(reason)) => return Err(reason),
                Err(Halt::TooManyLayers) => *self = Self::starting_with(self.sieve.restart_as_table()),
            }
        }
        if let (Goal::Preperiod, Some(cycle)) = (goal, self.cycle) {
            self.preperiod = Some(cursor::preperiod(self, cycle, budget)?);
        }
        Ok(())
    }

    /// Whether the watch should take a new anchor with the next block. If so, it is paid for.
    fn wants_anchor(&self, target: u64, budget: &mut Budget) -> Result<bool, Reason> {
        // So close to the target, a period would save less than the anchor costs.
        if !self.watch.is_due() || target - self.frontier() < 8 * TILE {
            return Ok(false);
        }
        let more = self.sieve.tape().window_bytes() + watch::STEPS_BYTES;
        match budget.allocate(self.bytes() - self.watch.anchor_bytes(), more) {
            Err(Reason::Memory) if target < OUT_OF_REACH => Ok(false),
            paid => paid.map(|()| true),
        }
    }

    /// Gives up something that only saves time, so that the sieve can grow. Whether there was anything.
    fn shed(&mut self, target: u64) -> bool {
        self.checkpoints.thin() || (target < OUT_OF_REACH && self.watch.drop_anchor())
    }

    /// Shows the tiles just sieved to the watch and the checkpoints.
    fn look_back(&mut self, anchor: bool, budget: &Budget) {
        self.cycle = self.watch.follow(self.sieve.tape(), anchor, self.sieve.work_per_tile());
        if self.cycle.is_some() {
            self.watch.rest();
        }
        self.checkpoints.offer(&self.sieve, budget.memory() / 8, budget.memory().saturating_sub(self.bytes()));
    }
}

impl Search for Sequence {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.sieve.plan_bytes() + self.sieve.bytes() + self.watch.bytes() + self.checkpoints.bytes()
    }

    fn progress(&self) -> (u8, u64) {
        let stages = [self.sieve.is_table(), self.cycle.is_some(), self.preperiod.is_some()];
        (stages.iter().rposition(|&reached| reached).map_or(0, |stage| stage as u8 + 1), self.frontier())
    }
}

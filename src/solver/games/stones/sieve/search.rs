//! A sieve and its period finder, as one search that can be stopped, cached and resumed.

use std::sync::Arc;

use super::blocks::{BYTES_A_MOVE, LARGEST_MOVE, LAST_TILES, Sieve, SieveGame};
use super::kernel::TILE;
use super::period_finder::{PeriodFinder, STEPS_BYTES};
use crate::solver::cache::checkpoints::{Checkpointed, SlidingTable};
use crate::solver::cache::{Search, Stored};
use crate::solver::theory::Repeat;
use crate::solver::{Budget, Error, Moves, Reason, cost};

/// No sieve gets this far in the time that anyone waits, so only a period answers for a position above it.
const OUT_OF_REACH: u64 = 1 << 44;

/// Refuses a search up to `target` that cannot fit in memory, before any move is expanded for it.
pub fn check_room(moves: &Moves, target: u64, budget: &Budget) -> Result<(), Error> {
    let window = moves.largest().unwrap_or(u64::MAX).min(target);
    if window > LARGEST_MOVE {
        return Err(Reason::Memory.at_fixed_limit("these moves need the sieve, and it takes none of 2^32 or more"));
    }
    // Sieving needs one window of bits, and proving a period needs a second to compare it with.
    let windows = if target < OUT_OF_REACH { 1 } else { 2 };
    let tier_bytes = moves.count_bound(window).saturating_mul(BYTES_A_MOVE as u64);
    if (windows * window / 8).saturating_add(tier_bytes) > budget.memory() as u64 {
        return Err(Reason::Memory.after("could not start; the moves that fit the pile need more room".into()));
    }
    Ok(())
}

#[derive(Hash)]
pub struct SieveGoal {
    pub target: u64,
    /// The piles that one position stands for, to say how far the search has got.
    pub divisor: u64,
}

#[derive(Clone)]
pub struct SieveSearch {
    pub checkpointed: Checkpointed<Sieve>,
    finder: PeriodFinder,
    pub repeat: Option<Repeat>,
}

impl Search for SieveSearch {
    type Game = SieveGame;
    type Goal = SieveGoal;

    fn start(game: &SieveGame, _: &SieveGoal, budget: &mut Budget) -> Result<Self, Reason> {
        budget.spend(3 * cost::SET_UP)?;
        let sieve = Sieve::new(game);
        let finder = PeriodFinder::new(sieve.window());
        Ok(Self { checkpointed: Checkpointed::new(sieve), finder, repeat: None })
    }

    /// Layers are also done with a target that they have given up on, which is left to a table.
    fn covers(&self, goal: &SieveGoal) -> bool {
        self.knows(goal.target)
            || self.checkpointed.table.too_many_layers_at.is_some_and(|position| goal.target >= position)
    }

    fn advance(&mut self, goal: &SieveGoal, budget: &mut Budget) -> Result<(), Error> {
        check_room(self.checkpointed.table.moves(), goal.target, budget)?;
        self.by_steps(goal, budget, Self::step).map_err(|reason| {
            let piles = u128::from(self.end()) * u128::from(goal.divisor);
            let done = if piles == 0 { "could not start".into() } else { format!("solved {piles} piles") };
            reason.after(match (reason, self.checkpointed.table.moves().largest()) {
                (_, None) => {
                    format!("{done}; no period can be proved for these moves, so every pile up to yours is needed")
                }
                (Reason::Memory, Some(largest)) => {
                    format!("{done}; the move {} needs more room", largest * goal.divisor)
                }
                (_, Some(_)) => format!("{done}, and found no period"),
            })
        })
    }

    /// A target within reach can do without a period.
    fn free_memory(&mut self, goal: &SieveGoal) -> bool {
        self.checkpointed.checkpoints.thin() || (goal.target < OUT_OF_REACH && self.finder.drop_anchor())
    }
}

impl SieveSearch {
    /// The number of positions sieved.
    fn end(&self) -> u64 {
        self.checkpointed.table.end()
    }

    /// Whether the values up to `target` are known, by reaching it or by proving a period.
    pub fn knows(&self, target: u64) -> bool {
        target < self.end() || self.repeat.is_some()
    }

    fn step(&mut self, &SieveGoal { target, .. }: &SieveGoal, budget: &mut Budget) -> Result<(), Reason> {
        let start = self.end();
        let new_anchor = self.pay_for_anchor(target, budget)?;
        self.checkpointed.step(target, budget)?;
        let sieve = &self.checkpointed.table;
        if sieve.end() > start {
            self.repeat = self.finder.follow(sieve.tape(), new_anchor, sieve.work_per_tile());
        }
        Ok(())
    }

    /// Where the period finder takes a new anchor with the next block, if it should.
    fn pay_for_anchor(&self, target: u64, budget: &mut Budget) -> Result<Option<u64>, Reason> {
        if !self.finder.is_due(self.end()) || target - self.end() < LAST_TILES * TILE {
            return Ok(None);
        }
        let sieve = &self.checkpointed.table;
        let given_up = self.finder.anchor_bytes() + sieve.scratch_bytes();
        match budget.scope().without(given_up).hold(sieve.tape().window_bytes() + STEPS_BYTES) {
            Err(Reason::Memory) if target < OUT_OF_REACH => Ok(None),
            Err(reason) => Err(reason),
            Ok(()) => Ok(Some(self.end())),
        }
    }
}

impl Stored for SieveSearch {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.checkpointed.bytes() + self.finder.bytes()
    }

    fn copied_bytes(&self) -> usize {
        self.finder.bytes() - self.finder.anchor_bytes()
    }

    fn drop_scratch(&mut self) {
        if let Some(sieve) = Arc::get_mut(&mut self.checkpointed.table) {
            sieve.drop_scratch();
        }
        if self.repeat.is_some() {
            self.finder.drop_anchor();
        }
    }
}

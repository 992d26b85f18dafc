//! The one place that chooses how a game of stones is solved. The first engine that fits is used.
//!
//! 1. A lone range has a formula.
//! 2. Every number but a few has its values handed out in order.
//! 3. A few moves, of which one is huge, have stretches. For outcomes, a wide range counts as one move. Where the
//!    sieve could do the job too, they give up once they have cost a fraction of what it would.
//! 4. All else is sieved. Nim-values are tried in layers first, and then in a table.

use std::sync::Arc;

use super::all_but::AllBut;
use super::formula::RangeFormula;
use super::moves::Reduced;
use super::position_values::PositionValues;
use super::sieve::{self, SieveGame};
use super::stretches::{self, LONGEST_LISTED_RUN, StretchGoal};
use crate::solver::theory::{Folding, ValueKind};
use crate::solver::{Budget, EngineChoice, Error, MoveItem, Reason, Solver, cost};

/// Handing out one value can take the square of the number of banned moves, and memory in step with the largest.
const MOST_BANNED_MOVES: u64 = 2048;
const LARGEST_BANNED_MOVE: u32 = 1 << 20;

/// With more moves than this, stretches always multiply. The values of so few moves also fit the bits of a word.
const MOST_MOVES_FOR_STRETCHES: u64 = 32;

/// With no move as large as this, the sieve is through its first windows before stretches could gain anything.
const HUGE_MOVE: u64 = 1 << 17;

/// A game that has been searched as far as a question needs.
pub enum Solved<'a> {
    RangeFormula(RangeFormula),
    AllBut(Arc<AllBut>),
    /// By stretches or by the sieve.
    ByPosition(Box<dyn PositionValues + 'a>, Folding),
}

impl<'a> Solved<'a> {
    fn by_position(positions: impl PositionValues + 'a) -> Self {
        let folding = Folding(positions.repeat());
        Self::ByPosition(Box::new(positions), folding)
    }
}

impl Solver {
    /// Searches until every position up to `target` has a known value.
    pub(super) fn solve(
        &self,
        game: &Reduced,
        kind: ValueKind,
        target: u128,
        budget: &mut Budget,
    ) -> Result<Solved<'_>, Error> {
        if let Some(run) = game.fitting.lone_run() {
            return Ok(Solved::RangeFormula(RangeFormula::new(run)));
        }
        let sieve_target = target.try_into().unwrap_or(u64::MAX);
        if let Some(banned) = self.few_banned_moves(game, sieve_target) {
            budget.spend(cost::READ * banned.len() as u64)?;
            match self.cache.search((banned, kind), &target, budget) {
                Ok((found, _)) => return Ok(Solved::AllBut(found)),
                Err(Error::Stopped { reason: Reason::Memory, .. }) if sieve_target < u64::MAX => {}
                Err(error) => return Err(error),
            }
        }
        if self.suits_stretches(game, kind) {
            let competes_with_sieve = self.engine == EngineChoice::Quickest
                && sieve::check_room(game.to_search(), sieve_target, budget).is_ok();
            let goal = StretchGoal { target, competes_with_sieve, divisor: game.divisor };
            match stretches::search(&self.cache, &game.fitting, kind, &goal, budget) {
                Ok(Some(found)) => return Ok(Solved::by_position(found)),
                Ok(None) | Err(Error::Stopped { reason: Reason::Memory, .. }) => {}
                Err(error) => return Err(error),
            }
        }
        // Layers that give up stay cached, for the positions that they did reach.
        for is_table in [false, true] {
            let sieved = SieveGame { moves: game.to_search().clone(), kind, is_table, backend: self.backend };
            if let Some(found) = sieve::search(&self.cache, sieved, sieve_target, game.divisor, budget)? {
                return Ok(Solved::by_position(found));
            }
        }
        unreachable!("a table has no layers to give up")
    }

    /// The numbers up to `target` that are not moves, if they are few.
    pub(super) fn few_banned_moves(&self, game: &Reduced, target: u64) -> Option<Arc<[u32]>> {
        if self.engine != EngineChoice::Quickest {
            return None;
        }
        game.fitting.banned(target, MOST_BANNED_MOVES, LARGEST_BANNED_MOVE)
    }

    fn suits_stretches(&self, game: &Reduced, kind: ValueKind) -> bool {
        let Some(largest) = game.fitting.largest() else { return false };
        let is_wanted = match self.engine {
            EngineChoice::Quickest => largest >= HUGE_MOVE,
            EngineChoice::Sieve => false,
            EngineChoice::Stretches => true,
        };
        let counts_as = |item| match item {
            MoveItem::Range(first, last) if kind == ValueKind::NimValues || last - first < LONGEST_LISTED_RUN => {
                last - first + 1
            }
            _ => 1,
        };
        is_wanted && game.fitting.items().map(counts_as).sum::<u64>() <= MOST_MOVES_FOR_STRETCHES
    }
}

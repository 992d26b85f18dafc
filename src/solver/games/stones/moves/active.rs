//! The moves that a search has taken in so far. A search that climbs takes in more, so it can be cached by the game.

use std::sync::Arc;

use super::{MoveRun, Moves, count_fitting};
use crate::solver::{Budget, Reason};

/// A game with no more moves than this takes them all in at once.
const FEW_MOVES: u64 = 256;

/// A search that goes this far takes in the moves up to here at its first step.
const FIRST_HORIZON: u64 = 1 << 18;

#[derive(Clone)]
pub struct ActiveMoves {
    all: Moves,
    runs: Arc<[MoveRun]>,
    /// `runs` has every move up to here.
    horizon: u64,
}

impl ActiveMoves {
    pub fn none_of(all: &Moves) -> Self {
        Self { all: all.clone(), runs: Arc::default(), horizon: 0 }
    }

    pub fn all(&self) -> &Moves {
        &self.all
    }

    /// Ascending. There is at least one, once any have been taken in.
    pub fn runs(&self) -> &[MoveRun] {
        &self.runs
    }

    pub fn count(&self) -> u64 {
        count_fitting(&self.runs, u64::MAX)
    }

    pub fn bytes(&self) -> usize {
        // With every move taken in, the runs are the game's own, which the cache's key has counted.
        if Arc::ptr_eq(&self.runs, &self.all.runs) { 0 } else { size_of_val(&*self.runs) }
    }

    /// The moves up to `needed` and some more, for a search on its way to `target`. `None` if they are in already.
    ///
    /// A search cannot use a move above `largest`, and stops if it needs one.
    pub fn widened(&self, needed: u64, target: u64, largest: u64, budget: &mut Budget) -> Result<Option<Self>, Reason> {
        if needed <= self.horizon {
            return Ok(None);
        }
        // Each widening lists the moves afresh, so the horizon must grow by a factor, even when the target is near.
        let horizon = needed.saturating_mul(4).max(FIRST_HORIZON).min(target).max(needed.saturating_add(needed / 8));
        let horizon = horizon.max(self.all.smallest());
        let is_few = || self.all.count_bound(u64::MAX) <= FEW_MOVES;
        let (runs, horizon) = match self.all.largest() {
            Some(top) if top <= largest && (top <= horizon || is_few()) => (self.all.runs.clone(), u64::MAX),
            _ if needed.max(self.all.smallest()) > largest => return Err(Reason::Memory),
            _ => (self.all.runs_up_to(horizon.min(largest), budget)?.into(), horizon.min(largest)),
        };
        Ok(Some(Self { all: self.all.clone(), runs, horizon }))
    }
}

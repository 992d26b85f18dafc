//! Several piles of stones as a [`Countdown`], for their distances. A pile's height is its number of stones.

use std::sync::Arc;

use super::moves::MoveRun;
use super::rules::Subtraction;
use crate::solver::natural::saturate;
use crate::solver::search::{Countdown, Finish, SolvedPositions, count_down};
use crate::solver::theory::Shortcut;
use crate::solver::{Budget, Game, Natural, Outcome, Solver, Starts};

/// If no move is this small, a pile leads to few of those below it, and the tree visits only those.
const LARGEST_DENSE_MOVE: u64 = 64;

/// Above this, a family has too many members to write out for what may be a hopeless search.
const LARGEST_PILE: u64 = 1 << 20;

#[derive(Clone, PartialEq, Eq, Hash)]
struct StoneHeights {
    /// All the moves that fit the piles.
    runs: Arc<[MoveRun]>,
    outcome_when_stuck: Outcome,
}

/// Solves `starts` in arrays, if they suit those.
pub fn count_stones_down<'a>(
    game: &'a Subtraction,
    solver: &'a Solver,
    starts: &Starts,
    budget: &mut Budget,
) -> Shortcut<Box<dyn SolvedPositions<Subtraction> + 'a>> {
    let piles = starts.other_piles.iter().chain(starts.varying_row().map(|row| row.end()));
    let largest = piles.map(|pile| saturate(&pile.0)).max().unwrap_or(0);
    if largest > LARGEST_PILE || game.moves.smallest() > LARGEST_DENSE_MOVE {
        return Ok(None);
    }
    // Rounding up lets piles of about the same size share a search.
    let runs = game.moves.runs_up_to(largest.next_power_of_two(), budget)?.into();
    let heights = StoneHeights { runs, outcome_when_stuck: game.outcome_when_stuck() };
    count_down(game, heights, solver, starts, true, budget)
}

impl Countdown for StoneHeights {
    fn height(&self, pile: &Natural) -> i64 {
        saturate(&pile.0).min(Self::LIMIT as u64) as i64
    }

    /// No sum is below 0, so the game ends only when a player is stuck.
    fn finish(&self) -> Finish {
        Finish { sum: -1, outcome: self.outcome_when_stuck, least_sum: i64::MIN, least_height: 0 }
    }

    fn run_count(&self) -> usize {
        self.runs.len()
    }

    #[inline(always)]
    fn options(&self, height: i64, mut take: impl FnMut(i64, i64)) {
        for run in self.runs.iter().take_while(|run| run.first as i64 <= height) {
            take((height - run.last as i64).max(0), height - run.first as i64);
        }
    }
}

//! One small pile, sieved on the stack with no search and no cache.
//!
//! Setting up a search costs more than sieving a few tiles, which is all that most games of a judge's file need.

use super::kernel::{Block, Scratch, TILE, TILE_WORDS, Tiers};
use super::tape::{LEAD, TAIL};
use crate::solver::games::stones::moves::listed;
use crate::solver::{Backend, Budget, Moves, Reason, cost};

const MOST_TILES: usize = 4;
const MOST_MOVES: u64 = 64;

/// Below this, going a position at a time is quicker than sieving one whole tile.
const TINY_PILE: u64 = 512;

/// Whether `pile` is cold. `None` if the game is large enough to be worth a search, or has a formula.
pub fn is_cold(moves: &Moves, pile: u64, backend: Backend, budget: &mut Budget) -> Result<Option<bool>, Reason> {
    if pile >= MOST_TILES as u64 * TILE || moves.lone_run().is_some() || moves.count_bound(pile) > MOST_MOVES {
        return Ok(None);
    }
    let list = listed(&moves.runs_up_to(pile, budget)?);
    let Some(&largest) = list.last() else { return Ok(Some(true)) };
    if pile < TINY_PILE && largest <= u64::BITS {
        budget.spend(cost::READ * pile)?;
        // Bit k − 1 of `reached` is set if k is a move, and that of `cold` if the position k below the next is cold.
        let reached = list.iter().fold(0u64, |reached, k| reached | 1 << (k - 1));
        let mut cold = 0;
        for _ in 0..=pile {
            cold = cold << 1 | u64::from(cold & reached == 0);
        }
        return Ok(Some(cold & 1 == 1));
    }
    let tiers = Tiers::new(&list, backend);
    let tile_count = pile / TILE + 1;
    let work = cost::DIVISION * list.len() as u64 + tile_count * tiers.work_per_tile(1);
    if work >= cost::LEAST_WORTH_KEEPING {
        return Ok(None);
    }
    budget.spend(work)?;
    const AT: usize = LEAD as usize / 8;
    let mut plane = [0; AT + MOST_TILES * 8 * TILE_WORDS + TAIL];
    let mut hot = [[0; TILE_WORDS]; MOST_TILES];
    let block = Block { plane: &mut plane, at: AT, position: 0, hot: &mut hot[..tile_count as usize] };
    backend.sieve(&tiers, &mut Scratch::default(), block);
    Ok(Some(plane[AT + pile as usize / 8] >> (pile % 8) & 1 == 1))
}

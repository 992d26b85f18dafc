//! The lost piles of a table. Where they are few, each marks the piles that can move to it, and a won pile then needs no
//! look at its moves.

use std::collections::VecDeque;

use crate::solver::search::Score;
use crate::solver::{Budget, Outcome, Reason, cost};

/// The piles that are looked through between two charges.
const PILES_AT_ONCE: usize = 1 << 16;

#[derive(Clone, Default)]
pub struct Losers {
    /// Each lost pile that a move can still reach, with its score. Ascending.
    piles: VecDeque<(u64, Score)>,
    /// The first pile that has not been looked at.
    next: u64,
}

pub fn count_lost(scores: &[Score]) -> usize {
    scores.iter().filter(|score| score.outcome() == Outcome::Loss).count()
}

impl Losers {
    pub fn count(&self) -> usize {
        self.piles.len()
    }

    pub fn bytes(&self) -> usize {
        size_of::<(u64, Score)>() * self.piles.capacity()
    }

    /// Brings the list up to date with the `window` of scores that starts at the pile `first`.
    pub fn catch_up(&mut self, first: u64, window: &[Score], budget: &mut Budget) -> Result<(), Reason> {
        while self.piles.pop_front_if(|&mut (pile, _)| pile < first).is_some() {}
        self.next = self.next.max(first);
        for scores in window[(self.next - first) as usize..].chunks(PILES_AT_ONCE) {
            budget.spend(2 * cost::CYCLE * scores.len() as u64)?;
            let needed = self.piles.len() + count_lost(scores);
            if needed > self.piles.capacity() {
                let capacity = needed + needed / 2;
                budget.reserve_block(self.bytes(), size_of::<(u64, Score)>() * capacity)?;
                self.piles.reserve_exact(capacity - self.piles.len());
            }
            let piles = (self.next..).zip(scores.iter().copied());
            self.piles.extend(piles.filter(|(_, score)| score.outcome() == Outcome::Loss));
            self.next += scores.len() as u64;
        }
        Ok(())
    }

    /// Lowers each of `best`, which are for the next piles, to the best lost pile that one of `moves` leads to.
    /// Returns the number of marks.
    pub fn mark(&self, moves: &[usize], best: &mut [Score]) -> usize {
        let mut marks = 0;
        let mut moves = moves;
        for &(pile, score) in self.piles.iter().rev() {
            let gap = (self.next - pile) as usize;
            while let [smallest, larger @ ..] = moves
                && *smallest < gap
            {
                moves = larger;
            }
            marks += mark_from(gap, score, moves, best);
        }
        marks
    }
}

/// The same for one lost pile, which is `gap` below the first of `best`. No move is smaller than that.
#[inline]
pub fn mark_from(gap: usize, score: Score, moves: &[usize], best: &mut [Score]) -> usize {
    for (marks, &k) in moves.iter().enumerate() {
        let Some(best) = best.get_mut(k - gap) else { return marks };
        *best = score.min(*best);
    }
    moves.len()
}

//! How good a position is to move to. Every ranking of options goes by this.

use crate::solver::{Natural, Outcome};

/// A position's outcome and distance in one word, ordered so that the best position to move to is the least.
///
/// A lost position is its distance, and a won one is the bitwise complement of that. So lost positions come first,
/// nearest the end first, and then won ones, furthest from the end first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub u64);

impl Score {
    /// No option is worse, so this can stand for a move that is not legal.
    pub const WORST: Self = Self(u64::MAX);

    pub fn new(outcome: Outcome, distance: u64) -> Self {
        debug_assert!(distance < 1 << 63);
        Self(if outcome == Outcome::Loss { distance } else { !distance })
    }

    pub fn outcome(self) -> Outcome {
        Outcome::loss_if(self.0 >> 63 == 0)
    }

    pub fn distance(self) -> u64 {
        self.0.min(!self.0)
    }

    /// If the move to this position loses, how long the game lasts with that move.
    pub fn distance_if_move_loses(self) -> Option<Natural> {
        (self.outcome() == Outcome::Win).then(|| (self.distance() + 1).into())
    }

    /// The score in half the room, and in the same order. The distance must be below 2^31.
    pub const fn packed(self) -> u32 {
        self.0 as u32
    }

    pub fn from_packed(packed: u32) -> Self {
        Self(packed as i32 as u64)
    }

    /// The score of a position whose best option has this one: the other outcome, and one move more.
    #[inline]
    pub fn one_move_earlier(self) -> Self {
        Self(if self.outcome() == Outcome::Loss { !(self.0 + 1) } else { !self.0 + 1 })
    }
}

/// The `most` least of `options`, which are the scores that moves lead to, with those moves. Ascending.
pub fn best_of<Move: Ord>(options: impl Iterator<Item = (Score, Move)>, most: usize) -> Vec<(Score, Move)> {
    let mut best = std::collections::BinaryHeap::new();
    for option in options {
        if best.len() < most {
            best.push(option);
        } else if let Some(mut worst) = best.peek_mut()
            && option < *worst
        {
            *worst = option;
        }
    }
    best.into_sorted_vec()
}

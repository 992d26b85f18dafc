//! Two settings that many tests and benchmarks ask with.
#![allow(dead_code, reason = "each program uses some of these")]

use perfect_play::solver::{Moves, Ranking, Rule, Subtraction};

/// Distances, with the `most` best options and this much of the `line` of best play.
pub fn best_play(most: usize, line: usize) -> Ranking {
    Ranking::default().with_distances(true).with_most(most).with_line(line)
}

pub fn normal(moves: &Moves) -> Subtraction {
    Subtraction::new(moves.clone(), Rule::Normal)
}

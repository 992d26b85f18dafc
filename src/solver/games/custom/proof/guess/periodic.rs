//! Guesses that a table repeats along each of its sides.
//!
//! Such a pattern shows in the prefixes of any numeration, but only in a table whose side is about the square of the
//! period. This finds it in one whose side is four times the period.

use super::Sample;
use crate::solver::automata::{Alphabet, Automaton, Numeration};
use crate::solver::{Budget, Reason, cost};

/// From `start` on, a sequence repeats every `period` items.
#[derive(Clone, Copy)]
pub struct SeenPeriod {
    pub start: usize,
    pub period: usize,
}

impl SeenPeriod {
    /// The least index that has the same item.
    fn reduce(self, index: usize) -> usize {
        if index < self.start { index } else { self.start + (index - self.start) % self.period }
    }
}

/// The least period that the second half of `items` has at least twice.
pub fn period_in(items: &[u64], budget: &mut Budget) -> Result<Option<SeenPeriod>, Reason> {
    let half = items.len() / 2;
    for period in 1..=half / 2 {
        let matches = items[half..].iter().zip(&items[half + period..]).rev().take_while(|(a, b)| a == b).count();
        budget.spend(cost::TEST + cost::CYCLE * matches as u64)?;
        if half + period + matches == items.len() {
            let earlier = (0..half).rev().take_while(|&index| items[index] == items[index + period]).count();
            return Ok(Some(SeenPeriod { start: half - earlier, period }));
        }
    }
    Ok(None)
}

pub fn guess(sample: Sample<'_>, budget: &mut Budget) -> Result<Option<Automaton>, Reason> {
    let Sample { tracks, side, labels } = sample;
    let mut repeats = Vec::new();
    for axis in (0..tracks.count() as u32).rev() {
        budget.spend(cost::TEST * labels.len() as u64)?;
        budget.hold(side * size_of::<u64>())?;
        // For each number on this side, a hash of the labels of all piles that have it.
        let mut hashes = vec![0u64; side];
        for (run, index) in labels.chunks(side.pow(axis)).zip((0..side).cycle()) {
            for &label in run {
                hashes[index] = (hashes[index].rotate_left(7) ^ u64::from(label)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            }
        }
        let Some(repeat) = period_in(&hashes, budget)? else { return Ok(None) };
        repeats.push(repeat);
    }
    // A state is the index of a cell: the one that the digits so far lead to, with each number reduced.
    let step = |&cell: &usize, letter: usize| {
        let mut next = 0;
        for (axis, repeat) in (0..repeats.len()).rev().zip(&repeats) {
            let number = cell / side.pow(axis as u32) % side;
            next = next * side + repeat.reduce(2 * number + (letter >> axis & 1));
        }
        next
    };
    let alphabet = Alphabet::new(Numeration::BINARY, tracks)?;
    Ok(Some(Automaton::build(alphabet, 0, step, |&cell| labels[cell].into(), budget)?))
}

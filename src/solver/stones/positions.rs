//! What a search of a game of stones gives, whichever method made it.
//!
//! A *position* is a pile of the reduced game. It is *cold* if the player to move loses it under `normal`.

use std::ops::Range;

use crate::solver::{Budget, Reason};

/// Which value a search finds for each position. Under each kind, the cold positions are those of value 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// 0 for a cold position, and 1 for the others.
    Outcomes,
    /// The same, with a running count of the cold ones. Counting slows the sieve, so it is a search of its own.
    CountedOutcomes,
    NimValues,
}

/// Every position from one largest move below `start` on has the value of the one `length` above it, and no shorter
/// length does this. The search has passed `start + length − 1`, and every move fits `start`.
#[derive(Clone, Copy)]
pub struct Cycle {
    pub start: u128,
    pub length: u128,
}

/// The values of the positions that a search has passed. Reading them in ascending order is cheapest.
pub trait Positions {
    fn cycle(&self) -> Option<Cycle>;

    fn value(&mut self, position: u128, budget: &mut Budget) -> Result<u32, Reason>;

    /// The `most` smallest moves from `position` to one of this `value`, ascending.
    fn moves_to(&mut self, position: u128, value: u32, most: usize, budget: &mut Budget) -> Result<Vec<u64>, Reason>;

    /// The number of cold positions below `end`. Only for [`Kind::CountedOutcomes`].
    fn cold_below(&mut self, end: u128, budget: &mut Budget) -> Result<u128, Reason>;

    /// The first cold position in a range. Only for [`Kind::CountedOutcomes`].
    fn first_cold(&mut self, range: Range<u128>, budget: &mut Budget) -> Result<Option<u128>, Reason>;
}

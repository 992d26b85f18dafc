//! What a search of a game of stones gives, whichever method made it.
//!
//! A *position* is a pile of the reduced game. It is *cold* if the player to move loses it under `normal`.

use std::ops::Range;

use crate::solver::theory::Repeat;
use crate::solver::{Budget, Error, Outcome, Reason};

/// The values of the positions that a search has passed. Reading them in ascending order is cheapest.
pub trait PositionValues {
    /// The shortest repeat, if one is proved. It is already true one largest move below its start. So a position and
    /// the one that it folds onto have the same moves to each value.
    fn repeat(&self) -> Option<Repeat>;

    /// The least position from which that repeat holds.
    fn preperiod(self: Box<Self>, budget: &mut Budget) -> Result<u128, Error>;

    fn value(&mut self, position: u128, budget: &mut Budget) -> Result<u32, Reason>;

    /// Writes the values from `position` upward into `values`, as far as that is cheap. Returns those that it wrote.
    fn values_from<'v>(
        &mut self,
        position: u128,
        values: &'v mut [u32; 64],
        budget: &mut Budget,
    ) -> Result<&'v [u32], Reason> {
        values[0] = self.value(position, budget)?;
        Ok(&values[..1])
    }

    /// The `most` smallest moves from `position` to one of this `value`, ascending.
    fn moves_to(&mut self, position: u128, value: u32, most: usize, budget: &mut Budget) -> Result<Vec<u64>, Reason>;

    /// The number of cold positions below `end`. Not for nim-values.
    fn cold_below(&mut self, end: u128, budget: &mut Budget) -> Result<u128, Reason>;

    /// A number of positions from `low` on that have the values of those from `high` on, if that is quick to tell.
    fn alike_for(&self, _low: u128, _high: u128, _: &mut Budget) -> Result<u128, Reason> {
        Ok(0)
    }

    /// The first position in a range that has this outcome under `normal`. Not for nim-values.
    fn first_with(&mut self, outcome: Outcome, range: Range<u128>, budget: &mut Budget)
    -> Result<Option<u128>, Reason>;
}

//! Positions of any size, read from a search by folding them onto its proven period.

use dashu_int::UBig;

use super::positions::{Cycle, Positions};
use crate::solver::natural::saturate_wide;
use crate::solver::{Budget, Reason};

pub struct Searched<'a> {
    pub positions: Box<dyn Positions + 'a>,
    pub cycle: Option<Cycle>,
}

impl<'a> Searched<'a> {
    pub fn new(positions: Box<dyn Positions + 'a>) -> Self {
        Self { cycle: positions.cycle(), positions }
    }

    /// The position of the search that is like `position`: the two have the same value, and so have the positions that
    /// each move leaves of them.
    pub fn fold(&self, position: &UBig) -> u128 {
        match self.cycle {
            Some(Cycle { start, length }) if saturate_wide(position) >= start + length => {
                start + (position - start) % length
            }
            _ => saturate_wide(position),
        }
    }

    /// The folded position after this one.
    pub fn after(&self, folded: u128) -> u128 {
        self.cycle.filter(|cycle| folded + 1 == cycle.start + cycle.length).map_or(folded + 1, |cycle| cycle.start)
    }

    /// The number of cold positions below `end`.
    pub fn cold_below(&mut self, end: &UBig, budget: &mut Budget) -> Result<UBig, Reason> {
        let folded = self.fold(end);
        let Some(Cycle { start, length }) = self.cycle.filter(|_| folded != saturate_wide(end)) else {
            return Ok(self.positions.cold_below(folded, budget)?.into());
        };
        let mut count = |end| self.positions.cold_below(end, budget);
        let (before_cycle, below_folded, after_cycle) = (count(start)?, count(folded)?, count(start + length)?);
        Ok((end - folded) / length * (after_cycle - before_cycle) + below_folded)
    }

    /// The first cold position from `position` to `last`, or perhaps beyond it if there is a period.
    pub fn first_cold(&mut self, position: &UBig, last: &UBig, budget: &mut Budget) -> Result<Option<UBig>, Reason> {
        let folded = self.fold(position);
        let end = self.cycle.map_or_else(|| saturate_wide(last) + 1, |cycle| cycle.start + cycle.length);
        let ahead = match (self.positions.first_cold(folded..end, budget)?, self.cycle) {
            (Some(found), _) => Some(found - folded),
            (None, Some(Cycle { start, length })) => {
                self.positions.first_cold(start..end, budget)?.map(|found| found + length - folded)
            }
            (None, None) => None,
        };
        Ok(ahead.map(|ahead| position + ahead))
    }
}

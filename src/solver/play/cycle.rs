//! Positions of any size, read from a search by folding them onto its proven period.

use std::ops::Range;

use dashu_int::UBig;

use crate::solver::Reason;
use crate::solver::natural::saturate_wide;

/// Every position from `start` on is like the one `length` above it. The search has passed `start + length − 1`.
#[derive(Clone, Copy)]
pub struct Cycle {
    pub start: u128,
    pub length: u128,
}

/// Maps positions onto those that a search has passed. Without a cycle, the search has passed all that are asked for.
#[derive(Clone, Copy)]
pub struct Folding(pub Option<Cycle>);

impl Folding {
    /// The position of the search that is like `position`.
    pub fn fold(self, position: &UBig) -> u128 {
        match self.0 {
            Some(Cycle { start, length }) if saturate_wide(position) >= start + length => {
                start + (position - start) % length
            }
            _ => saturate_wide(position),
        }
    }

    /// How many positions below `end` are of some sort, given a `count` of them below any position of the search.
    pub fn count_below(self, end: &UBig, mut count: impl FnMut(u128) -> Result<u128, Reason>) -> Result<UBig, Reason> {
        let folded = self.fold(end);
        let Some(Cycle { start, length }) = self.0.filter(|_| folded != saturate_wide(end)) else {
            return Ok(count(folded)?.into());
        };
        let (before_cycle, below_folded, after_cycle) = (count(start)?, count(folded)?, count(start + length)?);
        Ok((end - folded) / length * (after_cycle - before_cycle) + below_folded)
    }

    /// The first position of some sort from `position` to `last`, given a way to `find` the first in a range of the
    /// search.
    pub fn first_from(
        self,
        position: &UBig,
        last: &UBig,
        mut find: impl FnMut(Range<u128>) -> Result<Option<u128>, Reason>,
    ) -> Result<Option<UBig>, Reason> {
        let (folded, count) = (self.fold(position), saturate_wide(&(last - position + 1u8)));
        let (wanted_end, cycle_end) = (folded.saturating_add(count), self.0.map(|cycle| cycle.start + cycle.length));
        let ahead = match (find(folded..cycle_end.map_or(wanted_end, |end| end.min(wanted_end)))?, self.0) {
            (Some(found), _) => Some(found - folded),
            (None, Some(Cycle { start, length })) if wanted_end > start + length => {
                find(start..folded.max(start).min(wanted_end - length))?.map(|found| found + length - folded)
            }
            (None, _) => None,
        };
        Ok(ahead.map(|ahead| position + ahead))
    }
}

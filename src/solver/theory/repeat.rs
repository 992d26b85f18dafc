//! Sequences that are proved to repeat, and positions of any size, read by folding them onto one period.

use std::ops::Range;

use dashu_int::UBig;

use crate::solver::natural::saturate_wide;
use crate::solver::patterns::Period;
use crate::solver::{Natural, Reason};

/// From `preperiod` on, a position one `period` higher has a value that is `saltus` higher. It is a [`Period`] as a
/// search holds it, which has passed the first whole period.
#[derive(Clone, Copy, Hash)]
pub struct Repeat {
    pub preperiod: u128,
    pub period: u128,
    pub saltus: u64,
}

impl Repeat {
    /// The repeat of values that do not rise.
    pub fn new(preperiod: impl Into<u128>, period: impl Into<u128>) -> Self {
        Self { preperiod: preperiod.into(), period: period.into(), saltus: 0 }
    }
}

impl From<Repeat> for Period {
    fn from(Repeat { preperiod, period, saltus }: Repeat) -> Self {
        Self { preperiod: Natural::from_u128(preperiod), period: Natural::from_u128(period), saltus: saltus.into() }
    }
}

/// Maps positions onto those that a search has passed. Without a repeat, the search has passed all that are asked for.
#[derive(Clone, Copy)]
pub struct Folding(pub Option<Repeat>);

impl Folding {
    /// The position of the search that is like `position`.
    pub fn fold(self, position: &UBig) -> u128 {
        match self.0 {
            Some(Repeat { preperiod: start, period, .. }) if saturate_wide(position) >= start + period => {
                start + (position - start) % period
            }
            _ => saturate_wide(position),
        }
    }

    /// How many positions below `end` are of some sort, given a `count` of them below any position of the search.
    pub fn count_below(self, end: &UBig, mut count: impl FnMut(u128) -> Result<u128, Reason>) -> Result<UBig, Reason> {
        let folded = self.fold(end);
        let Repeat { preperiod: start, period, .. } = match self.0 {
            Some(repeat) if folded != saturate_wide(end) => repeat,
            _ => return Ok(count(folded)?.into()),
        };
        let before_period = count(start)?;
        let below_folded = count(folded)?;
        let after_period = count(start + period)?;
        Ok((end - folded) / period * (after_period - before_period) + below_folded)
    }

    /// The first position of some sort from `position` to `last`, given a way to `find` the first in a range of the
    /// search.
    pub fn first_from(
        self,
        position: &UBig,
        last: &UBig,
        mut find: impl FnMut(Range<u128>) -> Result<Option<u128>, Reason>,
    ) -> Result<Option<UBig>, Reason> {
        let folded = self.fold(position);
        let count = saturate_wide(&(last - position + 1u8));
        let wanted_end = folded.saturating_add(count);
        let (start, period) = match self.0 {
            Some(Repeat { preperiod, period, .. }) if wanted_end > preperiod + period => (preperiod, period),
            _ => return Ok(find(folded..wanted_end)?.map(|found| position + (found - folded))),
        };
        // Look to the end of the period, and then round from its start.
        if let Some(found) = find(folded..start + period)? {
            return Ok(Some(position + (found - folded)));
        }
        let found = find(start..folded.max(start).min(wanted_end - period))?;
        Ok(found.map(|found| position + (found + period - folded)))
    }
}

//! Every move from `a` to `b`: the nim-value of position `i` is floor((`i` mod (a + b)) / a). With no `b`, it is
//! floor(`i` / a). Nothing here depends on how wide the range is.

use dashu_int::UBig;

use super::moves::Run;
use crate::solver::Outcome;
use crate::solver::natural::{saturate, saturating_sub};

pub struct Formula {
    pub smallest: UBig,
    /// The smallest move plus the largest. `None` if the range is open.
    pub period: Option<UBig>,
}

impl Formula {
    pub fn new(run: Run) -> Self {
        Self { smallest: run.first.into(), period: (!run.is_open()).then(|| UBig::from(run.first) + run.last) }
    }

    /// How far into its period `position` is.
    fn offset(&self, position: &UBig) -> UBig {
        self.period
            .as_ref()
            .filter(|period| position >= period)
            .map_or_else(|| position.clone(), |period| position % period)
    }

    pub fn value(&self, position: &UBig) -> UBig {
        self.offset(position) / &self.smallest
    }

    /// The values from `position` on, each with the number of positions in a row that have it.
    pub fn values_from(&self, position: &UBig) -> impl Iterator<Item = (UBig, u64)> {
        let (offset, smallest, period) =
            (self.offset(position), saturate(&self.smallest), self.period.as_ref().map(saturate));
        let (mut value, mut run) = (&offset / smallest, smallest - &offset % smallest);
        let mut left_in_period = period.map(|period| period - saturate(&offset));
        std::iter::repeat_with(move || {
            let positions = left_in_period.map_or(run, |left| left.min(run));
            let ends_period = left_in_period == Some(positions);
            left_in_period = if ends_period { period } else { left_in_period.map(|left| left - positions) };
            run = smallest;
            let next = if ends_period { UBig::ZERO } else { &value + 1u8 };
            (std::mem::replace(&mut value, next), positions)
        })
    }

    /// The moves to a position of this `value`, as ascending runs: the first move of each, and how many it has.
    ///
    /// A value's positions are one run in each period, and a move lands in this period or the one before.
    pub fn moves_to(&self, position: &UBig, value: &UBig) -> impl Iterator<Item = (UBig, UBig)> {
        let (first, offset) = (value * &self.smallest, self.offset(position));
        let last = &first + &self.smallest - 1u8;
        let last = self.period.as_ref().filter(|period| last >= **period).map_or(last.clone(), |period| period - 1u8);
        // How far `position` is above the start of each of those two periods.
        let from_previous = self.period.as_ref().filter(|period| position >= period).map(|period| &offset + period);
        std::iter::once(offset).chain(from_previous).filter_map(move |height| {
            let least = saturating_sub(&height, &last).max(self.smallest.clone());
            let most = saturating_sub(&height, &first);
            let most = self.period.iter().map(|period| period - &self.smallest).fold(most, UBig::min);
            (least <= most).then(|| (least.clone(), most - least + 1u8))
        })
    }

    /// The number of cold positions below `end`.
    pub fn cold_below(&self, end: &UBig) -> UBig {
        let periods = self.period.as_ref().map_or(UBig::ZERO, |period| end / period);
        periods * &self.smallest + self.offset(end).min(self.smallest.clone())
    }

    /// The first position from `position` on that has this outcome.
    pub fn first_with(&self, outcome: Outcome, position: &UBig) -> Option<UBig> {
        let offset = self.offset(position);
        if outcome == Outcome::loss_if(offset < self.smallest) {
            return Some(position.clone());
        }
        Some(position - offset + if outcome == Outcome::Win { &self.smallest } else { self.period.as_ref()? })
    }
}

//! Every move from `a` to `b`: the nim-value of position `i` is floor((`i` mod (a + b)) / a). With no `b`, it is
//! floor(`i` / a). Nothing here depends on how wide the range is.

use dashu_int::UBig;

use super::moves::MoveRun;
use crate::solver::Outcome;
use crate::solver::natural::{saturate, saturating_sub};

pub struct RangeFormula {
    pub smallest: UBig,
    /// The smallest move plus the largest. `None` if the range is open.
    pub period: Option<UBig>,
}

impl RangeFormula {
    pub fn new(run: MoveRun) -> Self {
        Self { smallest: run.first.into(), period: (!run.is_open()).then(|| UBig::from(run.first) + run.last) }
    }

    /// How far into its period `position` is.
    fn offset(&self, position: &UBig) -> UBig {
        match &self.period {
            Some(period) if position >= period => position % period,
            _ => position.clone(),
        }
    }

    pub fn value(&self, position: &UBig) -> UBig {
        self.offset(position) / &self.smallest
    }

    /// The values from `position` on, each with the number of positions in a row that have it.
    pub fn values_from(&self, position: &UBig) -> impl Iterator<Item = (UBig, u64)> {
        let offset = self.offset(position);
        let smallest = saturate(&self.smallest);
        let period = self.period.as_ref().map(saturate);
        let mut value = &offset / smallest;
        let mut run = smallest - &offset % smallest;
        let mut left_in_period = period.map(|period| period - saturate(&offset));
        std::iter::repeat_with(move || {
            let positions = left_in_period.map_or(run, |left| left.min(run));
            let found = (value.clone(), positions);
            if left_in_period == Some(positions) {
                left_in_period = period;
                value = UBig::ZERO;
            } else {
                left_in_period = left_in_period.map(|left| left - positions);
                value += 1u8;
            }
            run = smallest;
            found
        })
    }

    /// The moves to a position of this `value`, as ascending runs: the first move of each, and how many it has.
    ///
    /// A value's positions are one run in each period, and a move lands in this period or the one before.
    pub fn moves_to(&self, position: &UBig, value: &UBig) -> impl Iterator<Item = (UBig, UBig)> {
        let first = value * &self.smallest;
        let offset = self.offset(position);
        let mut last = &first + &self.smallest - 1u8;
        if let Some(period) = &self.period {
            last = last.min(period - 1u8);
        }
        // How far `position` is above the start of each of those two periods.
        let from_previous = match &self.period {
            Some(period) if position >= period => Some(&offset + period),
            _ => None,
        };
        std::iter::once(offset).chain(from_previous).filter_map(move |height| {
            let least = saturating_sub(&height, &last).max(self.smallest.clone());
            let mut most = saturating_sub(&height, &first);
            if let Some(period) = &self.period {
                most = most.min(period - &self.smallest);
            }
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
        let period_start = position - offset;
        match outcome {
            Outcome::Win => Some(period_start + &self.smallest),
            _ => Some(period_start + self.period.as_ref()?),
        }
    }
}

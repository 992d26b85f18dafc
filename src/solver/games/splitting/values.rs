//! The values of a splitting game's piles, and the moves to each value.

use std::sync::Arc;

use dashu_int::UBig;

use super::search::SplittingSearch;
use super::splits::Splits;
use crate::solver::natural::saturate;
use crate::solver::theory::{PileValues, ValueTable};
use crate::solver::{Budget, Error, Natural, Outcome, Reason, cost};

/// No table gets this far, so a larger pile is like one that is a whole number of periods smaller.
const FAR: u64 = 1 << 62;

pub struct SplittingValues<'a> {
    pub splits: &'a Splits,
    pub search: Arc<SplittingSearch>,
}

/// A move: the stones that it takes, and the smaller of the two parts that it leaves, or 0 if it leaves fewer.
#[derive(Clone, Copy)]
pub struct Cut {
    pub take: u64,
    pub part: u64,
}

impl Cut {
    /// The parts of `pile` that are left and are not empty, the smaller first.
    pub fn leaves(self, pile: &UBig) -> Vec<Natural> {
        [self.part.into(), pile - self.take - self.part]
            .into_iter()
            .filter(|part| !part.is_zero())
            .map(Natural)
            .collect()
    }
}

impl SplittingValues<'_> {
    pub fn table(&self) -> &ValueTable<u16> {
        &self.search.table
    }

    /// The number of moves that leave of `pile` something of this `value`.
    pub fn count_moves_to(&self, pile: &UBig, value: &UBig, budget: &mut Budget) -> Result<UBig, Error> {
        let mut count = 0u64;
        self.visit_cuts(pile, value, budget, |_, _| {
            count += 1;
            Ok(true)
        })?;
        Ok(count.into())
    }

    /// Gives `visit` each of those moves, until it returns false.
    fn visit_cuts(
        &self,
        pile: &UBig,
        value: &UBig,
        budget: &mut Budget,
        mut visit: impl FnMut(Cut, &mut Budget) -> Result<bool, Reason>,
    ) -> Result<(), Error> {
        let table = self.table();
        let value = saturate(value);
        if table.repeat.is_some_and(|repeat| repeat.saltus > 0) {
            let why = "knew who wins, and asking for no moves gives that; the winning moves need a try of every split";
            budget.refuse_if_hopeless(saturate(pile), cost::DIVISION, why)?;
        }
        let stopped = |reason: Reason| {
            reason.after("knew who wins, and was looking for winning moves; ask for none to skip that".into())
        };
        budget.spend(cost::few_passes(pile)).map_err(stopped)?;
        let size = match table.repeat {
            Some(repeat) if repeat.saltus == 0 && saturate(pile) > FAR => FAR + (pile - FAR) % repeat.period as u64,
            _ => saturate(pile),
        };
        // Past the preperiod, splits repeat too. So a whole period of them with no find is the end.
        let (preperiod, period) = match table.repeat {
            Some(repeat) if repeat.saltus == 0 => (repeat.preperiod as u64, repeat.period as u64),
            _ => (0, FAR),
        };
        for (take, digit) in self.splits.takes_up_to(size) {
            let left = size - take;
            let mut latest_find = preperiod;
            for part in self.splits.smaller_parts(digit, &left.into()) {
                if part > latest_find + period {
                    break;
                }
                budget.spend(cost::DIVISION).map_err(stopped)?;
                if table.at(part) ^ table.at(left - part) == value {
                    if !visit(Cut { take, part }, budget).map_err(stopped)? {
                        return Ok(());
                    }
                    latest_find = latest_find.max(part);
                }
            }
            budget.spend(cost::DIVISION).map_err(stopped)?;
        }
        Ok(())
    }
}

impl PileValues for SplittingValues<'_> {
    type Move = Cut;

    fn value(&mut self, pile: &UBig, budget: &mut Budget) -> Result<UBig, Reason> {
        budget.spend(cost::few_passes(pile))?;
        Ok(self.table().value(pile))
    }

    fn moves_to(&mut self, pile: &UBig, value: &UBig, most: usize, budget: &mut Budget) -> Result<Vec<Cut>, Error> {
        let mut found = Vec::new();
        self.visit_cuts(pile, value, budget, |cut, budget| {
            budget.reserve(&mut found, 1)?;
            found.push(cut);
            Ok(found.len() < most)
        })?;
        Ok(found)
    }

    fn move_bytes(_: &Cut) -> usize {
        size_of::<Cut>()
    }

    fn scan(
        &mut self,
        first: &UBig,
        count: usize,
        budget: &mut Budget,
        mut each: impl FnMut(UBig, usize),
    ) -> Result<(), Reason> {
        for more in 0..count {
            each(self.value(&(first + more), budget)?, 1);
        }
        Ok(())
    }

    fn cold_through(&mut self, pile: &UBig, budget: &mut Budget) -> Result<UBig, Reason> {
        self.table().cold_below(&(pile + 1u8), budget)
    }

    fn first_with(
        &mut self,
        outcome: Outcome,
        pile: &UBig,
        last: &UBig,
        budget: &mut Budget,
    ) -> Result<Option<UBig>, Reason> {
        // If there is such a pile, it is less than `FAR` away. Looking no further keeps the numbers short.
        let horizon = pile + FAR;
        let last = last.min(&horizon);
        budget.spend(cost::linear(last))?;
        self.table().first_with(outcome, pile, last, budget)
    }
}

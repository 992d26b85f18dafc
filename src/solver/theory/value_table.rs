//! A plain table of nim-values from pile 0, which may be proved to repeat for ever.

use dashu_int::UBig;

use super::repeat::{Folding, Repeat};
use crate::solver::natural::saturate;
use crate::solver::{Budget, Outcome, Reason, cost};

/// The least repeat of a table that is known to have this one. Its period divides the known one.
fn least_repeat(known: Repeat, value: impl Fn(u64) -> u64, budget: &mut Budget) -> Result<Repeat, Reason> {
    let start = known.preperiod as u64;
    let whole = known.period as u64;
    let saltus = known.saltus;
    budget.spend(cost::DIVISION * (start + 2 * whole))?;
    let rises = |pile: u64, period: u64| value(pile + period) == value(pile) + saltus * period / whole;
    let divides = |&period: &u64| whole.is_multiple_of(period) && (saltus * period).is_multiple_of(whole);
    let is_period = |&period: &u64| (start..start + whole).all(|pile| rises(pile, period));
    let period = (1..whole).filter(divides).find(is_period).unwrap_or(whole);
    let preperiod = (0..start).rfind(|&pile| !rises(pile, period)).map_or(0, |last| last + 1);
    Ok(Repeat { saltus: saltus * period / whole, ..Repeat::new(preperiod, period) })
}

#[derive(Clone, Default)]
pub struct ValueTable<Value> {
    pub values: Vec<Value>,
    /// With this, the table holds a whole period after the preperiod, and answers for any pile.
    pub repeat: Option<Repeat>,
}

impl<Value: Copy + Into<u64>> ValueTable<Value> {
    /// Takes a repeat that has been proved, makes it the least, and lets go of the values that follow from it.
    pub fn settle(&mut self, proved: Repeat, budget: &mut Budget) -> Result<(), Reason> {
        let least = least_repeat(proved, |pile| self.at_by(Some(proved), pile), budget)?;
        self.values.truncate((least.preperiod + least.period) as usize);
        self.values.shrink_to_fit();
        self.repeat = Some(least);
        Ok(())
    }

    /// The value of a pile below 2^63.
    #[inline]
    pub fn at(&self, pile: u64) -> u64 {
        self.at_by(self.repeat, pile)
    }

    /// The same, by a `repeat` that need not be the table's own.
    #[inline]
    fn at_by(&self, repeat: Option<Repeat>, pile: u64) -> u64 {
        match repeat {
            Some(Repeat { preperiod, period, saltus }) if pile >= (preperiod + period) as u64 => {
                let periods = (pile - preperiod as u64) / period as u64;
                self.values[(pile - periods * period as u64) as usize].into() + periods * saltus
            }
            _ => self.values[pile as usize].into(),
        }
    }

    pub fn value(&self, pile: &UBig) -> UBig {
        match self.repeat {
            Some(Repeat { preperiod, period, saltus }) if saturate(pile) >= 1 << 63 => {
                let above = pile - preperiod;
                &above / period * saltus + self.at((preperiod + &above % period) as u64)
            }
            _ => self.at(saturate(pile)).into(),
        }
    }

    /// A repeat of the outcomes, perhaps not the least. Values that rise are never 0 after their first period.
    fn outcome_folding(&self) -> Folding {
        let after_first = |repeat: Repeat| Repeat::new(repeat.preperiod + repeat.period, 1u8);
        Folding(self.repeat.map(|repeat| if repeat.saltus > 0 { after_first(repeat) } else { repeat }))
    }

    /// The least repeat of the outcomes, of a table that repeats.
    pub fn outcome_repeat(&self, budget: &mut Budget) -> Result<Repeat, Reason> {
        least_repeat(self.outcome_folding().0.expect("the table repeats"), |pile| self.at(pile).min(1), budget)
    }

    /// The number of piles below `end` whose value is 0.
    pub fn cold_below(&self, end: &UBig, budget: &mut Budget) -> Result<UBig, Reason> {
        self.outcome_folding().count_below(end, |end| {
            budget.spend(cost::READ * end as u64)?;
            Ok((0..end as u64).filter(|&pile| self.at(pile) == 0).count() as u128)
        })
    }

    /// The first pile from `pile` to `last` that has this outcome.
    pub fn first_with(
        &self,
        outcome: Outcome,
        pile: &UBig,
        last: &UBig,
        budget: &mut Budget,
    ) -> Result<Option<UBig>, Reason> {
        budget.spend(cost::few_passes(pile))?;
        self.outcome_folding().first_from(pile, last, |range| {
            for pile in range {
                budget.spend(cost::READ)?;
                if Outcome::loss_if(self.at(pile as u64) == 0) == outcome {
                    return Ok(Some(pile));
                }
            }
            Ok(None)
        })
    }
}

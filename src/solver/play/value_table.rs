//! A plain table of nim-values from pile 0, which may be proved to repeat for ever.

use dashu_int::UBig;

use super::cycle::{Cycle, Folding};
use super::patterns::Period;
use crate::solver::natural::saturate;
use crate::solver::{Budget, Outcome, Reason, cost};

/// From `preperiod` on, a pile one `period` higher has a value that is `saltus` higher.
#[derive(Clone, Copy)]
pub struct Repeat {
    pub preperiod: u64,
    pub period: u64,
    pub saltus: u64,
}

impl Repeat {
    /// The least repeat of a sequence that is known to have this one. Its period divides this period.
    fn least(self, value: impl Fn(u64) -> u64, budget: &mut Budget) -> Result<Self, Reason> {
        budget.spend(cost::DIVISION * (self.preperiod + 2 * self.period))?;
        let rises = |pile: u64, period: u64| value(pile + period) == value(pile) + self.saltus * period / self.period;
        let divides =
            |&period: &u64| self.period.is_multiple_of(period) && (self.saltus * period).is_multiple_of(self.period);
        let holds = |&period: &u64| (self.preperiod..self.preperiod + self.period).all(|pile| rises(pile, period));
        let period = (1..self.period).filter(divides).find(holds).unwrap_or(self.period);
        let preperiod = (0..self.preperiod).rfind(|&pile| !rises(pile, period)).map_or(0, |last| last + 1);
        Ok(Self { preperiod, period, saltus: self.saltus * period / self.period })
    }
}

impl From<Repeat> for Period {
    fn from(Repeat { preperiod, period, saltus }: Repeat) -> Self {
        Self { preperiod: preperiod.into(), period: period.into(), saltus: saltus.into() }
    }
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
        let least = proved.least(|pile| self.at_by(Some(proved), pile), budget)?;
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

    #[inline]
    fn at_by(&self, repeat: Option<Repeat>, pile: u64) -> u64 {
        match repeat {
            Some(Repeat { preperiod, period, saltus }) if pile >= preperiod + period => {
                let (periods, offset) = ((pile - preperiod) / period, (pile - preperiod) % period);
                self.values[(preperiod + offset) as usize].into() + periods * saltus
            }
            _ => self.values[pile as usize].into(),
        }
    }

    pub fn value(&self, pile: &UBig) -> UBig {
        match self.repeat.filter(|_| saturate(pile) >> 63 > 0) {
            Some(Repeat { preperiod, period, saltus }) => {
                let above = pile - preperiod;
                &above / period * saltus + self.at(preperiod + &above % period)
            }
            None => self.at(saturate(pile)).into(),
        }
    }

    /// A repeat of the outcomes, perhaps not the least. Values that rise are never 0 after their first period.
    fn outcome_cycle(&self) -> Option<Repeat> {
        let after_first = |repeat: Repeat| Repeat { preperiod: repeat.preperiod + repeat.period, period: 1, saltus: 0 };
        self.repeat.map(|repeat| if repeat.saltus > 0 { after_first(repeat) } else { repeat })
    }

    /// The least repeat of the outcomes, of a table that repeats.
    pub fn outcome_repeat(&self, budget: &mut Budget) -> Result<Repeat, Reason> {
        self.outcome_cycle().expect("the table repeats").least(|pile| self.at(pile).min(1), budget)
    }

    fn outcome_folding(&self) -> Folding {
        Folding(
            self.outcome_cycle().map(|repeat| Cycle { start: repeat.preperiod.into(), length: repeat.period.into() }),
        )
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
            let found = range.clone().find(|&pile| Outcome::loss_if(self.at(pile as u64) == 0) == outcome);
            budget.spend(cost::READ * (found.unwrap_or(range.end) - range.start) as u64).map(|()| found)
        })
    }
}

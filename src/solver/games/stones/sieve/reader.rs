//! Reads values, winning moves and cold positions from a search.

use std::ops::Range;
use std::sync::Arc;

use super::blocks::Sieve;
use super::preperiod::{Preperiod, ProvedRepeat};
use super::search::SieveSearch;
use crate::solver::cache::checkpoints::SlidingTable;
use crate::solver::cache::replay::Replayer;
use crate::solver::cache::{Cache, Key};
use crate::solver::games::stones::moves::fitting;
use crate::solver::games::stones::position_values::PositionValues;
use crate::solver::theory::Repeat;
use crate::solver::{Budget, Error, Outcome, Reason, cost};

pub struct SieveReader<'a> {
    replayer: Replayer<'a, Sieve>,
    repeat: Option<Repeat>,
    /// The search's own sieve, if a whole period lies on its tape. No position of the period then needs a replay.
    whole_period: Option<Arc<Sieve>>,
}

/// The values at a position, and at every position one move below it.
struct View<'a> {
    sieve: &'a Sieve,
    /// The period by which earlier positions are carried forward onto the tape, if they need to be.
    period: Option<u64>,
}

impl View<'_> {
    fn on_tape(&self, position: u64) -> u64 {
        let behind = self.sieve.tape().start().saturating_sub(position);
        self.period.map_or(position, |period| position + behind.next_multiple_of(period))
    }
}

impl<'a> SieveReader<'a> {
    pub fn new(cache: &'a Cache, key: Key, search: &SieveSearch) -> Self {
        let tape = search.checkpointed.table.tape();
        let repeat = search.repeat;
        let fits = repeat.is_some_and(|repeat| repeat.period <= (tape.end() - tape.start()).into());
        let whole_period = fits.then(|| search.checkpointed.table.clone());
        Self { replayer: Replayer::new(cache, key, &search.checkpointed), repeat, whole_period }
    }

    #[inline]
    fn view(&mut self, position: u64, budget: &mut Budget) -> Result<View<'_>, Reason> {
        match (&self.whole_period, self.repeat) {
            (Some(sieve), Some(repeat)) if u128::from(position) >= repeat.preperiod => {
                let period = (!sieve.contains(position)).then_some(repeat.period as u64);
                Ok(View { sieve, period })
            }
            _ => Ok(View { sieve: self.replayer.seek(position, budget)?, period: None }),
        }
    }
}

/// A sieve has passed each position that is read, so they all fit 64 bits.
impl PositionValues for SieveReader<'_> {
    fn repeat(&self) -> Option<Repeat> {
        self.repeat
    }

    fn preperiod(self: Box<Self>, budget: &mut Budget) -> Result<u128, Error> {
        let goal = ProvedRepeat(self.repeat.expect("a repeat is proved"), self.replayer.checkpoints.clone());
        let cache = self.replayer.cache;
        let key = self.replayer.key.clone();
        // The tape's memory is needed for the search from the checkpoints.
        drop(self);
        let (search, _) = cache.search::<Preperiod>(key, &goal, budget)?;
        Ok(search.found.into())
    }

    fn value(&mut self, position: u128, budget: &mut Budget) -> Result<u32, Reason> {
        let view = self.view(position as u64, budget)?;
        budget.spend(cost::DIVISION + cost::READ * view.sieve.tape().planes() as u64)?;
        Ok(view.sieve.value(view.on_tape(position as u64)))
    }

    fn values_from<'v>(
        &mut self,
        position: u128,
        values: &'v mut [u32; 64],
        budget: &mut Budget,
    ) -> Result<&'v [u32], Reason> {
        let view = self.view(position as u64, budget)?;
        let position = view.on_tape(position as u64);
        budget.spend(64 * cost::TEST + cost::DIVISION * view.sieve.tape().planes() as u64)?;
        *values = view.sieve.values_of_word(position & !63);
        Ok(&values[position as usize % 64..])
    }

    fn moves_to(&mut self, position: u128, value: u32, most: usize, budget: &mut Budget) -> Result<Vec<u64>, Reason> {
        let position = position as u64;
        let view = self.view(position, budget)?;
        let mut found = Vec::new();
        for k in fitting(view.sieve.runs(), position) {
            if found.len() == most {
                break;
            }
            budget.spend(cost::DIVISION)?;
            if view.sieve.has_value(view.on_tape(position - k), value) {
                budget.reserve(&mut found, 1)?;
                found.push(k);
            }
        }
        Ok(found)
    }

    fn cold_below(&mut self, end: u128, budget: &mut Budget) -> Result<u128, Reason> {
        let Some(last) = (end as u64).checked_sub(1) else { return Ok(0) };
        let tape = self.replayer.seek(last, budget)?.tape();
        budget.spend(cost::CYCLE * (last - tape.start()) / 64)?;
        Ok(tape.count_through(last).into())
    }

    fn first_with(
        &mut self,
        outcome: Outcome,
        range: Range<u128>,
        budget: &mut Budget,
    ) -> Result<Option<u128>, Reason> {
        let mut position = range.start as u64;
        while u128::from(position) < range.end {
            budget.spend(cost::DIVISION)?;
            // Reading up to the end of a word stays inside the tile that holds `position`.
            let bits = 64 - position % 64;
            let cold = self.replayer.seek(position, budget)?.tape().word(0, position);
            let with_outcome = if outcome == Outcome::Loss { cold } else { !cold };
            let wanted = with_outcome & (u64::MAX >> (64 - bits));
            if wanted != 0 {
                let found = u128::from(position + u64::from(wanted.trailing_zeros()));
                return Ok(range.contains(&found).then_some(found));
            }
            position += bits;
        }
        Ok(None)
    }
}

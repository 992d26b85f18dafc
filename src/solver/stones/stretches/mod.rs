//! Games with a few huge moves, whose window is too long for the sieve.
//!
//! The values of such a game are a handful of *stretches*, each a short pattern repeated many times. With the moves 1,
//! 2 and 3·10^9, the first three billion outcomes are "lost, won, won" over and over: one stretch.
//!
//! The moves are split into *near* ones, which are followed position by position, and *far* ones, each of which reads
//! an earlier stretch. The search goes in legs (`leg.rs`), each of which adds a stretch or two to the list (`list.rs`)
//! and jumps to its end. A period is proved as ever, when a whole window recurs (`period.rs`). With many far moves the
//! stretches multiply, and the search (`search.rs`) then leaves the game to the sieve.

mod leg;
mod list;
mod period;
mod search;

use std::ops::Range;
use std::sync::Arc;

use self::search::Stretches;
use super::moves::{Reduced, fitting};
use super::positions::{Cycle, Kind, Positions};
use crate::solver::search::cache::{Key, Topic};
use crate::solver::{Budget, Error, Method, Reason, Solver, cost};

/// With more moves than this, stretches always multiply. The values of so few moves also fit the bits of a word.
const MOST_MOVES: u64 = 32;

/// With no move as large as this, the sieve is through its first windows before stretches could gain anything.
const HUGE_MOVE: u64 = 1 << 17;

/// A finished search of stretches, for reading.
pub struct Stretched(Arc<Stretches>);

impl Solver {
    /// Searches until every position up to `target` has a known value. `None` if that is a job for the sieve.
    ///
    /// Where the sieve could do the job too, stretches race it, and give up once they cost a fraction of what it would.
    pub(in crate::solver) fn stretches(
        &self,
        game: &Reduced,
        kind: Kind,
        target: u128,
        races_the_sieve: impl FnOnce(&Budget) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Stretched>, Error> {
        let moves = &game.fitting;
        let Some(largest) = moves.largest().filter(|&largest| largest >= HUGE_MOVE || self.method == Method::Stretches)
        else {
            return Ok(None);
        };
        if self.method == Method::Sieve || moves.count_bound(largest) > MOST_MOVES {
            return Ok(None);
        }
        let is_race = races_the_sieve(budget);
        // Stretches count cold positions from their patterns, so both kinds of outcomes share one search.
        let kind = if kind == Kind::CountedOutcomes { Kind::Outcomes } else { kind };
        let found = self.cache.search(
            &Key::new(moves, Topic::Stretches(kind)),
            budget,
            |budget| Ok(Stretches::new(fitting(&moves.runs_up_to(largest, budget)?, largest).collect(), kind)),
            |search| search.is_done(target, is_race),
            |search, budget| {
                search.extend(target, is_race, budget).map_err(|reason| {
                    let piles = search.list.end().saturating_mul(game.divisor.into());
                    reason.after(format!("solved {piles} piles, and found no period"))
                })
            },
        );
        match found {
            Ok(search) => Ok(search.covers(target).then_some(Stretched(search))),
            Err(Error::Stopped { reason: Reason::Memory, .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

impl Stretched {
    /// The least preperiod and the least period, of a search that has proved a period.
    pub fn period(&self, budget: &mut Budget) -> Result<(u128, u128), Reason> {
        let Cycle { start, length } = self.0.cycle.expect("only a period covers every position");
        Ok((start - period::agreement(&self.0.list, start, start + length, start, budget)?, length))
    }
}

impl Positions for Stretched {
    fn cycle(&self) -> Option<Cycle> {
        self.0.cycle
    }

    fn value(&mut self, position: u128, budget: &mut Budget) -> Result<u32, Reason> {
        budget.spend(cost::STRETCH_LOOKUP).map(|()| self.0.list.value(position).into())
    }

    fn moves_to(&mut self, position: u128, value: u32, most: usize, budget: &mut Budget) -> Result<Vec<u64>, Reason> {
        budget.spend(cost::STRETCH_LOOKUP * self.0.moves.len() as u64)?;
        let leads_there =
            |&k: &u64| position.checked_sub(k.into()).is_some_and(|left| value == u32::from(self.0.list.value(left)));
        Ok(self.0.moves.iter().copied().filter(leads_there).take(most).collect())
    }

    fn cold_below(&mut self, end: u128, budget: &mut Budget) -> Result<u128, Reason> {
        let mut count = 0;
        for (part, pattern) in self.0.list.parts(0..end) {
            let (length, positions) = (pattern.size_hint().0, part.end - part.start);
            budget.spend(cost::STRETCH_LOOKUP + cost::PATTERN_VALUE * length as u64)?;
            let cold_in = |first: usize| pattern.clone().take(first).filter(|&value| value == 0).count() as u128;
            count += positions / length as u128 * cold_in(length) + cold_in((positions % length as u128) as usize);
        }
        Ok(count)
    }

    fn first_cold(&mut self, range: Range<u128>, budget: &mut Budget) -> Result<Option<u128>, Reason> {
        for (part, mut pattern) in self.0.list.parts(range) {
            let length = pattern.size_hint().0;
            let found = pattern.position(|value| value == 0);
            budget.spend(cost::STRETCH_LOOKUP + cost::PATTERN_VALUE * found.unwrap_or(length) as u64)?;
            if let Some(index) = found {
                return Ok(Some(part.start + index as u128));
            }
        }
        Ok(None)
    }
}

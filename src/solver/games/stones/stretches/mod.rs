//! Games with a few huge moves, whose window is too long for the sieve.
//!
//! The values of such a game are a handful of *stretches*, each a short pattern repeated many times. With the moves 1,
//! 2 and 3·10^9, the first three billion outcomes are "lost, won, won" over and over: one stretch.
//!
//! The moves are split into *near* ones, which are followed position by position, and *far* ones, each of which reads
//! an earlier stretch. The search goes in legs (`leg.rs`), each of which adds a stretch or two to the list (`list.rs`)
//! and jumps to its end. A period is proved when a whole window recurs (`period.rs`). With many far moves the
//! stretches multiply, and the search (`search.rs`) then leaves the game to the sieve. For outcomes, a wide range
//! counts as one far move (`wide.rs`).

mod leg;
mod list;
mod period;
mod search;
mod wide;

use std::ops::Range;
use std::sync::Arc;

pub use self::search::StretchGoal;
use self::search::StretchSearch;
pub use self::wide::LONGEST_LISTED_RUN;
use super::position_values::PositionValues;
use crate::solver::cache::Cache;
use crate::solver::theory::{Repeat, ValueKind};
use crate::solver::{Budget, Error, Moves, Outcome, Reason, cost};

/// A finished search of stretches, for reading.
struct StretchReader(Arc<StretchSearch>);

/// Searches until every position up to the goal's target has a known value. `None` if that is left to the sieve.
pub fn search(
    cache: &Cache,
    moves: &Moves,
    kind: ValueKind,
    goal: &StretchGoal,
    budget: &mut Budget,
) -> Result<Option<impl PositionValues + use<>>, Error> {
    let (found, _) = cache.search::<StretchSearch>((moves.clone(), kind), goal, budget)?;
    Ok(found.knows(goal.target).then_some(StretchReader(found)))
}

impl PositionValues for StretchReader {
    fn repeat(&self) -> Option<Repeat> {
        self.0.repeat
    }

    fn preperiod(self: Box<Self>, budget: &mut Budget) -> Result<u128, Error> {
        let Repeat { preperiod: start, period: length, .. } = self.0.repeat.expect("a repeat is proved");
        Ok(start - period::agreement(&self.0.list, start, start + length, start, budget)?)
    }

    fn value(&mut self, position: u128, budget: &mut Budget) -> Result<u32, Reason> {
        budget.spend(cost::LOOKUP)?;
        Ok(self.0.list.value(position).into())
    }

    fn moves_to(&mut self, position: u128, value: u32, most: usize, budget: &mut Budget) -> Result<Vec<u64>, Reason> {
        budget.spend(cost::LOOKUP * self.0.moves.len() as u64)?;
        let leads_there =
            |&k: &u64| position.checked_sub(k.into()).is_some_and(|left| value == u32::from(self.0.list.value(left)));
        let mut found: Vec<u64> = self.0.moves.iter().copied().filter(leads_there).collect();
        // With wide ranges the values are outcomes, so the value that is wanted is 0.
        for &range in self.0.wide.iter() {
            let mut reach = wide::reach(range, position);
            let enough = found.len().saturating_add(most);
            while found.len() < enough
                && let Some(cold) = wide::last_cold(&self.0.list, reach.clone(), budget)?
            {
                budget.reserve(&mut found, 1)?;
                found.push((position - cold) as u64);
                reach.end = cold;
            }
        }
        found.sort_unstable();
        found.truncate(most);
        Ok(found)
    }

    fn cold_below(&mut self, end: u128, budget: &mut Budget) -> Result<u128, Reason> {
        let mut count = 0;
        for (part, pattern) in self.0.list.parts(0..end) {
            let length = pattern.size_hint().0;
            let positions = part.end - part.start;
            budget.spend(cost::LOOKUP + cost::READ * length as u64)?;
            let cold_in = |first: usize| pattern.clone().take(first).filter(|&value| value == 0).count() as u128;
            count += positions / length as u128 * cold_in(length) + cold_in((positions % length as u128) as usize);
        }
        Ok(count)
    }

    fn alike_for(&self, low: u128, high: u128, budget: &mut Budget) -> Result<u128, Reason> {
        let list = &self.0.list;
        let left_in_stretch = |position| list.span(list.find(position)).end - position;
        let length = left_in_stretch(low).min(left_in_stretch(high));
        let agreed = period::agreement(list, low.min(high) + length, low.max(high) + length, length, budget)?;
        Ok(if agreed == length { length } else { 0 })
    }

    fn first_with(
        &mut self,
        outcome: Outcome,
        range: Range<u128>,
        budget: &mut Budget,
    ) -> Result<Option<u128>, Reason> {
        self.0.list.first_with(outcome, range, budget)
    }
}

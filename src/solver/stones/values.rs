//! The values of piles of any size. This is the one place that chooses how a game is solved.
//!
//! 1. A family that equals a game of a few moves is replaced by that game.
//! 2. Moves above the largest pile are dropped, and the rest are divided by their common divisor.
//! 3. A lone range has a formula, a few huge moves have stretches, and all else is sieved.

use dashu_int::UBig;

use super::formula::Formula;
use super::moves::{Reduced, SmallerGame};
use super::positions::Kind;
use super::searched::Searched;
use super::sieve::{Cursor, sieve_has_room};
use super::stretches::Stretched;
use super::takes::Takes;
use crate::solver::natural::{saturate, saturate_wide};
use crate::solver::{Budget, Error, Listing, Method, Moves, Reason, Solver, cost};

/// A game that has been searched as far as a question needs, by the method that suits it.
pub enum Solved<'a> {
    Formula(Formula),
    Stretches(Stretched),
    Sieve(Box<Cursor<'a>>),
}

impl Solver {
    /// Searches until every position up to `target` has a known value.
    pub(super) fn solve(
        &self,
        game: &Reduced,
        kind: Kind,
        target: u128,
        budget: &mut Budget,
    ) -> Result<Solved<'_>, Error> {
        if let Some(run) = game.fitting.lone_run() {
            return Ok(Solved::Formula(Formula::new(run)));
        }
        let sieve_target = target.try_into().unwrap_or(u64::MAX);
        let races_the_sieve =
            |budget: &Budget| self.method == Method::Quickest && sieve_has_room(game.to_search(), sieve_target, budget);
        match self.stretches(game, kind, target, races_the_sieve, budget)? {
            Some(stretches) => Ok(Solved::Stretches(stretches)),
            None => self.sieve(game, kind, sieve_target, budget).map(Box::new).map(Solved::Sieve),
        }
    }
}

enum Source<'a> {
    Formula(Formula),
    Searched(Searched<'a>),
}

/// Under the kinds of outcomes, a value tells only whether it is 0.
pub struct Values<'a> {
    /// A pile is the position floor(pile / `divisor`) of the source.
    divisor: u64,
    source: Source<'a>,
    /// Set if the source is a smaller game, which has the same values but not the same moves.
    smaller: Option<SmallerGame>,
}

impl<'a> Values<'a> {
    /// Searches until every pile up to `reach` has a known value.
    pub fn up_to(
        solver: &'a Solver,
        moves: &Moves,
        kind: Kind,
        reach: &UBig,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        budget.spend(cost::few_passes(reach))?;
        let smaller = moves.smaller_game();
        let game = smaller.as_ref().map_or(moves, |smaller| &smaller.moves).reduce(Some(reach), budget)?;
        let source = match solver.solve(&game, kind, saturate_wide(&(reach / game.divisor)), budget)? {
            Solved::Formula(formula) => Source::Formula(formula),
            Solved::Stretches(stretches) => Source::Searched(Searched::new(Box::new(stretches))),
            Solved::Sieve(cursor) => Source::Searched(Searched::new(cursor)),
        };
        Ok(Self { divisor: game.divisor, source, smaller })
    }

    /// A period of the positions' values, if one is known.
    pub fn period(&self) -> Option<u128> {
        match &self.source {
            Source::Formula(formula) => formula.period.as_ref().map(saturate_wide),
            Source::Searched(searched) => searched.cycle.map(|cycle| cycle.length),
        }
    }

    fn position(&self, pile: &UBig, budget: &mut Budget) -> Result<UBig, Reason> {
        budget.spend(cost::few_passes(pile))?;
        Ok(if self.divisor == 1 { pile.clone() } else { pile / self.divisor })
    }

    /// Where a search holds `pile`. Piles are cheapest to read in this order, and two in one place have the same value
    /// and the same moves to each value. `None` if the order does not matter.
    pub fn place(&self, pile: &UBig, budget: &mut Budget) -> Result<Option<u128>, Reason> {
        match &self.source {
            Source::Searched(searched) if self.smaller.is_none() => {
                Ok(Some(searched.fold(&self.position(pile, budget)?)))
            }
            _ => Ok(None),
        }
    }

    pub fn value(&mut self, pile: &UBig, budget: &mut Budget) -> Result<UBig, Error> {
        let position = self.position(pile, budget).map_err(while_reading)?;
        match &mut self.source {
            Source::Formula(formula) => Ok(formula.value(&position)),
            Source::Searched(searched) => {
                let folded = searched.fold(&position);
                Ok(searched.positions.value(folded, budget).map_err(while_reading)?.into())
            }
        }
    }

    /// The moves that leave a pile of this `value`.
    pub fn moves_to(
        &mut self,
        pile: &UBig,
        value: &UBig,
        listing: Listing,
        budget: &mut Budget,
    ) -> Result<Takes, Error> {
        let (mut takes, position) = (Takes::new(listing), self.position(pile, budget).map_err(while_reading)?);
        match (&mut self.source, &self.smaller) {
            (_, Some(smaller)) => {
                // Each real move is like one of the smaller game's, so those tell which remainders a move may leave.
                let (mut remainders, period) = (Vec::new(), smaller.period);
                for k in (1..=5).filter(|&k| k < period - 1).chain([period - 1]) {
                    if saturate(pile) >= k && self.value(&(pile - k), budget)? == *value {
                        remainders.push(k);
                    }
                }
                if let Some(smaller) = &self.smaller {
                    takes.add_real_moves(smaller, &remainders, pile, budget)?;
                }
            }
            (Source::Formula(formula), None) => {
                budget.spend(cost::few_passes(pile))?;
                for (first, count) in formula.moves_to(&position, value) {
                    takes.add(first * self.divisor, self.divisor, count, budget)?;
                }
            }
            (Source::Searched(searched), None) => {
                let (folded, value) = (searched.fold(&position), u32::try_from(value).unwrap_or(u32::MAX));
                for k in searched.positions.moves_to(folded, value, takes.wanted(), budget).map_err(while_reading)? {
                    takes.add((k * self.divisor).into(), 0, UBig::ONE, budget)?;
                }
            }
        }
        Ok(takes)
    }

    /// Gives `each` the values of `count` piles from `first` upward, each with a number of piles in a row that have it.
    pub fn scan(
        &mut self,
        first: &UBig,
        mut count: usize,
        budget: &mut Budget,
        mut each: impl FnMut(UBig, usize),
    ) -> Result<(), Reason> {
        let (position, divisor) = (self.position(first, budget)?, self.divisor);
        let mut passed = first % divisor;
        // Takes a value and its number of positions, and returns whether more piles are wanted.
        let mut give = |value: UBig, positions: u64| {
            let piles = (positions.saturating_mul(divisor) - passed).min(count as u64) as usize;
            each(value, piles);
            (count, passed) = (count - piles, 0);
            count > 0
        };
        match &mut self.source {
            Source::Formula(formula) => {
                for (value, positions) in formula.values_from(&position) {
                    budget.spend(cost::linear(&value))?;
                    if !give(value, positions) {
                        break;
                    }
                }
            }
            Source::Searched(searched) => {
                let mut folded = searched.fold(&position);
                while give(searched.positions.value(folded, budget)?.into(), 1) {
                    folded = searched.after(folded);
                }
            }
        }
        Ok(())
    }

    /// The number of cold piles from 0 to `pile`, both included.
    pub fn cold_through(&mut self, pile: &UBig, budget: &mut Budget) -> Result<UBig, Error> {
        let position = self.position(pile, budget).map_err(while_reading)?;
        let below = match &mut self.source {
            Source::Formula(formula) => formula.cold_below(&position),
            Source::Searched(searched) => searched.cold_below(&position, budget).map_err(while_reading)?,
        };
        let at_position = if self.value(pile, budget)?.is_zero() { pile % self.divisor + 1 } else { 0 };
        Ok(below * self.divisor + at_position)
    }

    /// The first cold pile from `pile` to `last`, given that there is one.
    pub fn first_cold(&mut self, pile: &UBig, last: &UBig, budget: &mut Budget) -> Result<UBig, Reason> {
        let position = self.position(pile, budget)?;
        let found = match &mut self.source {
            Source::Formula(formula) => formula.first_cold(&position),
            Source::Searched(searched) => searched.first_cold(&position, &(last / self.divisor), budget)?,
        };
        Ok((found.expect("the cold piles were counted") * self.divisor).max(pile.clone()))
    }
}

/// The error for a stop that comes after the search.
pub fn while_reading(reason: Reason) -> Error {
    reason.after("searched far enough, and was going back over the piles asked for".into())
}

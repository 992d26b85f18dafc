//! The values of piles of any size.
//!
//! 1. A family that equals a game of a few moves is replaced by that game.
//! 2. Moves above the largest pile are dropped, and the rest are divided by their common divisor.
//! 3. `engine.rs` solves what is left.

use dashu_int::UBig;

use super::engine::Solved;
use super::found_moves::FoundMoves;
use super::moves::SmallerGame;
use crate::solver::natural::{saturate, saturate_wide, saturating_sub};
use crate::solver::theory::{PileValues, ValueKind, while_reading};
use crate::solver::weight::bytes_of;
use crate::solver::{Budget, Error, Listing, Moves, Outcome, PileMove, Reason, Solver, cost};

/// No search passes this many piles, and no formula has so long a period. So an outcome that does not occur within
/// this many piles never occurs again.
const LONGEST_PATTERN: u128 = 1 << 126;

/// Unless the kind is nim-values, a value tells only whether it is 0.
pub struct StoneValues<'a> {
    /// A pile is the position floor(pile / `divisor`) of the game that was solved.
    divisor: u64,
    solved: Solved<'a>,
    /// Set if that is a smaller game, which has the same values but not the same moves.
    smaller: Option<SmallerGame>,
    /// An open range takes any whole pile from here on, so none of those is cold.
    won_from: Option<u64>,
}

impl<'a> StoneValues<'a> {
    /// Searches until every pile up to `reach` has a known value.
    pub fn up_to(
        solver: &'a Solver,
        moves: &Moves,
        kind: ValueKind,
        reach: &UBig,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        budget.spend(cost::few_passes(reach))?;
        let smaller = moves.smaller_game();
        let game = smaller.as_ref().map_or(moves, |smaller| &smaller.moves).reduce(Some(reach), budget)?;
        let solved = solver.solve(&game, kind, saturate_wide(&(reach / game.divisor)), budget)?;
        Ok(Self { divisor: game.divisor, solved, smaller, won_from: moves.open_from() })
    }

    /// A period of the positions' values, if one is known.
    pub fn period(&self) -> Option<u128> {
        match &self.solved {
            Solved::RangeFormula(formula) => formula.period.as_ref().map(saturate_wide),
            Solved::AllBut(_) => None,
            Solved::ByPosition(_, folding) => folding.0.map(|repeat| repeat.period),
        }
    }

    fn position(&self, pile: &UBig, budget: &mut Budget) -> Result<UBig, Reason> {
        budget.spend(cost::few_passes(pile))?;
        Ok(if self.divisor == 1 { pile.clone() } else { pile / self.divisor })
    }

    /// The moves that leave a pile of this `value`.
    pub fn find_moves(
        &mut self,
        pile: &UBig,
        value: &UBig,
        listing: Listing,
        budget: &mut Budget,
    ) -> Result<FoundMoves, Error> {
        let mut found = FoundMoves::new(listing);
        let position = self.position(pile, budget).map_err(while_reading)?;
        if let Some(smaller) = self.smaller.clone() {
            let period = smaller.period;
            // A real move acts like the smaller game's move that equals it modulo the period. The smaller game's moves
            // are some of 1 to 5, and the period less 1.
            let mut remainders = Vec::new();
            for k in (1..=5).filter(|&k| k < period - 1).chain([period - 1]) {
                if saturate(pile) >= k && self.value(&(pile - k), budget).map_err(while_reading)? == *value {
                    remainders.push(k);
                }
            }
            found.add_real_moves(&smaller, &remainders, pile, budget)?;
            return Ok(found);
        }
        match &mut self.solved {
            Solved::RangeFormula(formula) => {
                budget.spend(cost::few_passes(pile))?;
                for (first, count) in formula.moves_to(&position, value) {
                    found.add(first * self.divisor, self.divisor, count, budget)?;
                }
            }
            Solved::AllBut(search) => {
                for k in search.moves_to(&position, value, budget).map_err(while_reading)? {
                    found.add(k * self.divisor, 0, UBig::ONE, budget)?;
                }
            }
            Solved::ByPosition(positions, folding) => {
                let folded = folding.fold(&position);
                let value = u32::try_from(value).unwrap_or(u32::MAX);
                for k in positions.moves_to(folded, value, found.wanted(), budget).map_err(while_reading)? {
                    found.add((k * self.divisor).into(), 0, UBig::ONE, budget)?;
                }
            }
        }
        Ok(found)
    }
}

impl PileValues for StoneValues<'_> {
    type Move = PileMove;

    fn value(&mut self, pile: &UBig, budget: &mut Budget) -> Result<UBig, Reason> {
        let position = self.position(pile, budget)?;
        match &mut self.solved {
            Solved::RangeFormula(formula) => Ok(formula.value(&position)),
            Solved::AllBut(search) => Ok(search.table.value(&position)),
            Solved::ByPosition(positions, folding) => Ok(positions.value(folding.fold(&position), budget)?.into()),
        }
    }

    fn moves_to(
        &mut self,
        pile: &UBig,
        value: &UBig,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Vec<PileMove>, Error> {
        Ok(self.find_moves(pile, value, Listing::default().with_most(most), budget)?.listed)
    }

    fn move_bytes(played: &PileMove) -> usize {
        size_of::<usize>() + bytes_of(&played.take.0)
    }

    fn place(&self, pile: &UBig, budget: &mut Budget) -> Result<Option<u128>, Reason> {
        match (&self.solved, &self.smaller) {
            (Solved::ByPosition(_, folding), None) => Ok(Some(folding.fold(&self.position(pile, budget)?))),
            _ => Ok(None),
        }
    }

    fn scan(
        &mut self,
        first: &UBig,
        mut count: usize,
        budget: &mut Budget,
        mut each: impl FnMut(UBig, usize),
    ) -> Result<(), Reason> {
        let position = self.position(first, budget)?;
        let divisor = self.divisor;
        // The piles of the first position that lie below `first`.
        let mut passed = first % divisor;
        // Takes a value and its number of positions, and returns whether more piles are wanted.
        let mut give = |value: UBig, positions: u64| {
            let piles = (positions.saturating_mul(divisor) - passed).min(count as u64) as usize;
            each(value, piles);
            count -= piles;
            passed = 0;
            count > 0
        };
        match &mut self.solved {
            Solved::RangeFormula(formula) => {
                for (value, positions) in formula.values_from(&position) {
                    budget.spend(cost::linear(&value))?;
                    if !give(value, positions) {
                        break;
                    }
                }
            }
            Solved::AllBut(search) => {
                let mut position = position;
                loop {
                    budget.spend(cost::few_passes(&position))?;
                    if !give(search.table.value(&position), 1) {
                        break;
                    }
                    position += 1u8;
                }
            }
            Solved::ByPosition(positions, folding) => {
                let mut folded = folding.fold(&position);
                let mut buffer = [0; 64];
                loop {
                    let values = positions.values_from(folded, &mut buffer, budget)?;
                    for &value in values {
                        if !give(value.into(), 1) {
                            return Ok(());
                        }
                    }
                    folded = folding.fold(&(folded + values.len() as u128).into());
                }
            }
        }
        Ok(())
    }

    fn cold_through(&mut self, pile: &UBig, budget: &mut Budget) -> Result<UBig, Reason> {
        let position = self.position(pile, budget)?;
        let below = match &mut self.solved {
            Solved::RangeFormula(formula) => formula.cold_below(&position),
            Solved::AllBut(search) => search.table.cold_below(&position, budget)?,
            Solved::ByPosition(positions, folding) => {
                folding.count_below(&position, |end| positions.cold_below(end, budget))?
            }
        };
        let at_position = if self.value(pile, budget)?.is_zero() { pile % self.divisor + 1 } else { 0 };
        Ok(below * self.divisor + at_position)
    }

    fn alike_for(&self, low: &UBig, high: &UBig, budget: &mut Budget) -> Result<UBig, Reason> {
        let Solved::ByPosition(positions, folding) = &self.solved else { return Ok(UBig::ZERO) };
        if self.won_from.is_some() {
            return Ok(UBig::ZERO);
        }
        let [low_place, high_place] = [low, high].map(|pile| folding.fold(&(pile / self.divisor)));
        let piles = UBig::from(positions.alike_for(low_place, high_place, budget)?) * self.divisor;
        Ok(saturating_sub(&piles, &(low % self.divisor).into()))
    }

    fn first_with(
        &mut self,
        outcome: Outcome,
        pile: &UBig,
        last: &UBig,
        budget: &mut Budget,
    ) -> Result<Option<UBig>, Reason> {
        // Looking no further than is needed keeps the numbers short, however long `last` is.
        let horizon = pile + LONGEST_PATTERN;
        let last = last.min(&horizon);
        budget.spend(cost::linear(last))?;
        if let Some(won_from) = self.won_from.map(UBig::from)
            && won_from <= *last
        {
            if *pile < won_from
                && let Some(found) = self.first_with(outcome, pile, &(&won_from - 1u8), budget)?
            {
                return Ok(Some(found));
            }
            return Ok((outcome == Outcome::Win).then(|| won_from.max(pile.clone())));
        }
        let position = self.position(pile, budget)?;
        let last = last / self.divisor;
        let found = match &mut self.solved {
            Solved::RangeFormula(formula) => formula.first_with(outcome, &position).filter(|found| *found <= last),
            Solved::AllBut(search) => search.table.first_with(outcome, &position, &last, budget)?,
            Solved::ByPosition(positions, folding) => {
                folding.first_from(&position, &last, |range| positions.first_with(outcome, range, budget))?
            }
        };
        Ok(found.map(|found| (found * self.divisor).max(pile.clone())))
    }
}

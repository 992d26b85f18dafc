//! The least preperiod and period of a game's outcomes or nim-values.

use dashu_int::UBig;

use super::Subtraction;
use super::engine::Solved;
use super::positions::ValueKind;
use crate::solver::{Budget, Error, Moves, Natural, Solver};

/// How a sequence repeats: every pile from `preperiod` on is like the pile `period` above it. Both are the least
/// that hold for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Period<Number = u64> {
    /// The first pile of the repeating part.
    pub preperiod: Number,
    /// The length of what repeats.
    pub period: Number,
}

impl Solver {
    /// The proven period of the outcomes, under the game's rule.
    ///
    /// Endless moves are [`Error::Unsupported`], unless they are known to equal a game of a few.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Family, MoveItem, Moves, Rule, Solver, Subtraction};
    ///
    /// let game = Subtraction::new(Moves::new([MoveItem::Family(Family::PowersOf(2))])?, Rule::Normal);
    /// assert_eq!(Solver::default().period_of_outcomes(&game, &mut Budget::default())?.period, 3.into());
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn period_of_outcomes(&self, game: &Subtraction, budget: &mut Budget) -> Result<Period<Natural>, Error> {
        let mut found = self.period(&game.moves, ValueKind::Outcomes, budget)?;
        // The other rules shift the pattern up, and fill the gap with wins. A pattern that repeats from pile 0 ends each
        // cycle with that many wins, so it still repeats from 0. Any other preperiod grows by the shift.
        if !found.preperiod.0.is_zero() {
            found.preperiod.0 += game.shift();
        }
        Ok(found)
    }

    /// The proven period of the Sprague-Grundy values, for the same moves as
    /// [`period_of_outcomes`](Self::period_of_outcomes).
    pub fn period_of_nim_values(&self, moves: &Moves, budget: &mut Budget) -> Result<Period<Natural>, Error> {
        self.period(moves, ValueKind::NimValues, budget)
    }

    fn period(&self, moves: &Moves, kind: ValueKind, budget: &mut Budget) -> Result<Period<Natural>, Error> {
        let moves = moves.smaller_game().map_or_else(|| moves.clone(), |smaller| smaller.moves);
        if moves.largest().is_none() {
            return Err(Error::Unsupported(
                "no period can be proved for endless moves; give a range an end, or ask for a table of the piles",
            ));
        }
        let game = moves.reduce(None, budget)?;
        let (preperiod, period) = match self.solve(&game, kind, u128::MAX, budget)? {
            Solved::Formula(formula) => (UBig::ZERO, formula.period.expect("the range has an end")),
            Solved::Searched(positions, folding) => (
                positions.preperiod(budget)?.into(),
                folding.0.expect("only a cycle covers every position").length.into(),
            ),
        };
        // Values change only at multiples of the divisor, and do change in every cycle. So scaling keeps both the least.
        Ok(Period { preperiod: Natural(preperiod * game.divisor), period: Natural(period * game.divisor) })
    }
}

//! The least preperiod and period of a game's outcomes or nim-values.

use dashu_int::UBig;

use super::Subtraction;
use super::positions::Kind;
use super::values::Solved;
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
        let mut found = self.period(&game.moves, Kind::Outcomes, budget)?;
        // A cycle that starts at pile 0 opens with (smallest move) cold piles, so it closes with as many wins. The
        // wins that the rule puts in front then only continue it backward.
        if !found.preperiod.0.is_zero() {
            found.preperiod.0 += game.shift();
        }
        Ok(found)
    }

    /// The proven period of the Sprague-Grundy values, for the same moves as
    /// [`period_of_outcomes`](Self::period_of_outcomes).
    pub fn period_of_nim_values(&self, moves: &Moves, budget: &mut Budget) -> Result<Period<Natural>, Error> {
        self.period(moves, Kind::NimValues, budget)
    }

    fn period(&self, moves: &Moves, kind: Kind, budget: &mut Budget) -> Result<Period<Natural>, Error> {
        let moves = moves.smaller_game().map_or_else(|| moves.clone(), |smaller| smaller.moves);
        if moves.largest().is_none() {
            return Err(Error::Unsupported(
                "no period can be proved for endless moves; give a range an end, or ask for a table of the piles",
            ));
        }
        let game = moves.reduce(None, budget)?;
        let (preperiod, period) = match self.solve(&game, kind, u128::MAX, budget)? {
            Solved::Formula(formula) => (UBig::ZERO, formula.period.expect("the range has an end")),
            Solved::Stretches(stretches) => {
                stretches.period(budget).map(|(start, length)| (start.into(), length.into()))?
            }
            Solved::Sieve(cursor) => {
                let (start, length) = self.sieve_period(&game, kind, *cursor, budget)?;
                (start.into(), length.into())
            }
        };
        // No cycle is constant, and values change only at multiples of the divisor, so these stay the least.
        Ok(Period { preperiod: Natural(preperiod * game.divisor), period: Natural(period * game.divisor) })
    }
}

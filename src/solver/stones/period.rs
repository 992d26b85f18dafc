//! How a game's outcomes and nim-values repeat, and the rule for winning that follows.

use dashu_int::UBig;

use super::Subtraction;
use super::engine::Solved;
use super::moves::Reduced;
use super::searched::ValueKind;
use super::values::Values;
use crate::solver::play::Wording;
use crate::solver::{Budget, Error, Moves, Natural, NimPattern, Solver, Strategy};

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
        let found = self.pattern(&finite_game(&game.moves, budget)?, ValueKind::Outcomes, game.shift(), budget)?;
        Ok(Period { preperiod: found.preperiod, period: found.period })
    }

    /// The proven period of the Sprague-Grundy values, for the same moves as
    /// [`period_of_outcomes`](Self::period_of_outcomes).
    pub fn period_of_nim_values(&self, moves: &Moves, budget: &mut Budget) -> Result<Period<Natural>, Error> {
        let found = self.pattern(&finite_game(moves, budget)?, ValueKind::NimValues, 0, budget)?;
        Ok(Period { preperiod: found.preperiod, period: found.period })
    }

    /// The rule for winning one pile, with at most `max_runs` in each of its lists.
    ///
    /// Endless moves are [`Error::Unsupported`], unless they are every number but a few, or equal a game of a few.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, MoveItem, Moves, Rule, Solver, Subtraction};
    ///
    /// let game = Subtraction::new(Moves::new([MoveItem::Range(1, 3)])?, Rule::Misere);
    /// let strategy = Solver::default().pile_strategy(&game, 100, false, &mut Budget::default())?;
    /// assert_eq!(strategy.outcomes.losing_remainders, [1.into()..=1.into()]);
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn pile_strategy(
        &self,
        game: &Subtraction,
        max_runs: usize,
        include_nim_values: bool,
        budget: &mut Budget,
    ) -> Result<Strategy, Error> {
        let whole = whole_game(&game.moves, budget)?;
        let is_endless = whole.fitting.largest().is_none() && whole.fitting.lone_run().is_none();
        if is_endless && self.few_banned_moves(&whole, u64::MAX).is_none() {
            return Err(Error::unsupported("there is no method to prove a pattern for these endless moves"));
        }
        let NimPattern { preperiod, period, .. } = self.pattern(&whole, ValueKind::Outcomes, game.shift(), budget)?;
        let nim_values =
            include_nim_values.then(|| self.pattern(&whole, ValueKind::NimValues, 0, budget)).transpose()?;
        // No search reaches this pile, so only a period covers it.
        let values = Values::up_to(self, &game.moves, ValueKind::Outcomes, &(UBig::ONE << 200), budget)?;
        Strategy::of(
            (values, game.shift()),
            (preperiod.0, period.0),
            nim_values,
            (max_runs, Wording::PileToLeave),
            budget,
        )
    }

    /// How the values of this kind go on for ever, once they are moved up by `shift` piles.
    fn pattern(&self, game: &Reduced, kind: ValueKind, shift: u64, budget: &mut Budget) -> Result<NimPattern, Error> {
        let (preperiod, period, saltus) = match self.solve(game, kind, u128::MAX, budget)? {
            Solved::Formula(formula) => match (formula.period, kind) {
                (Some(period), _) => (UBig::ZERO, period, 0),
                (None, ValueKind::NimValues) => (UBig::ZERO, formula.smallest, 1),
                (None, _) => (formula.smallest, UBig::ONE, 0),
            },
            Solved::AllBut(search) => {
                let repeat = search.table.repeat.expect("only a period covers every position");
                (repeat.preperiod.into(), repeat.period.into(), repeat.saltus)
            }
            Solved::Searched(positions, folding) => {
                let cycle = folding.0.expect("only a period covers every position");
                (positions.preperiod(budget)?.into(), cycle.length.into(), 0)
            }
        };
        // The other rules shift the pattern up, and fill the gap with wins. A pattern that repeats from pile 0 ends
        // each cycle with that many wins, so it still repeats from 0. Any other preperiod grows by the shift.
        let shift = if preperiod.is_zero() { 0 } else { shift };
        // Values change only at multiples of the divisor, and do change in every cycle. So scaling keeps both the
        // least.
        let (preperiod, period) = (Natural(preperiod * game.divisor + shift), Natural(period * game.divisor));
        Ok(NimPattern { preperiod, period, saltus: saltus.into() })
    }
}

/// The smallest game that has the same values at every pile.
fn whole_game(moves: &Moves, budget: &mut Budget) -> Result<Reduced, Error> {
    Ok(moves.smaller_game().as_ref().map_or(moves, |smaller| &smaller.moves).reduce(None, budget)?)
}

fn finite_game(moves: &Moves, budget: &mut Budget) -> Result<Reduced, Error> {
    Some(whole_game(moves, budget)?).filter(|game| game.fitting.largest().is_some()).ok_or(Error::unsupported(
        "endless moves have no period; ask for the strategy if they have an open range, or for a table of the piles",
    ))
}

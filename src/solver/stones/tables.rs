//! The outcomes and the nim-values of consecutive piles.

use super::Subtraction;
use super::positions::Kind;
use super::values::{Values, while_reading};
use crate::solver::natural::{bytes_of, saturate};
use crate::solver::{Budget, Error, Moves, Natural, Outcome, Reason, Solver};

impl Solver {
    /// The outcomes of `count` piles, from `from` upward.
    ///
    /// ```
    /// use perfect_play::solver::Outcome::{Loss, Win};
    /// use perfect_play::solver::{Budget, MoveItem, Moves, Rule, Solver, Subtraction};
    ///
    /// let game = Subtraction::new(Moves::new([MoveItem::Range(1, 2)])?, Rule::Misere);
    /// assert_eq!(Solver::default().outcome_table(&game, &0.into(), 3, &mut Budget::default())?, [Win, Loss, Win]);
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn outcome_table(
        &self,
        game: &Subtraction,
        from: &Natural,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Outcome>, Error> {
        budget.allocate(count)?;
        let skipped = game.shift().saturating_sub(saturate(&from.0)).min(count as u64) as usize;
        let mut outcomes = Vec::with_capacity(count);
        outcomes.resize(skipped, Outcome::Win);
        if skipped < count {
            let first = &from.0 + skipped - game.shift();
            let mut values =
                Values::up_to(self, &game.moves, Kind::Outcomes, &(&first + (count - skipped - 1)), budget)?;
            let scanned = values.scan(&first, count - skipped, budget, |value, piles| {
                outcomes.extend(std::iter::repeat_n(Outcome::loss_if(value.is_zero()), piles));
            });
            scanned.map_err(while_reading)?;
        }
        Ok(outcomes)
    }

    /// The Sprague-Grundy values of `count` piles, from `from` upward.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, MoveItem, Moves, Solver};
    ///
    /// let moves = Moves::new([MoveItem::From(2)])?;
    /// let values = Solver::default().nim_table(&moves, &99.into(), 2, &mut Budget::default())?;
    /// assert_eq!(values, [49.into(), 50.into()]);
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn nim_table(
        &self,
        moves: &Moves,
        from: &Natural,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Natural>, Error> {
        self.nim_table_of(moves, from, count, |value| value, budget)
    }

    /// The same, with each value converted as it is found.
    pub(super) fn nim_table_of<Number: Clone>(
        &self,
        moves: &Moves,
        from: &Natural,
        count: usize,
        convert: impl Fn(Natural) -> Number,
        budget: &mut Budget,
    ) -> Result<Vec<Number>, Error> {
        budget.allocate(count.saturating_mul(size_of::<Number>()))?;
        let mut table = Vec::with_capacity(count);
        if count > 0 {
            let mut values = Values::up_to(self, moves, Kind::NimValues, &(&from.0 + (count - 1)), budget)?;
            // Only an open range has long values, and those are about as long as the first.
            let long_bytes = bytes_of(&values.value(&from.0, budget)?) - size_of::<Natural>();
            if long_bytes.saturating_mul(count) > budget.memory() {
                return Err(Reason::Size.after(format!("it has {count} very long nim-values")));
            }
            budget.allocate(long_bytes * count)?;
            let scanned = values.scan(&from.0, count, budget, |value, piles| {
                table.extend(std::iter::repeat_n(convert(Natural(value)), piles));
            });
            scanned.map_err(while_reading)?;
        }
        Ok(table)
    }
}

//! Tables of consecutive piles, and counts of the losing ones.

use dashu_int::UBig;

use super::Subtraction;
use super::searched::ValueKind;
use super::values::Values;
use crate::solver::{Budget, Error, LosingPiles, Moves, Natural, Outcome, Solver, play};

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
        play::outcome_table(self.values_of(&game.moves, ValueKind::Outcomes), game.shift(), &from.0, count, budget)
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
        play::nim_table(self.values_of(moves, ValueKind::NimValues), &from.0, count, |value| value, budget)
    }

    /// The losing piles from `from` to `to`, both included: their number, and the first `max_piles` of them.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Family, MoveItem, Moves, Rule, Solver, Subtraction};
    ///
    /// let game = Subtraction::new(Moves::new([MoveItem::Family(Family::Squares)])?, Rule::Normal);
    /// let losing = Solver::default().losing_piles(&game, &1.into(), &40.into(), 2, &mut Budget::default())?;
    /// assert_eq!((losing.count, losing.piles), (11.into(), vec![2.into(), 5.into()]));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn losing_piles(
        &self,
        game: &Subtraction,
        from: &Natural,
        to: &Natural,
        max_piles: usize,
        budget: &mut Budget,
    ) -> Result<LosingPiles, Error> {
        let search = self.values_of(&game.moves, ValueKind::CountedOutcomes);
        play::losing_piles(search, game.shift(), (&from.0, &to.0), max_piles, budget)
    }

    /// A function that searches these moves up to the pile that it is given.
    pub(super) fn values_of<'a>(
        &'a self,
        moves: &Moves,
        kind: ValueKind,
    ) -> impl FnOnce(&UBig, &mut Budget) -> Result<Values<'a>, Error> {
        move |reach, budget| Values::up_to(self, moves, kind, reach, budget)
    }
}

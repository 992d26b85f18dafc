use super::Stones;
use super::values::FullRange;
use crate::solver::sequence::{Goal, Kind};
use crate::solver::{Budget, Error, MoveSet, Reason, Solver};

/// How a sequence repeats: every pile from `preperiod` on is like the pile `period` above it. Both are the least
/// that hold for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Period {
    /// The first pile of the repeating part.
    pub preperiod: u64,
    /// The length of what repeats.
    pub period: u64,
}

impl Solver {
    /// The proven period of the outcomes, under the game's rule.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, MoveSet, Rule, Solver, Stones};
    ///
    /// let game = Stones::new(MoveSet::new([1, 8, 22, 23])?, Rule::Normal);
    /// let found = Solver::default().outcome_period(&game, &mut Budget::default())?;
    /// assert_eq!((found.preperiod, found.period), (349, 118));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn outcome_period(&self, game: &Stones, budget: &mut Budget) -> Result<Period, Error> {
        let mut found = self.period(&game.moves, Kind::Outcomes, budget)?;
        // A cycle that starts at pile 0 opens with (smallest move) cold piles, so it closes with as many wins. The
        // wins that the rule puts in front then only continue it backward.
        if found.preperiod > 0 {
            found.preperiod = found.preperiod.checked_add(game.shift().into()).ok_or(Reason::Size)?;
        }
        Ok(found)
    }

    /// The proven period of the Sprague-Grundy values.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, MoveSet, Solver};
    ///
    /// assert_eq!(Solver::default().nim_period(&MoveSet::new([1, 3, 4])?, &mut Budget::default())?.period, 7);
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn nim_period(&self, moves: &MoveSet, budget: &mut Budget) -> Result<Period, Error> {
        self.period(moves, Kind::NimValues, budget)
    }

    fn period(&self, moves: &MoveSet, kind: Kind, budget: &mut Budget) -> Result<Period, Error> {
        budget.spend(10 * moves.as_slice().len() as u64)?;
        let (moves, divisor) = moves.reduced(u64::MAX);
        let (preperiod, period) = match FullRange::of(&moves) {
            Some(range) => (0, range.period),
            None => {
                let sequence = self.sequence(&moves, divisor, kind, Goal::Preperiod, budget)?;
                sequence.least_period().expect("the goal was reached")
            }
        };
        // No cycle is constant, and values change only at multiples of the divisor, so these stay the least.
        let scale = |positions: u64| positions.checked_mul(divisor.into()).ok_or(Reason::Size);
        Ok(Period { preperiod: scale(preperiod)?, period: scale(period)? })
    }
}

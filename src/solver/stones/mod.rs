//! The take-stones game.
//!
//! One sequence serves all three rules. Call a pile cold if the mover loses it under `normal`. Then under any rule
//! the mover loses `n` exactly when `n >= s` and `n − s` is cold, where `s` is [`Stones::shift`].

mod period;
mod piles;
mod values;

pub use self::period::Period;
pub use self::piles::{PileMove, PilesSolution};
use self::values::{Values, while_reading};
use super::natural::saturate;
use super::sequence::Kind;
use super::{Budget, Error, MoveSet, Natural, Outcome, Rule, Solution, Solver};

/// A game in which the players in turn take a number of stones that the moves list, never more than the pile holds.
///
/// ```
/// use perfect_play::solver::{Budget, MoveSet, Player, Rule, Solver, Stones};
///
/// let winner = |rule| {
///     let game = Stones::new(MoveSet::new([2])?, rule);
///     Solver::default().stones(&game, &3.into(), &mut Budget::default()).map(|solution| solution.winner)
/// };
/// assert_eq!(winner(Rule::LastStoneLoses)?, Player::First);
/// assert_eq!(winner(Rule::Misere)?, Player::Second);
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stones {
    moves: MoveSet,
    rule: Rule,
}

impl Stones {
    /// The game with these moves and this rule.
    pub fn new(moves: MoveSet, rule: Rule) -> Self {
        Self { moves, rule }
    }

    /// The numbers of stones that may be taken.
    pub fn moves(&self) -> &MoveSet {
        &self.moves
    }

    /// How the game ends.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The number of smallest piles that the rule makes wins, before the cold sequence starts.
    fn shift(&self) -> u32 {
        match self.rule {
            Rule::Normal => 0,
            Rule::LastStoneLoses => 1,
            Rule::Misere => self.moves.smallest(),
        }
    }
}

impl Solver {
    /// Who wins a pile of `n`, and by taking how many.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, MoveSet, Rule, Solver, Stones};
    ///
    /// let game = Stones::new(MoveSet::new([2, 3])?, Rule::Normal);
    /// assert_eq!(Solver::default().stones(&game, &4.into(), &mut Budget::default())?.winning_moves, [3]);
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn stones(&self, game: &Stones, n: &Natural, budget: &mut Budget) -> Result<Solution, Error> {
        let any_legal = game.moves.up_to(saturate(&n.0)).first().copied();
        if saturate(&n.0) < game.shift().into() {
            return Ok(Solution::new(Outcome::Win, Vec::new(), any_legal));
        }
        let pile = &n.0 - game.shift();
        let mut values = Values::up_to(self, &game.moves, Kind::Outcomes, &pile, budget)?;
        let pile = values.fold(&pile, budget)?;
        let winning = values.moves_to(pile, 0, budget).map_err(while_reading)?;
        Ok(Solution::new(Outcome::loss_if(winning.is_empty()), winning, any_legal))
    }

    /// The outcomes of `count` piles, from `from` upward.
    ///
    /// ```
    /// use perfect_play::solver::Outcome::{Loss, Win};
    /// use perfect_play::solver::{Budget, MoveSet, Rule, Solver, Stones};
    ///
    /// let game = Stones::new(MoveSet::new([1, 3, 4])?, Rule::Normal);
    /// assert_eq!(Solver::default().outcomes(&game, &0.into(), 4, &mut Budget::default())?, [Loss, Win, Loss, Win]);
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn outcomes(
        &self,
        game: &Stones,
        from: &Natural,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Outcome>, Error> {
        budget.allocate(0, count)?;
        let skipped = u64::from(game.shift()).saturating_sub(saturate(&from.0)).min(count as u64) as usize;
        let mut outcomes = Vec::with_capacity(count);
        outcomes.resize(skipped, Outcome::Win);
        if skipped < count {
            let first = &from.0 + skipped - game.shift();
            let mut values =
                Values::up_to(self, &game.moves, Kind::Outcomes, &(&first + (count - skipped - 1)), budget)?;
            values
                .scan(&first, count - skipped, budget, |value| outcomes.push(Outcome::loss_if(value == 0)))
                .map_err(while_reading)?;
        }
        Ok(outcomes)
    }

    /// The Sprague-Grundy values of `count` piles, from `from` upward.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, MoveSet, Solver};
    ///
    /// let values = Solver::default().nim_values(&MoveSet::new([1, 3, 4])?, &0.into(), 8, &mut Budget::default())?;
    /// assert_eq!(values, [0, 1, 0, 1, 2, 3, 2, 0]);
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn nim_values(
        &self,
        moves: &MoveSet,
        from: &Natural,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Error> {
        budget.allocate(0, count.saturating_mul(size_of::<u32>()))?;
        let mut table = Vec::with_capacity(count);
        if count > 0 {
            let mut values = Values::up_to(self, moves, Kind::NimValues, &(&from.0 + (count - 1)), budget)?;
            values.scan(&from.0, count, budget, |value| table.push(value)).map_err(while_reading)?;
        }
        Ok(table)
    }
}

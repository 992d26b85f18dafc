//! The plain-integer form of the take-stones game. Each question here is a thin call to the one about [`Subtraction`].

use super::searched::ValueKind;
use super::{Period, PileMove, PilesSolution, Subtraction};
use crate::solver::natural::saturate;
use crate::solver::{Budget, Error, Listing, MoveSet, Natural, Outcome, Reason, Rule, Solution, Solver, play};

/// The plain-integer form of [`Subtraction`]: its moves are a list, and its answers fit `u32` and `u64`.
///
/// It has only some of the questions, so start with [`Subtraction`].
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
    general: Subtraction,
}

impl Stones {
    /// The game with these moves and this rule.
    pub fn new(moves: MoveSet, rule: Rule) -> Self {
        Self { general: Subtraction::new((&moves).into(), rule), moves }
    }

    /// The numbers of stones that may be taken.
    pub fn moves(&self) -> &MoveSet {
        &self.moves
    }

    /// How the game ends.
    pub fn rule(&self) -> Rule {
        self.general.rule
    }
}

/// A listed move has 32 bits. So has a nim-value, which is at most the number of moves, and so has a XOR of them.
fn narrow(number: Natural) -> u32 {
    saturate(&number.0) as u32
}

fn narrow_period(found: Period<Natural>) -> Result<Period, Error> {
    let (preperiod, period) = found.preperiod.to_u64().zip(found.period.to_u64()).ok_or(Reason::Size)?;
    Ok(Period { preperiod, period })
}

impl Solver {
    /// Who wins a pile of `n`, and by taking how many.
    pub fn stones(&self, game: &Stones, n: &Natural, budget: &mut Budget) -> Result<Solution, Error> {
        Ok(self.solve_pile(&game.general, n, Listing::default(), budget)?.map(narrow))
    }

    /// Who wins these piles, and by which moves.
    ///
    /// Two or more piles under [`Rule::LastStoneLoses`] are [`Error::Unsupported`] unless 1 is a move.
    pub fn piles(&self, game: &Stones, piles: &[Natural], budget: &mut Budget) -> Result<PilesSolution, Error> {
        let found = self.solve_piles(&game.general, piles, Listing::default(), budget)?;
        Ok(PilesSolution {
            solution: found.solution.map(|PileMove { pile_index, take }| PileMove { pile_index, take: narrow(take) }),
            nim_values: found.nim_values.into_iter().map(narrow).collect(),
            nim_sum: narrow(found.nim_sum),
        })
    }

    /// The outcomes of `count` piles, from `from` upward.
    pub fn outcomes(
        &self,
        game: &Stones,
        from: &Natural,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Outcome>, Error> {
        self.outcome_table(&game.general, from, count, budget)
    }

    /// The Sprague-Grundy values of `count` piles, from `from` upward.
    pub fn nim_values(
        &self,
        moves: &MoveSet,
        from: &Natural,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Error> {
        play::nim_table(self.values_of(&moves.into(), ValueKind::NimValues), &from.0, count, narrow, budget)
    }

    /// The proven period of the outcomes, under the game's rule.
    pub fn outcome_period(&self, game: &Stones, budget: &mut Budget) -> Result<Period, Error> {
        narrow_period(self.period_of_outcomes(&game.general, budget)?)
    }

    /// The proven period of the Sprague-Grundy values.
    pub fn nim_period(&self, moves: &MoveSet, budget: &mut Budget) -> Result<Period, Error> {
        narrow_period(self.period_of_nim_values(&moves.into(), budget)?)
    }
}

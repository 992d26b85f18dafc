//! Several piles, of which a move takes from one.
//!
//! Under `normal` the mover loses when the nim-values XOR to 0 (Sprague and Grundy). Under `misere` the same holds,
//! except that the outcome flips when no value exceeds 1 (Ferguson, for subtraction games).

use std::collections::BTreeMap;

use super::Stones;
use super::values::{Values, while_reading};
use crate::solver::natural::saturate;
use crate::solver::sequence::Kind;
use crate::solver::{Budget, Error, Natural, Outcome, Reason, Rule, Solution, Solver};

/// Taking stones from one of several piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PileMove {
    /// Which pile, counting from 0.
    pub pile_index: usize,
    /// How many stones.
    pub take: u32,
}

/// Who wins several piles, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PilesSolution {
    /// The winner, and the winning moves by pile and then by take.
    pub solution: Solution<PileMove>,
    /// The Sprague-Grundy value of each pile, whatever the rule.
    pub nim_values: Vec<u32>,
    /// Their XOR.
    pub nim_sum: u32,
}

impl Solver {
    /// Who wins these piles, and by which moves.
    ///
    /// Two or more piles under [`Rule::LastStoneLoses`] are [`Error::Unsupported`] unless 1 is a move.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, MoveSet, Player, Rule, Solver, Stones};
    ///
    /// let game = Stones::new(MoveSet::new([2, 5])?, Rule::Normal);
    /// let found = Solver::default().piles(&game, &[2.into(), 4.into(), 7.into()], &mut Budget::default())?;
    /// assert_eq!((found.solution.winner, found.nim_values), (Player::First, vec![1, 0, 0]));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn piles(&self, game: &Stones, piles: &[Natural], budget: &mut Budget) -> Result<PilesSolution, Error> {
        let largest = piles.iter().max().ok_or(Error::Invalid("a game needs at least one pile"))?;
        if game.rule == Rule::LastStoneLoses && piles.len() > 1 && game.moves.smallest() != 1 {
            return Err(Error::Unsupported(
                "several piles under last_stone_loses need the move 1; the rules normal and misere work with any moves",
            ));
        }
        let mut values = Values::up_to(self, &game.moves, Kind::NimValues, &largest.0, budget)?;
        let mut alike = BTreeMap::<_, Vec<usize>>::new();
        for (index, pile) in piles.iter().enumerate() {
            alike.entry(values.fold(&pile.0, budget)?).or_default().push(index);
        }
        let mut nim_values = vec![0; piles.len()];
        for (&pile, indices) in &alike {
            let value = values.value(pile, budget).map_err(while_reading)?;
            indices.iter().for_each(|&index| nim_values[index] = value);
        }
        let nim_sum = nim_values.iter().fold(0, |sum, value| sum ^ value);

        if let [pile] = piles {
            // Nim-values do not describe `last_stone_loses` without the move 1, but one pile needs none.
            let Solution { winner, winning_moves, best_move } = self.stones(game, pile, budget)?;
            let on_it = |take| PileMove { pile_index: 0, take };
            let winning_moves = winning_moves.into_iter().map(on_it).collect();
            let solution = Solution { winner, winning_moves, best_move: best_move.map(on_it) };
            return Ok(PilesSolution { solution, nim_values, nim_sum });
        }

        let above_one = nim_values.iter().filter(|&&value| value > 1).count();
        let losing_sum = |above_one: usize| u32::from(game.rule != Rule::Normal && above_one == 0);
        let outcome = Outcome::loss_if(nim_sum == losing_sum(above_one));
        let mut winning = Vec::new();
        for (&pile, indices) in alike.iter().filter(|_| outcome == Outcome::Win) {
            let value = nim_values[indices[0]];
            let wanted = nim_sum ^ value ^ losing_sum(above_one - usize::from(value > 1));
            let found = winning.len();
            let stopped = |reason: Reason| reason.after(format!("found {found} winning moves, and was listing more"));
            let takes = values.moves_to(pile, wanted, budget).map_err(stopped)?;
            let more = takes.len().saturating_mul(indices.len());
            let bytes = |moves: usize| moves.saturating_mul(2 * size_of::<PileMove>());
            budget.allocate(bytes(found), bytes(more)).map_err(|reason| match reason {
                Reason::Memory => Reason::Size.after(format!("it has at least {} winning moves", found + more)),
                other => stopped(other),
            })?;
            for &pile_index in indices {
                winning.extend(takes.iter().map(|&take| PileMove { pile_index, take }));
            }
        }
        winning.sort_unstable_by_key(|found| (found.pile_index, found.take));

        let take = game.moves.smallest();
        let first_to_fit = piles.iter().position(|pile| saturate(&pile.0) >= take.into());
        let any_legal = first_to_fit.map(|pile_index| PileMove { pile_index, take });
        Ok(PilesSolution { solution: Solution::new(outcome, winning, any_legal), nim_values, nim_sum })
    }
}

//! Several piles of stones.
//!
//! Under `misere` the outcome is that of `normal`, except that it flips when no nim-value exceeds 1. That is Ferguson's
//! result for subtraction games, and it is false for most other games.

use dashu_int::UBig;

use super::Subtraction;
use super::searched::ValueKind;
use super::values::Values;
use crate::solver::natural::saturate;
use crate::solver::play::Sum;
use crate::solver::{Budget, Error, Listing, Natural, Outcome, Rule, Solution, Solver};

/// Taking stones from one of several piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PileMove<Number = u32> {
    /// Which pile, counting from 0.
    pub pile_index: usize,
    /// How many stones.
    pub take: Number,
}

/// Who wins several piles, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PilesSolution<Number = u32> {
    /// The winner, and the winning moves by pile and then by take.
    pub solution: Solution<PileMove<Number>>,
    /// The Sprague-Grundy value of each pile, whatever the rule.
    pub nim_values: Vec<Number>,
    /// Their XOR.
    pub nim_sum: Number,
}

/// The outcome of a sum, and a function from a pile's value to the value that a winning move leaves in its place.
pub fn how_to_win(sum: &Sum<Values>, rule: Rule) -> (Outcome, impl Fn(&UBig) -> UBig + use<>) {
    let count_above_one = || sum.nim_values.iter().filter(|value| value.0 > UBig::ONE).count();
    let (above_one, nim_sum) = ((rule != Rule::Normal).then(count_above_one), sum.nim_sum.clone());
    let outcome = Outcome::loss_if(nim_sum == u8::from(above_one == Some(0)).into());
    (outcome, move |value: &UBig| {
        let others_are_small = above_one == Some(usize::from(*value > UBig::ONE));
        &nim_sum ^ value ^ UBig::from(others_are_small)
    })
}

impl Solver {
    /// Who wins these piles, and by which moves.
    ///
    /// Two or more piles under [`Rule::LastStoneLoses`] are [`Error::Unsupported`] unless 1 is a move.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Listing, MoveItem, Moves, Rule, Solver, Subtraction};
    ///
    /// let (nim, piles) = (Subtraction::new(Moves::new([MoveItem::From(1)])?, Rule::Normal), [2.into(), 1.into()]);
    /// let found = Solver::default().solve_piles(&nim, &piles, Listing::default(), &mut Budget::default())?;
    /// assert_eq!(found.solution.best_move.map(|best| (best.pile_index, best.take)), Some((0, 1.into())));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn solve_piles(
        &self,
        game: &Subtraction,
        piles: &[Natural],
        listing: Listing,
        budget: &mut Budget,
    ) -> Result<PilesSolution<Natural>, Error> {
        let (mut sum, smallest_move) = (self.sum_of(game, piles, budget)?, game.moves.smallest());
        let solution = if let [pile] = piles {
            // Nim-values do not describe `last_stone_loses` without the move 1, but one pile needs none.
            self.solve_pile(game, pile, listing, budget)?.map(|take| PileMove { pile_index: 0, take })
        } else {
            let ((outcome, wanted), most) = (how_to_win(&sum, game.rule), listing.at_least_one().most);
            let winning = if outcome == Outcome::Win { sum.winning_moves(&wanted, most, budget)? } else { Vec::new() };
            let count = if listing.is_counted && winning.len() == most {
                let only_count = listing.with_most(0);
                sum.total(|values, pile, value| Ok(values.find_moves(pile, &wanted(value), only_count, budget)?.count))?
            } else {
                winning.len().into()
            };
            let winning =
                winning.into_iter().map(|(pile_index, take)| PileMove { pile_index, take: Natural(take) }).collect();
            let first_to_fit = piles.iter().position(|pile| saturate(&pile.0) >= smallest_move);
            let any_legal = first_to_fit.map(|pile_index| PileMove { pile_index, take: smallest_move.into() });
            Solution::new(outcome, winning, any_legal).cut_to(listing, Natural(count))
        };
        Ok(PilesSolution { solution, nim_values: sum.nim_values, nim_sum: Natural(sum.nim_sum) })
    }

    pub(super) fn sum_of<'a>(
        &'a self,
        game: &Subtraction,
        piles: &'a [Natural],
        budget: &mut Budget,
    ) -> Result<Sum<'a, Values<'a>>, Error> {
        game.check_piles(piles)?;
        let largest = &piles.iter().max().expect("there is a pile").0;
        Sum::new(Values::up_to(self, &game.moves, ValueKind::NimValues, largest, budget)?, piles, budget)
    }
}

impl Subtraction {
    pub(super) fn check_piles(&self, piles: &[Natural]) -> Result<(), Error> {
        match piles.len() {
            0 => Err(Error::invalid("a game needs at least one pile")),
            2.. if self.rule == Rule::LastStoneLoses && self.moves.smallest() != 1 => Err(Error::unsupported(
                "several piles under last_stone_loses need the move 1; the rules normal and misere work with any moves",
            )),
            _ => Ok(()),
        }
    }
}

//! Who wins one pile, and by which moves.

use dashu_int::UBig;

use super::Subtraction;
use super::found_moves::FoundMoves;
use super::searched::ValueKind;
use super::sieve::small;
use super::values::Values;
use crate::solver::natural::saturate;
use crate::solver::play::{Heap, while_reading};
use crate::solver::{Budget, Error, Listing, Natural, Outcome, Player, Solution, Solver};

impl Solver {
    /// Who wins a pile of `n`. Quicker than [`solve_pile`](Self::solve_pile).
    pub fn pile_winner(&self, game: &Subtraction, n: &Natural, budget: &mut Budget) -> Result<Player, Error> {
        let Some(pile) = game.shifted(&n.0) else { return Ok(Player::First) };
        if !self.cache.keeps_cheap_searches()
            && let Some(is_cold) = small::is_cold(&game.moves, saturate(&pile), self.backend, budget)?
        {
            return Ok(Outcome::loss_if(is_cold).winner());
        }
        let value = Values::up_to(self, &game.moves, ValueKind::Outcomes, &pile, budget)?
            .value(&pile, budget)
            .map_err(while_reading)?;
        Ok(Outcome::loss_if(value.is_zero()).winner())
    }

    /// Who wins a pile of `n`, and by taking how many.
    ///
    /// A list of moves too long for the budget's memory is refused at once, with
    /// [`Reason::Size`](crate::solver::Reason).
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Listing, MoveItem, Moves, Rule, Solver, Subtraction};
    ///
    /// let game = Subtraction::new(Moves::new([MoveItem::Range(1, 1000)])?, Rule::Normal);
    /// let solution = Solver::default().solve_pile(&game, &2010.into(), Listing::default(), &mut Budget::default())?;
    /// assert_eq!(solution.winning_moves, [8.into()]);
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn solve_pile(
        &self,
        game: &Subtraction,
        n: &Natural,
        listing: Listing,
        budget: &mut Budget,
    ) -> Result<Solution<Natural>, Error> {
        let (mut outcome, mut found) = (Outcome::Win, FoundMoves::new(listing));
        if let Some(pile) = game.shifted(&n.0) {
            let mut values = Values::up_to(self, &game.moves, ValueKind::Outcomes, &pile, budget)?;
            outcome = Outcome::loss_if(values.value(&pile, budget).map_err(while_reading)?.is_zero());
            if outcome == Outcome::Win {
                found = values.find_moves(&pile, &UBig::ZERO, listing.at_least_one(), budget)?;
            }
        }
        let any_legal = Some(game.moves.smallest()).filter(|&k| k <= saturate(&n.0)).map(Natural::from);
        let winning = found.listed.into_iter().map(Natural).collect();
        Ok(Solution::new(outcome, winning, any_legal).cut_to(listing, Natural(found.count)))
    }
}

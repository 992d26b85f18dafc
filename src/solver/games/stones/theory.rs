//! Which engine answers each question about stones.

use dashu_int::UBig;

use super::heights::count_stones_down;
use super::ranked::{LonePile, RankedPile};
use super::rules::Subtraction;
use super::values::StoneValues;
use super::winning::{Piles, pile_winner, shift};
use super::{Moves, period};
use crate::solver::search::{SolvedPositions, wins_and_then_the_rest};
use crate::solver::theory::{NumberValues, Shortcut, Theory, ValueKind, Values};
use crate::solver::{
    Budget, Error, Listing, Natural, Period, Player, Position, Rule, Solution, Solver, Starts, Strategy,
};

impl Theory<Self> for Subtraction {
    fn winner(&self, solver: &Solver, piles: &[Natural], budget: &mut Budget) -> Shortcut<Player> {
        match piles {
            [pile] => pile_winner(solver, &self.moves, self.rule, &pile.0, budget).map(Some),
            _ => Piles::new(&self.moves, self.rule, piles)?.winner(solver, budget).map(Some),
        }
    }

    fn solution(
        &self,
        solver: &Solver,
        piles: &[Natural],
        listing: Listing,
        budget: &mut Budget,
    ) -> Shortcut<Solution> {
        Piles::new(&self.moves, self.rule, piles)?.solution(solver, listing, budget).map(Some)
    }

    fn position(&self, solver: &Solver, piles: &[Natural], most: usize, budget: &mut Budget) -> Shortcut<Position> {
        let listing = Listing::default().with_most(most);
        let found = Piles::new(&self.moves, self.rule, piles)?.solution(solver, listing, &mut budget.scope())?;
        let count = self.moves.count_legal(piles, budget);
        let count = count.map_err(|reason| reason.after("knew who wins, and was counting the legal moves".into()))?;
        let wins = found.winning_moves.into_iter().map(|win| {
            let left = Natural(&piles[win.pile_index].0 - &win.take.0);
            (win.pile_index, win.take, vec![left])
        });
        let options = wins_and_then_the_rest(self, piles, wins, most, budget)?;
        Ok(Some(Position::new(found.winner, None, Natural(count), options)))
    }

    /// If only one pile is in play, its distances come from a table, which reaches far beyond the game tree.
    fn search<'a>(
        &'a self,
        solver: &'a Solver,
        starts: &Starts,
        _: bool,
        budget: &mut Budget,
    ) -> Shortcut<Box<dyn SolvedPositions<Self> + 'a>> {
        let lone = if let Some(piles) = starts.as_position() {
            let Some(index) = Piles::new(&self.moves, self.rule, piles)?.lone else {
                return count_stones_down(self, solver, starts, budget);
            };
            LonePile { index, least: &piles[index].0, largest: &piles[index].0 }
        } else if let Some((least, largest)) = starts.as_row() {
            LonePile { index: 0, least, largest }
        } else if self.rule == Rule::LastStoneLoses && self.moves.smallest() != 1 {
            return Err(Error::unsupported("under last_stone_loses, these starts must be a row, or have the move 1"));
        } else {
            return count_stones_down(self, solver, starts, budget);
        };
        Ok(Some(Box::new(RankedPile::new(solver, &self.moves, self.rule, lone, budget)?)))
    }

    fn values<'a>(&'a self, solver: &'a Solver) -> impl Values<Natural> {
        NumberValues {
            search: move |kind, reach: &UBig, budget: &mut Budget| {
                StoneValues::up_to(solver, &self.moves, kind, reach, budget)
            },
            shift: Some(shift(&self.moves, self.rule)),
        }
    }

    fn strategy(
        &self,
        solver: &Solver,
        max_runs: usize,
        has_nim_values: bool,
        budget: &mut Budget,
    ) -> Result<Strategy, Error> {
        period::strategy(solver, &self.moves, shift(&self.moves, self.rule), max_runs, has_nim_values, budget)
    }
}

impl Solver {
    /// The proven period of the outcomes, under the game's rule.
    ///
    /// # Errors
    ///
    /// [`Error::Unsupported`] for endless moves, unless they have an open range or are known to equal a game of a few.
    /// [`Error::Stopped`] if the budget runs out.
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Family, MoveItem, Moves, Rule, Solver, Subtraction};
    ///
    /// let game = Subtraction::new(Moves::new([MoveItem::Family(Family::PowersOf(2))])?, Rule::Normal);
    /// assert_eq!(Solver::default().period_of_outcomes(&game, &mut Budget::default())?.period, 3.into());
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn period_of_outcomes(&self, game: &Subtraction, budget: &mut Budget) -> Result<Period, Error> {
        period::of_outcomes(self, &game.moves, shift(&game.moves, game.rule), &mut budget.scope())
    }

    /// The proven period of the Sprague-Grundy values.
    ///
    /// # Errors
    ///
    /// [`Error::Unsupported`] for endless moves, unless they are known to equal a game of a few. [`Error::Stopped`] if
    /// the budget runs out.
    pub fn period_of_nim_values(&self, moves: &Moves, budget: &mut Budget) -> Result<Period, Error> {
        if moves.open_from().is_some() {
            return Err(Error::unsupported(
                "with an open range the nim-values rise for ever; ask for the strategy, which says how",
            ));
        }
        period::proved(self, moves, ValueKind::NimValues, &mut budget.scope())
    }
}

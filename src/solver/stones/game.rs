//! The take-stones game as a [`Game`].

use dashu_int::UBig;

use super::position_values::ValueKind;
use super::ranked::{LonePile, RankedPile};
use super::values::Values;
use super::winning::{Piles, pile_winner, shift};
use super::{Moves, period};
use crate::solver::natural::saturate;
use crate::solver::play::{self, SKIP_DISTANCES, wins_and_then_the_rest};
use crate::solver::{
    Budget, Error, Game, Listing, LosingPiles, Natural, Options, Outcome, Period, Player, Position, Rule, Searched,
    Shortcut, Solution, Solver, Starts, Strategy, cost,
};

/// A game in which the players in turn take a number of stones that is one of the moves, and never more than the pile
/// holds.
///
/// Two or more piles with stones under [`Rule::LastStoneLoses`] are [`Error::Unsupported`] unless 1 is a move.
///
/// ```
/// use perfect_play::solver::{Budget, Family, MoveItem, Moves, Player, Rule, Solver, Subtraction};
///
/// let game = Subtraction::new(Moves::new([MoveItem::Family(Family::Squares)])?, Rule::Normal);
/// assert_eq!(Solver::default().pile_winner(&game, &20.into(), &mut Budget::default())?, Player::Second);
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Subtraction {
    moves: Moves,
    rule: Rule,
}

impl Subtraction {
    /// The game with these moves and this rule.
    pub fn new(moves: Moves, rule: Rule) -> Self {
        Self { moves, rule }
    }

    /// The numbers of stones that may be taken.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// How the game ends.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// A function that searches up to the pile that it is given.
    fn values<'a>(
        &self,
        solver: &'a Solver,
        kind: ValueKind,
    ) -> impl FnOnce(&UBig, &mut Budget) -> Result<Values<'a>, Error> {
        move |reach, budget| Values::up_to(solver, &self.moves, kind, reach, budget)
    }
}

impl Game for Subtraction {
    type Pile = Natural;
    /// The number of stones taken.
    type Move = Natural;

    const ALWAYS_ENDS: bool = true;

    fn moves(&self, Natural(pile): &Natural, options: &mut Options<'_, Self>) -> Result<(), Error> {
        let mut runs = self.moves.legal_runs(pile, options.budget)?;
        while let Some((mut take, last)) = runs.next(options.budget)? {
            while take <= last {
                options.spend(cost::few_passes(pile))?;
                options.add(Natural(take.clone()), &[Natural(pile - &take)])?;
                take += 1u8;
            }
        }
        Ok(())
    }

    /// The tree gets only several piles. Under `last_stone_loses` those have the move 1, so the rule is `misere`.
    fn outcome_when_stuck(&self) -> Outcome {
        Outcome::loss_if(self.rule == Rule::Normal)
    }

    fn is_spent(&self, pile: &Natural) -> bool {
        saturate(&pile.0) < self.moves.smallest()
    }

    fn independent_choices(&self, piles: &[Natural], _: bool) -> impl Iterator<Item = u64> {
        piles.iter().map(|pile| saturate(&(&pile.0 / self.moves.smallest() + 1u8)))
    }

    fn advice(&self, _: usize, has_distances: bool) -> Option<&'static str> {
        has_distances.then_some(SKIP_DISTANCES)
    }

    /// If only one pile is in play, its distances come from a table, which reaches far beyond the game tree.
    fn search<'a>(
        &'a self,
        solver: &'a Solver,
        starts: &Starts,
        _: bool,
        budget: &mut Budget,
    ) -> Shortcut<Box<dyn Searched<Self> + 'a>> {
        let lone = if let Some(piles) = starts.as_position() {
            let Some(index) = Piles::new(&self.moves, self.rule, piles)?.lone else { return Ok(None) };
            LonePile { index, least: &piles[index].0, largest: &piles[index].0 }
        } else if let Some((least, largest)) = starts.as_row() {
            LonePile { index: 0, least, largest }
        } else if self.rule == Rule::LastStoneLoses && self.moves.smallest() != 1 {
            return Err(Error::unsupported("under last_stone_loses, these starts must be a row, or have the move 1"));
        } else {
            return Ok(None);
        };
        Ok(Some(Box::new(RankedPile::new(solver, &self.moves, self.rule, lone, budget)?)))
    }

    fn winner(&self, solver: &Solver, piles: &[Natural], budget: &mut Budget) -> Shortcut<Player> {
        budget.scoped(|budget| match piles {
            [pile] => pile_winner(solver, &self.moves, self.rule, &pile.0, budget).map(Some),
            _ => Piles::new(&self.moves, self.rule, piles)?.winner(solver, budget).map(Some),
        })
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
        let found =
            budget.scoped(|budget| Piles::new(&self.moves, self.rule, piles)?.solution(solver, listing, budget))?;
        let count = self.moves.count_legal(piles, budget);
        let count = count.map_err(|reason| reason.after("knew who wins, and was counting the legal moves".into()))?;
        let wins = found.winning_moves.into_iter().map(|win| {
            let left = Natural(&piles[win.pile_index].0 - &win.take.0);
            (win.pile_index, win.take, vec![left])
        });
        let options = wins_and_then_the_rest(self, piles, wins, most, budget)?;
        Ok(Some(Position::new(found.winner, None, Natural(count), options)))
    }

    fn nim_values(&self, solver: &Solver, piles: &[Natural], budget: &mut Budget) -> Shortcut<Vec<Natural>> {
        Ok(Some(Piles::new(&self.moves, self.rule, piles)?.sum(solver, budget)?.nim_values))
    }

    fn outcome_column(&self, solver: &Solver, starts: &Starts, budget: &mut Budget) -> Shortcut<Vec<Outcome>> {
        play::outcome_column(self.values(solver, ValueKind::Outcomes), shift(&self.moves, self.rule), starts, budget)
    }

    fn nim_column(&self, solver: &Solver, starts: &Starts, budget: &mut Budget) -> Shortcut<Vec<Natural>> {
        play::nim_column(self.values(solver, ValueKind::NimValues), starts, budget)
    }

    fn losing_piles(
        &self,
        solver: &Solver,
        starts: &Starts,
        most: usize,
        budget: &mut Budget,
    ) -> Shortcut<LosingPiles> {
        let values = self.values(solver, ValueKind::Outcomes);
        play::losing_piles(values, shift(&self.moves, self.rule), starts, most, budget)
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
    /// Endless moves are [`Error::Unsupported`], unless they have an open range or are known to equal a game of a few.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Family, MoveItem, Moves, Rule, Solver, Subtraction};
    ///
    /// let game = Subtraction::new(Moves::new([MoveItem::Family(Family::PowersOf(2))])?, Rule::Normal);
    /// assert_eq!(Solver::default().period_of_outcomes(&game, &mut Budget::default())?.period, 3.into());
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn period_of_outcomes(&self, game: &Subtraction, budget: &mut Budget) -> Result<Period, Error> {
        budget.scoped(|budget| period::of_outcomes(self, &game.moves, shift(&game.moves, game.rule), budget))
    }

    /// The proven period of the Sprague-Grundy values.
    ///
    /// Endless moves are [`Error::Unsupported`], unless they are known to equal a game of a few.
    pub fn period_of_nim_values(&self, moves: &Moves, budget: &mut Budget) -> Result<Period, Error> {
        if moves.open_from().is_some() {
            return Err(Error::unsupported(
                "with an open range the nim-values rise for ever; ask for the strategy, which says how",
            ));
        }
        budget.scoped(|budget| period::proved(self, moves, ValueKind::NimValues, budget))
    }
}

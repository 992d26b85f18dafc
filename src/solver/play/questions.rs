//! The questions that a [`Solver`] answers about any [`Game`].

use super::answers::{Columns, Listing, LosingPiles, Position, Ranking, Solution, Table};
use super::by_search;
use super::game::Game;
use super::patterns::Strategy;
use super::starts::Starts;
use super::working::{best_line, plan, table_of_distances};
use crate::solver::{Budget, Error, Natural, Player, Reason, Solver};

/// Adds the game's advice to the error of a search that stopped. No advice of that kind shortens an answer.
fn with_advice(game: &impl Game, pile_count: usize, has_distances: bool, error: Error) -> Error {
    let is_too_long = matches!(error, Error::Stopped { reason: Reason::Size, .. });
    game.advice(pile_count, has_distances).filter(|_| !is_too_long).into_iter().fold(error, Error::with_advice)
}

impl Solver {
    /// Who wins one pile.
    #[inline(always)]
    pub fn pile_winner<G: Game>(&self, game: &G, pile: &G::Pile, budget: &mut Budget) -> Result<Player, Error> {
        self.winner(game, std::slice::from_ref(pile), budget)
    }

    /// Who wins these piles. This is the quickest question.
    #[inline(always)]
    pub fn winner<G: Game>(&self, game: &G, piles: &[G::Pile], budget: &mut Budget) -> Result<Player, Error> {
        match game.winner(self, piles, budget)? {
            Some(winner) => Ok(winner),
            None => budget.scoped(|budget| by_search::winner(game, self, piles, budget)),
        }
    }

    /// Who wins these piles, and by which moves. A list that is too long for the budget's memory is refused, with
    /// [`Reason::Size`].
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Listing, MoveItem, Moves, Rule, Solver, Subtraction};
    ///
    /// let game = Subtraction::new(Moves::new([MoveItem::Range(1000, 5000)])?, Rule::Normal);
    /// let listing = Listing::default().with_most(1).with_count(true);
    /// let solution = Solver::default().solution(&game, &[5000.into()], listing, &mut Budget::default())?;
    /// assert_eq!((&solution.winning_moves[0].take, solution.winning_move_count), (&4001.into(), Some(1000.into())));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn solution<G: Game>(
        &self,
        game: &G,
        piles: &[G::Pile],
        listing: Listing,
        budget: &mut Budget,
    ) -> Result<Solution<G::Move>, Error> {
        budget.scoped(|budget| {
            let mut solution = game
                .solution(self, piles, listing, budget)?
                .map_or_else(|| by_search::solution(game, self, piles, listing, budget), Ok)?;
            solution.nim_values = match solution.nim_values {
                None if listing.has_nim_values => Some(self.nim_values(game, piles, budget)?),
                found => found.filter(|_| listing.has_nim_values),
            };
            Ok(solution)
        })
    }

    /// Who wins these piles, their best options, and as much of the working as `ranking` asks for.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, MoveItem, Moves, Ranking, Rule, Solver, Subtraction};
    ///
    /// let nim = Subtraction::new(Moves::new([MoveItem::From(1)])?, Rule::Normal);
    /// let (piles, ranking) = ([1, 3, 5, 7].map(Into::into), Ranking::default().with_distances(true));
    /// let position = Solver::default().position(&nim, &piles, ranking, &mut Budget::default())?;
    /// assert_eq!((position.distance, position.option_count), (Some(16.into()), 16.into()));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn position<G: Game>(
        &self,
        game: &G,
        piles: &[G::Pile],
        ranking: Ranking,
        budget: &mut Budget,
    ) -> Result<Position<G::Move, G::Pile>, Error> {
        let Ranking { most, has_distances, has_nim_values, line_length, plan_lines } = ranking;
        let has_distances = has_distances || line_length > 0 || plan_lines > 0;
        let found = budget.scoped(|budget| {
            let mut position = if has_distances {
                let searched =
                    &mut *by_search::search(game, self, &Starts::position(piles, true, budget)?, true, budget)?;
                let mut position = searched.position(piles, most, budget)?;
                position.line = best_line(searched, piles, line_length, budget)?;
                if plan_lines > 0 {
                    position.plan = Some(plan(searched, piles, &position, plan_lines, budget)?);
                }
                position
            } else {
                let known = game.position(self, piles, most, budget)?;
                known.map_or_else(|| by_search::position(game, self, piles, most, budget), Ok)?
            };
            position.nim_values = has_nim_values.then(|| self.nim_values(game, piles, budget)).transpose()?;
            position.nim_sum = position.nim_values.as_deref().map(Natural::nim_sum);
            Ok(position)
        });
        found.map_err(|error| with_advice(game, piles.len(), has_distances, error))
    }

    fn nim_values<G: Game>(&self, game: &G, piles: &[G::Pile], budget: &mut Budget) -> Result<Vec<Natural>, Error> {
        game.nim_values(self, piles, budget)?.map_or_else(|| by_search::nim_values(game, self, piles, budget), Ok)
    }

    /// The outcome of each start, and whichever other columns are asked for. The starts share one search.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Columns, Race, RaceMove, Rule, Solver, Starts};
    ///
    /// let race = Race::new(10.into(), [RaceMove::Add(1), RaceMove::Multiply(2)], Rule::Normal)?;
    /// let (starts, columns) = (Starts::row(3.into(), 3), Columns::default().with_distances(true));
    /// let table = Solver::default().table(&race, &starts, columns, &mut Budget::default())?;
    /// assert_eq!(table.distances, Some(vec![3.into(), 2.into(), 1.into()]));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn table<G: Game>(
        &self,
        game: &G,
        starts: &Starts<G::Pile>,
        columns: Columns,
        budget: &mut Budget,
    ) -> Result<Table, Error> {
        if starts.count() == 0 {
            let nim_values = columns.has_nim_values.then(Vec::new);
            let distances = columns.has_distances.then(Vec::new);
            let quickest_losses = columns.has_quickest_losses.then(Vec::new);
            return Ok(Table { outcomes: Vec::new(), nim_values, distances, quickest_losses });
        }
        let has_distances = columns.has_distances || columns.has_quickest_losses;
        let found = budget.scoped(|budget| {
            let mut table = if has_distances {
                table_of_distances(&mut *by_search::search(game, self, starts, true, budget)?, starts, columns, budget)?
            } else {
                let outcomes = game.outcome_column(self, starts, budget)?;
                Table::new(outcomes.map_or_else(|| by_search::outcome_column(game, self, starts, budget), Ok)?)
            };
            if columns.has_nim_values {
                let values = game.nim_column(self, starts, budget)?;
                table.nim_values = Some(values.map_or_else(|| by_search::nim_column(game, self, starts, budget), Ok)?);
            }
            Ok(table)
        });
        found.map_err(|error| with_advice(game, starts.other_piles.len() + 1, has_distances, error))
    }

    /// The number of starts that the player to move loses, and the first `most` of them.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Family, MoveItem, Moves, Rule, Solver, Starts, Subtraction};
    ///
    /// let game = Subtraction::new(Moves::new([MoveItem::Family(Family::Squares)])?, Rule::Normal);
    /// let starts = Starts::between(1.into(), 40.into())?;
    /// let losing = Solver::default().losing_piles(&game, &starts, 2, &mut Budget::default())?;
    /// assert_eq!((losing.count, losing.piles), (11.into(), vec![2.into(), 5.into()]));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn losing_piles<G: Game>(
        &self,
        game: &G,
        starts: &Starts<G::Pile>,
        most: usize,
        budget: &mut Budget,
    ) -> Result<LosingPiles<G::Pile>, Error> {
        if starts.count() == 0 {
            return Ok(LosingPiles { count: 0.into(), piles: Vec::new() });
        }
        budget.scoped(|budget| {
            game.losing_piles(self, starts, most, budget)?
                .map_or_else(|| by_search::losing_piles(game, self, starts, most, budget), Ok)
        })
    }

    /// The proven rule for winning one pile of any size, with at most `max_runs` in each of its lists. A game that
    /// has no such proof is [`Error::Unsupported`].
    ///
    /// ```
    /// use perfect_play::solver::{Budget, MoveItem, Moves, Rule, Solver, Subtraction};
    ///
    /// let game = Subtraction::new(Moves::new([MoveItem::Range(1, 3)])?, Rule::Misere);
    /// let strategy = Solver::default().strategy(&game, 100, false, &mut Budget::default())?;
    /// assert_eq!(strategy.outcomes.losing_remainders, [1.into()..=1.into()]);
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn strategy<G: Game>(
        &self,
        game: &G,
        max_runs: usize,
        has_nim_values: bool,
        budget: &mut Budget,
    ) -> Result<Strategy, Error> {
        budget.scoped(|budget| game.strategy(self, max_runs, has_nim_values, budget))
    }
}

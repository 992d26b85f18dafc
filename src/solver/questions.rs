//! The questions that a [`Solver`] answers about any [`Game`]. Each asks the game's theory first, and else searches.

use std::slice;

use super::theory::{Theory, Values};
use super::{
    Budget, Columns, Error, Game, Listing, LosingPiles, Natural, Outcome, PileSolution, Player, Position, Ranking,
    Reason, Solution, Solver, Starts, Strategy, Table, search,
};

impl Solver {
    /// Who wins these piles. This is the quickest question.
    ///
    /// # Errors
    ///
    /// Those of [any question](Self#errors).
    #[inline(always)]
    pub fn winner<G: Game>(&self, game: &G, piles: &[G::Pile], budget: &mut Budget) -> Result<Player, Error> {
        let budget = &mut budget.scope();
        match game.theory().winner(self, piles, budget)? {
            Some(winner) => Ok(winner),
            None => search::winner(game, self, piles, budget),
        }
    }

    /// Who wins these piles, and by which moves. A list that is too long for the budget's memory is refused, with
    /// [`Reason::Size`].
    ///
    /// # Errors
    ///
    /// Those of [any question](Self#errors).
    ///
    /// # Examples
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
        let budget = &mut budget.scope();
        let mut solution = match game.theory().solution(self, piles, listing, budget)? {
            Some(solution) => solution,
            None => search::solution(game, self, piles, listing, budget)?,
        };
        if !listing.has_nim_values {
            solution.nim_values = None;
        } else if solution.nim_values.is_none() {
            solution.nim_values = Some(self.nim_values_of_piles(game, piles, budget)?);
        }
        Ok(solution)
    }

    /// Who wins these piles, their best options, and as much of the working as `ranking` asks for.
    ///
    /// # Errors
    ///
    /// Those of [any question](Self#errors).
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::solver::{Budget, MoveItem, Moves, Ranking, Rule, Solver, Subtraction};
    ///
    /// let nim = Subtraction::new(Moves::new([MoveItem::From(1)])?, Rule::Normal);
    /// let piles = [1, 3, 5, 7].map(Into::into);
    /// let ranking = Ranking::default().with_distances(true);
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
        let has_distances = ranking.has_distances || ranking.line_length > 0 || ranking.plan_lines > 0;
        let found = self.find_position(game, piles, Ranking { has_distances, ..ranking }, &mut budget.scope());
        found.map_err(|error| with_advice(game, piles.len(), has_distances, error))
    }

    /// [Who wins](Self::winner) one pile.
    ///
    /// # Errors
    ///
    /// Those of [any question](Self#errors).
    #[inline(always)]
    pub fn pile_winner<G: Game>(&self, game: &G, pile: &G::Pile, budget: &mut Budget) -> Result<Player, Error> {
        self.winner(game, slice::from_ref(pile), budget)
    }

    /// The [solution](Self::solution) of one pile, whose moves need no index.
    ///
    /// # Errors
    ///
    /// Those of [any question](Self#errors).
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Listing, Solver, Subtraction};
    ///
    /// let game: Subtraction = "1,3,4".parse()?;
    /// let solution = Solver::default().pile_solution(&game, &10.into(), Listing::default(), &mut Budget::default())?;
    /// assert_eq!(solution.winning_moves, [1.into(), 3.into()]);
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn pile_solution<G: Game>(
        &self,
        game: &G,
        pile: &G::Pile,
        listing: Listing,
        budget: &mut Budget,
    ) -> Result<PileSolution<G::Move>, Error> {
        let solution = self.solution(game, slice::from_ref(pile), listing, budget)?;
        Ok(PileSolution {
            winner: solution.winner,
            winning_moves: solution.winning_moves.into_iter().map(|win| win.take).collect(),
            best_move: solution.best_move.map(|best| best.take),
            winning_move_count: solution.winning_move_count,
            nim_value: solution.nim_values.and_then(|mut values| values.pop()),
        })
    }

    /// The [position](Self::position) of one pile.
    ///
    /// # Errors
    ///
    /// Those of [any question](Self#errors).
    pub fn pile_position<G: Game>(
        &self,
        game: &G,
        pile: &G::Pile,
        ranking: Ranking,
        budget: &mut Budget,
    ) -> Result<Position<G::Move, G::Pile>, Error> {
        self.position(game, slice::from_ref(pile), ranking, budget)
    }

    /// The outcome of each start, and whichever other columns are asked for. The starts share one search.
    ///
    /// # Errors
    ///
    /// Those of [any question](Self#errors).
    ///
    /// # Examples
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Columns, Race, RaceMove, Rule, Solver, Starts};
    ///
    /// let race = Race::new(10.into(), [RaceMove::Add(1), RaceMove::Multiply(2)], Rule::Normal)?;
    /// let starts = Starts::row(3.into(), 3);
    /// let columns = Columns::default().with_distances(true);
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
            return Ok(Table {
                outcomes: Vec::new(),
                nim_values: columns.has_nim_values.then(Vec::new),
                distances: columns.has_distances.then(Vec::new),
                quickest_losses: columns.has_quickest_losses.then(Vec::new),
            });
        }
        let found = self.find_table(game, starts, columns, &mut budget.scope());
        found.map_err(|error| with_advice(game, starts.other_piles.len() + 1, columns.needs_distances(), error))
    }

    /// The outcome of each start. It is a [table](Self::table) with no other column.
    ///
    /// # Errors
    ///
    /// Those of [any question](Self#errors).
    pub fn outcomes<G: Game>(
        &self,
        game: &G,
        starts: &Starts<G::Pile>,
        budget: &mut Budget,
    ) -> Result<Vec<Outcome>, Error> {
        Ok(self.table(game, starts, Columns::default(), budget)?.outcomes)
    }

    /// The nim-value of each start, as if the last move won. Unlike a [table](Self::table), this finds no outcomes.
    ///
    /// # Errors
    ///
    /// Those of [any question](Self#errors).
    pub fn nim_values<G: Game>(
        &self,
        game: &G,
        starts: &Starts<G::Pile>,
        budget: &mut Budget,
    ) -> Result<Vec<Natural>, Error> {
        if starts.count() == 0 {
            return Ok(Vec::new());
        }
        let budget = &mut budget.scope();
        match game.theory().values(self).nim_column(starts, budget)? {
            Some(column) => Ok(column),
            None => search::nim_column(game, self, starts, budget),
        }
    }

    /// The number of starts that the player to move loses, and the first `most` of them.
    ///
    /// # Errors
    ///
    /// Those of [any question](Self#errors).
    ///
    /// # Examples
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
        let budget = &mut budget.scope();
        match game.theory().values(self).losing_piles(starts, most, budget)? {
            Some(losing) => Ok(losing),
            None => search::losing_piles(game, self, starts, most, budget),
        }
    }

    /// The proven rule for winning one pile of any size, with at most `max_runs` in each of its lists. A game that
    /// has no such proof is [`Error::Unsupported`].
    ///
    /// # Errors
    ///
    /// Those of [any question](Self#errors).
    ///
    /// # Examples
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
        game.theory().strategy(self, max_runs, has_nim_values, &mut budget.scope())
    }

    fn find_position<G: Game>(
        &self,
        game: &G,
        piles: &[G::Pile],
        ranking: Ranking,
        budget: &mut Budget,
    ) -> Result<Position<G::Move, G::Pile>, Error> {
        let mut position = if ranking.has_distances {
            let starts = Starts::position(piles, true, budget)?;
            let solved = &mut *search::solve(game, self, &starts, true, budget)?;
            let mut position = solved.position(piles, ranking.most, budget)?;
            position.line = search::best_line(solved, piles, ranking.line_length, budget)?;
            if ranking.plan_lines > 0 {
                position.plan = Some(search::plan(solved, piles, &position, ranking.plan_lines, budget)?);
            }
            position
        } else if let Some(position) = game.theory().position(self, piles, ranking.most, budget)? {
            position
        } else {
            search::position(game, self, piles, ranking.most, budget)?
        };
        if ranking.has_nim_values {
            let nim_values = self.nim_values_of_piles(game, piles, budget)?;
            position.nim_sum = Some(Natural::nim_sum(&nim_values));
            position.nim_values = Some(nim_values);
        }
        Ok(position)
    }

    fn nim_values_of_piles<G: Game>(
        &self,
        game: &G,
        piles: &[G::Pile],
        budget: &mut Budget,
    ) -> Result<Vec<Natural>, Error> {
        match game.theory().values(self).nim_values(piles, budget)? {
            Some(nim_values) => Ok(nim_values),
            None => search::nim_values(game, self, piles, budget),
        }
    }

    fn find_table<G: Game>(
        &self,
        game: &G,
        starts: &Starts<G::Pile>,
        columns: Columns,
        budget: &mut Budget,
    ) -> Result<Table, Error> {
        let mut table = if columns.needs_distances() {
            let mut solved = search::solve(game, self, starts, true, budget)?;
            search::table_of_distances(&mut *solved, starts, columns, budget)?
        } else if let Some(outcomes) = game.theory().values(self).outcome_column(starts, budget)? {
            Table::new(outcomes)
        } else {
            Table::new(search::outcome_column(game, self, starts, budget)?)
        };
        if columns.has_nim_values {
            table.nim_values = Some(self.nim_values(game, starts, budget)?);
        }
        Ok(table)
    }
}

/// Adds the game's advice to the error of a search that stopped. An answer that is too long gets none, since the
/// advice is about searching less.
fn with_advice(game: &impl Game, pile_count: usize, has_distances: bool, error: Error) -> Error {
    let is_too_long = matches!(error, Error::Stopped { reason: Reason::Size, .. });
    match game.advice(pile_count, has_distances) {
        Some(advice) if !is_too_long => error.with_advice(advice),
        _ => error,
    }
}

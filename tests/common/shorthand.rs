//! Short forms of the solver's questions, for tests and benchmarks about one pile or one row of piles.
#![allow(dead_code, reason = "each program uses some of these")]

use perfect_play::solver::{
    Band, Budget, Columns, Error, Game, Listing, LosingPiles, Moves, Multiplication, Natural, Outcome, Player,
    Position, Ranking, Rule, Solver, Starts, Subtraction,
};

/// A solution of one pile, whose moves need no index.
#[derive(Debug, PartialEq)]
pub struct PileSolution {
    pub winner: Player,
    pub winning_moves: Vec<Natural>,
    pub best_move: Option<Natural>,
    pub winning_move_count: Option<Natural>,
}

pub trait NumberGame: Game<Pile = Natural, Move = Natural> {}
impl<G: Game<Pile = Natural, Move = Natural>> NumberGame for G {}

pub trait Shorthand {
    fn solver(&self) -> &Solver;

    fn one_pile(
        &self,
        game: &impl NumberGame,
        n: &Natural,
        listing: Listing,
        budget: &mut Budget,
    ) -> Result<PileSolution, Error> {
        let found = self.solver().solution(game, std::slice::from_ref(n), listing, budget)?;
        Ok(PileSolution {
            winner: found.winner,
            winning_moves: found.winning_moves.into_iter().map(|win| win.take).collect(),
            best_move: found.best_move.map(|best| best.take),
            winning_move_count: found.winning_move_count,
        })
    }

    fn best_play(
        &self,
        game: &impl NumberGame,
        n: &Natural,
        most: usize,
        line: usize,
        budget: &mut Budget,
    ) -> Result<Position, Error> {
        let ranking = Ranking::default().with_distances(true).with_most(most).with_line(line);
        self.solver().position(game, std::slice::from_ref(n), ranking, budget)
    }

    fn row_outcomes(
        &self,
        game: &impl Game<Pile = Natural>,
        from: &Natural,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Outcome>, Error> {
        Ok(self.solver().table(game, &Starts::row(from.clone(), count), Columns::default(), budget)?.outcomes)
    }

    fn row_values(
        &self,
        game: &impl NumberGame,
        from: &Natural,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Natural>, Error> {
        Ok(game.nim_column(self.solver(), &Starts::row(from.clone(), count), budget)?.unwrap())
    }

    fn stone_values(
        &self,
        moves: &Moves,
        from: &Natural,
        count: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Natural>, Error> {
        self.row_values(&Subtraction::new(moves.clone(), Rule::Normal), from, count, budget)
    }

    fn losing_between(
        &self,
        game: &impl NumberGame,
        from: &Natural,
        to: &Natural,
        most: usize,
        budget: &mut Budget,
    ) -> Result<LosingPiles, Error> {
        self.solver().losing_piles(game, &Starts::between(from.clone(), to.clone())?, most, budget)
    }

    fn product(
        &self,
        game: &Multiplication,
        n: &Natural,
        p: &Natural,
        budget: &mut Budget,
    ) -> Result<PileSolution, Error> {
        self.one_pile(game, &Multiplication::ratio(n, p)?, Listing::default(), budget)
    }

    fn all_bands(&self, game: &Multiplication, n: &Natural, budget: &mut Budget) -> Result<Vec<Band>, Error> {
        self.solver().multiplication_bands_from(game, n, &1.into(), usize::MAX, budget)
    }
}

impl Shorthand for Solver {
    fn solver(&self) -> &Solver {
        self
    }
}

//! What a judge asks the solver about one game of a file.

use super::reader::FileGame;
use crate::solver::{Budget, Error, Listing, Multiplication, Natural, Player, Ranking, Solver, Splitting, Subtraction};

/// The rules and the moves that a game is played by. It is an enum so that the usual case can be inlined.
#[derive(Clone, Debug)]
pub enum Referee {
    Multiplication(Multiplication),
    Stones(Subtraction),
    Splitting(Splitting),
}

/// As much of a game's winning moves as was asked for.
#[derive(Default)]
pub struct WinningMoves {
    /// Each is the index of its pile, and the number of stones or the multiplier.
    pub listed: Vec<(usize, Natural)>,
    pub count: Option<Natural>,
}

impl Referee {
    #[inline(always)]
    pub fn winner(&self, game: &FileGame, solver: &Solver, budget: &mut Budget) -> Result<Player, Error> {
        match self {
            Self::Multiplication(rules) => solver.winner(rules, &game.piles, budget),
            Self::Stones(rules) => {
                budget.while_holding(game.bytes(), |budget| solver.winner(rules, &game.piles, budget))
            }
            Self::Splitting(rules) => {
                budget.while_holding(game.bytes(), |budget| solver.winner(rules, &game.piles, budget))
            }
        }
    }

    pub fn winning_moves(
        &self,
        piles: &[Natural],
        listing: Listing,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<WinningMoves, Error> {
        let found = match self {
            Self::Multiplication(rules) => solver.solution(rules, piles, listing, budget),
            Self::Stones(rules) => solver.solution(rules, piles, listing, budget),
            Self::Splitting(rules) => solver.solution(rules, piles, listing, budget),
        }?;
        let listed = found.winning_moves.into_iter().map(|win| (win.pile_index, win.take)).collect();
        Ok(WinningMoves { listed, count: found.winning_move_count })
    }

    /// The length of best play.
    pub fn distance(&self, piles: &[Natural], solver: &Solver, budget: &mut Budget) -> Result<Natural, Error> {
        let ranking = Ranking::default().with_most(0).with_distances(true);
        let found = match self {
            Self::Multiplication(rules) => solver.position(rules, piles, ranking, budget),
            Self::Stones(rules) => solver.position(rules, piles, ranking, budget),
            Self::Splitting(rules) => solver.position(rules, piles, ranking, budget),
        }?;
        Ok(found.distance.expect("it was asked for"))
    }
}

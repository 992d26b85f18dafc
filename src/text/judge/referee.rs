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
        match (self, &game.piles[..]) {
            (Self::Multiplication(rules), piles) => solver.multiplication_winner(rules, &piles[0], budget),
            (Self::Stones(rules), [pile]) => solver.pile_winner(rules, pile, budget),
            (Self::Stones(rules), piles) => budget.while_holding(game.bytes(), |budget| {
                Ok(solver.solve_piles(rules, piles, Listing::default().with_most(0), budget)?.solution.winner)
            }),
            (Self::Splitting(rules), piles) => {
                budget.while_holding(game.bytes(), |budget| solver.splitting_winner(rules, piles, budget))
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
        let (listed, count) = match (self, piles) {
            (Self::Multiplication(rules), _) => {
                let moves = solver.multiplication(rules, &piles[0], &1.into(), budget)?.winning_moves;
                (moves.iter().map(|&k| (0, u64::from(k).into())).collect(), Some((moves.len() as u64).into()))
            }
            (Self::Stones(rules), [pile]) => {
                let found = solver.solve_pile(rules, pile, listing, budget)?;
                (found.winning_moves.into_iter().map(|take| (0, take)).collect(), found.winning_move_count)
            }
            (Self::Stones(rules), _) => {
                let found = solver.solve_piles(rules, piles, listing, budget)?.solution;
                (found.winning_moves.into_iter().map(|it| (it.pile_index, it.take)).collect(), found.winning_move_count)
            }
            (Self::Splitting(_), _) => unreachable!("its texts name no move"),
        };
        Ok(WinningMoves { listed, count })
    }

    /// The length of best play.
    pub fn distance(&self, piles: &[Natural], solver: &Solver, budget: &mut Budget) -> Result<Natural, Error> {
        Ok(match (self, piles) {
            (Self::Multiplication(rules), _) => {
                solver.multiplication_analysis(rules, &piles[0], &1.into(), 0, 0, budget)?.distance
            }
            (Self::Stones(rules), _) => {
                let ranking = Ranking::default().with_most(0).with_distances(true);
                solver.piles_position(rules, piles, ranking, budget)?.distance.expect("it was asked for")
            }
            (Self::Splitting(_), _) => unreachable!("its texts name no distance"),
        })
    }
}

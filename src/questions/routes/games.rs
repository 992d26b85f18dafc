//! What the answers that serve several games need to know about a game.

use crate::questions::fields::Fields;
use crate::solver::{Budget, Error, LosingPiles, Natural, Outcome, Position, Ranking, Rule, Solver, Strategy};
use crate::text::Fault;

/// Gives something about each of a number of piles, from one pile upward.
pub type AskTable<G, Cell> = fn(&Solver, &G, &Natural, usize, &mut Budget) -> Result<Vec<Cell>, Error>;
pub type AskLosing<G> = fn(&Solver, &G, &Natural, &Natural, usize, &mut Budget) -> Result<LosingPiles, Error>;
pub type AskStrategy<G> = fn(&Solver, &G, usize, bool, &mut Budget) -> Result<Strategy, Error>;
pub type AskPosition<G, Move> = fn(&Solver, &G, &[Natural], Ranking, &mut Budget) -> Result<Position<Move>, Error>;

/// A game of several piles: how a question says it, and the solver's method for a position.
pub trait PileGame: Sized {
    type Move: super::position::WireMove;
    const POSITION: AskPosition<Self, Self::Move>;

    fn read(fields: &Fields<'_>, budget: &mut Budget) -> Result<Self, Fault>;

    fn read_piles(fields: &Fields<'_>, budget: &mut Budget) -> Result<Vec<Natural>, Fault> {
        fields.read(&super::piles::SIZES, budget)
    }

    fn rule(&self) -> Rule;
}

/// The solver's methods for such a game, if its piles have nim-values.
pub trait HeapGame: PileGame {
    const OUTCOMES: AskTable<Self, Outcome>;
    const NIM_VALUES: AskTable<Self, Natural>;
    const LOSING: AskLosing<Self>;
    const STRATEGY: AskStrategy<Self>;
}

//! What a game may know beyond its rules, and the parts that such theories share. Nothing here knows any one game.
//!
//! | file | job |
//! |---|---|
//! | `pile_values.rs`, `number_values.rs` | the values of piles that are numbers, and their tables and counts |
//! | `sum.rs` | several such piles, side by side |
//! | `strategy.rs`, `summary.rs` | the rule for winning, as lists and as sentences |
//! | `repeat.rs`, `recurrence.rs`, `value_table.rs` | sequences that repeat |

mod number_values;
mod pile_values;
mod recurrence;
mod repeat;
mod strategy;
mod sum;
mod summary;
mod value_table;

pub use self::number_values::NumberValues;
pub use self::pile_values::{PileValues, ValueKind, while_reading};
pub use self::recurrence::{Recurrence, joint_period, shortest_pattern};
pub use self::repeat::{Folding, Repeat};
pub use self::strategy::ProvedPattern;
pub use self::sum::{Sum, too_many_winning_moves};
pub use self::summary::Wording;
pub use self::value_table::ValueTable;
use super::search::{ListColumns, SolvedPositions};
use super::{
    Budget, Error, Game, Listing, LosingPiles, Natural, Outcome, Player, Position, Solution, Solver, Starts, Strategy,
};

/// A theory's answer to a question, or `None` to leave it to the search.
pub type Shortcut<Answer> = Result<Option<Answer>, Error>;

/// Quicker ways than searching to answer questions about the game `G`. [`Game::theory`] leads here.
///
/// A theory overrides only the methods that it can do better. Each is called in a [scope](Budget::scope) that lasts
/// until the question is answered.
pub trait Theory<G: Game> {
    /// Answers [`Solver::winner`].
    fn winner(&self, _: &Solver, _piles: &[G::Pile], _: &mut Budget) -> Shortcut<Player> {
        Ok(None)
    }

    /// Answers [`Solver::solution`]. It need give nim-values only if it found them on the way.
    fn solution(&self, _: &Solver, _piles: &[G::Pile], _: Listing, _: &mut Budget) -> Shortcut<Solution<G::Move>> {
        Ok(None)
    }

    /// Answers [`Solver::position`], with its `most` best options, when no distance is wanted.
    fn position(
        &self,
        _: &Solver,
        _piles: &[G::Pile],
        _most: usize,
        _: &mut Budget,
    ) -> Shortcut<Position<G::Move, G::Pile>> {
        Ok(None)
    }

    /// Solves `starts`, in place of the general searches. Distances and plans are read from this, and so is every
    /// answer that the other methods leave open.
    fn search<'a>(
        &'a self,
        _: &'a Solver,
        _starts: &Starts<G::Pile>,
        _has_distances: bool,
        _: &mut Budget,
    ) -> Shortcut<Box<dyn SolvedPositions<G> + 'a>> {
        Ok(None)
    }

    /// A way to list the moves of many piles at once, which speeds up the general search pile by pile.
    fn column_lister(&self, _: &mut Budget) -> Shortcut<Box<dyn ListColumns + '_>> {
        Ok(None)
    }

    /// The values of piles, for tables and counts. Nothing is worked out until one of its methods is called.
    fn values<'a>(&'a self, _: &'a Solver) -> impl Values<G::Pile> {
        NoTheory
    }

    /// Answers [`Solver::strategy`]. That takes a proof, which searching alone cannot give.
    fn strategy(&self, _: &Solver, _max_runs: usize, _has_nim_values: bool, _: &mut Budget) -> Result<Strategy, Error> {
        Err(Error::unsupported("there is no method to prove a pattern for this game"))
    }
}

/// What a theory knows of many piles at once. There is always at least one start.
pub trait Values<Pile> {
    /// The nim-value of each of `piles`, as if the last move won.
    fn nim_values(&self, _piles: &[Pile], _: &mut Budget) -> Shortcut<Vec<Natural>> {
        Ok(None)
    }

    /// Answers [`Solver::outcomes`].
    fn outcome_column(&self, _: &Starts<Pile>, _: &mut Budget) -> Shortcut<Vec<Outcome>> {
        Ok(None)
    }

    /// Answers [`Solver::nim_values`].
    fn nim_column(&self, _: &Starts<Pile>, _: &mut Budget) -> Shortcut<Vec<Natural>> {
        Ok(None)
    }

    /// Answers [`Solver::losing_piles`].
    fn losing_piles(&self, _: &Starts<Pile>, _most: usize, _: &mut Budget) -> Shortcut<LosingPiles<Pile>> {
        Ok(None)
    }
}

/// Leaves every question to the search.
pub struct NoTheory;

impl<G: Game> Theory<G> for NoTheory {}

impl<Pile> Values<Pile> for NoTheory {}

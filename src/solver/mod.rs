//! Number games, solved exactly. Synchronous, and free of I/O.
//!
//! Describe a game, and ask a [`Solver`] about its positions. The games are [`Multiplication`], [`Subtraction`]
//! (the take-stones game, with any [`Moves`]), [`Splitting`], [`Race`], and [`Custom`], whose rules are text.
//!
//! What a question costs cannot be predicted, so each call takes a [`Budget`]. A search that runs out says so, and
//! never guesses.
//!
//! ```
//! use perfect_play::solver::{Budget, MoveItem, Moves, Player, Rule, Solver, Subtraction};
//!
//! let game = Subtraction::new(Moves::new([MoveItem::Range(1, 1), MoveItem::Range(3, 4)])?, Rule::LastStoneLoses);
//! assert_eq!(Solver::default().pile_winner(&game, &17.into(), &mut Budget::default())?, Player::Second);
//! # Ok::<(), perfect_play::solver::Error>(())
//! ```
//!
//! A game of your own is a list of moves: implement [`Game`], and every question has an answer. Here a move cuts a
//! strip of paper in two pieces of unequal length, or cuts one square off its end and throws that away.
//!
//! ```
//! use perfect_play::solver::{Budget, Error, Game, Options, Ranking, Solver};
//!
//! #[derive(Clone, PartialEq, Eq, Hash)]
//! struct Strips;
//!
//! impl Game for Strips {
//!     type Pile = u32;
//!     type Move = &'static str;
//!
//!     fn moves(&self, &length: &u32, options: &mut Options<'_, Self>) -> Result<(), Error> {
//!         for part in 1..length.div_ceil(2) {
//!             options.add("cut", &[part, length - part])?;
//!         }
//!         if length > 0 { options.add("trim", &[length - 1]) } else { Ok(()) }
//!     }
//! }
//!
//! let position = Solver::default().position(&Strips, &[1, 3], Ranking::default(), &mut Budget::default())?;
//! assert_eq!((position.options[0].r#move, &position.options[0].leaves[..]), ("cut", &[1, 2][..]));
//! # Ok::<(), Error>(())
//! ```

mod answers;
mod automata;
mod backend;
mod budget;
mod cache;
pub(crate) mod cost;
mod engine_choice;
mod error;
mod game;
mod games;
#[cfg(feature = "service")]
pub(crate) mod json;
mod lanes;
pub(crate) mod message;
mod move_set;
mod natural;
mod outcome;
mod patterns;
mod questions;
mod search;
mod starts;
#[allow(missing_docs, clippy::missing_errors_doc, reason = "reachable only through `internal`")]
#[cfg_attr(not(feature = "service"), allow(dead_code, unused_imports, reason = "the library uses a part of it"))]
pub(crate) mod text;
mod theory;
mod weight;

pub use answers::{
    Columns, Listing, LosingPiles, PileMove, PileOption, PileSolution, Plan, PlanMove, Position, Ranking, Solution,
    Table,
};
pub use backend::Backend;
pub use budget::Budget;
pub use cache::CacheStats;
pub use engine_choice::EngineChoice;
pub use error::{Error, Reason};
pub use game::{Ending, Game, Options};
pub use games::custom::{
    AutomatonState, Counterexample, Custom, CustomPile, CustomStrategy, FittingMove, FittingMoves, FormulaCheck,
    StartAutomaton,
};
pub use games::multiplication::{Band, Multiplication};
pub use games::race::{Division, Race, RaceMove};
pub use games::splitting::{Splits, Splitting};
pub use games::stones::{Family, LegalMoves, MoveItem, Moves, Subtraction};
pub use message::Message;
pub use move_set::MoveSet;
pub use natural::Natural;
pub use outcome::{Outcome, Player, Rule};
pub use patterns::{OutcomePattern, Period, Strategy};
pub use starts::Starts;

use cache::Cache;

/// Each game's readers of text, for the service.
#[cfg(feature = "service")]
pub(crate) mod spelling {
    pub use super::games::multiplication::spelling::read_multipliers;
    pub use super::games::race::spelling::{DIVISION_NAMES, read_division, read_race_moves, read_target};
    pub use super::games::splitting::spelling::read_splitting_game;
    pub use super::games::stones::spelling::read_moves;
    pub use super::move_set::read_move_set;
}

/// Answers questions, and remembers its searches so that later questions on the same moves resume them.
///
/// Share one between threads: no call waits for another's search.
///
/// # Errors
///
/// Any question may fail with:
///
/// - [`Error::Stopped`], if its [`Budget`] runs out, or its answer is too large;
/// - [`Error::Unsupported`], if there is no method for it, or play can go round for ever;
/// - [`Error::Invalid`], if its piles make no sense in the game;
/// - [`Error::InvalidField`], if the rules of a [`Custom`] game meet a fault in play.
pub struct Solver {
    cache: Cache,
    backend: Backend,
    engine: EngineChoice,
}

impl Solver {
    /// A solver that remembers at most `cache_bytes` of searches.
    pub fn new(cache_bytes: usize) -> Self {
        Self { cache: Cache::new(cache_bytes, 0), backend: Backend::best(), engine: EngineChoice::Quickest }
    }

    /// A solver for games that seldom repeat. It does not cache a search that is nearly as quick to do again as to
    /// keep.
    #[cfg(feature = "service")]
    pub(crate) fn for_distinct_games(cache_bytes: usize) -> Self {
        Self { cache: Cache::new(cache_bytes, cost::LEAST_WORTH_KEEPING), ..Self::new(0) }
    }

    /// Runs its hottest loops on `backend` instead of the best one for this processor. The answers are the same.
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_engine(self, engine: EngineChoice) -> Self {
        Self { engine, ..self }
    }

    /// A solver for a run of questions, asked one after another, that shares this one's cache.
    ///
    /// Until it is dropped, it also keeps the searches that the cache does not: the latest, however large, and up to
    /// 16 MiB of others. So questions about one game share one search, whatever the size of the cache.
    #[must_use]
    pub fn for_batch(&self) -> Self {
        Self { cache: self.cache.for_batch(), ..*self }
    }

    /// How full the cache is, and how often it has helped.
    pub fn cache_stats(&self) -> CacheStats {
        self.cache.stats()
    }
}

/// A solver with a cache of 64 MiB.
impl Default for Solver {
    fn default() -> Self {
        Self::new(64 << 20)
    }
}

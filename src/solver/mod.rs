//! The two games, solved exactly. Synchronous, and free of I/O.
//!
//! Describe a game ([`Multiplication`], [`Stones`]), and ask a [`Solver`] about its positions. What a question costs
//! cannot be predicted, so each call takes a [`Budget`]. A search that runs out says so, and never guesses.
//!
//! ```
//! use perfect_play::solver::{Budget, MoveSet, Player, Rule, Solver, Stones};
//!
//! let game = Stones::new(MoveSet::new([1, 3, 4])?, Rule::LastStoneLoses);
//! let solution = Solver::default().stones(&game, &17.into(), &mut Budget::default())?;
//! assert_eq!(solution.winner, Player::Second);
//! # Ok::<(), perfect_play::solver::Error>(())
//! ```

mod budget;
mod cache;
#[allow(dead_code)]
pub(crate) mod cost;
mod error;
#[allow(dead_code, unused_imports)]
mod moves;
mod multiplication;
pub(crate) mod natural;
mod rule;
mod sequence;
mod solution;
mod stones;

pub use budget::Budget;
pub use cache::CacheStats;
pub use error::{Error, Reason};
pub use moves::{Family, LegalMoves, MoveItem, MoveSet, Moves};
pub use multiplication::{Band, Multiplication};
pub use natural::Natural;
pub use rule::Rule;
pub use sequence::Backend;
pub use solution::{Outcome, Player, Solution};
pub use stones::{Period, PileMove, PilesSolution, Stones};

use cache::Cache;

/// Answers questions, and remembers its searches so that later questions on the same moves resume them.
///
/// Share one between threads: no call waits for another's search.
pub struct Solver {
    cache: Cache,
    backend: Backend,
}

impl Solver {
    /// A solver that remembers at most `cache_bytes` of searches.
    pub fn new(cache_bytes: usize) -> Self {
        Self { cache: Cache::new(cache_bytes), backend: Backend::best() }
    }

    /// Sieves with `backend` instead of the best one for this processor. The answers are the same.
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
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

//! Who wins a number game with perfect play, by which moves, and by what rule.
//!
//! The library is [`solver`]. Depend on the crate with `default-features = false` to get it without the HTTP service.

#[warn(clippy::missing_errors_doc)]
pub mod solver;

// Imports point one way: cli → server → api → questions → judge → solver.
#[cfg(feature = "service")]
#[allow(missing_docs, reason = "reachable only through `internal`")]
mod api;
#[cfg(feature = "service")]
mod cli;
#[cfg(feature = "service")]
#[allow(missing_docs, reason = "reachable only through `internal`")]
mod judge;
#[cfg(feature = "service")]
mod page;
#[cfg(feature = "service")]
#[allow(missing_docs, reason = "reachable only through `internal`")]
mod questions;
#[cfg(feature = "service")]
mod server;

/// For this package's own binary, tests and fuzzer. Not part of the library: any release may change it.
#[cfg(feature = "service")]
#[doc(hidden)]
pub mod internal {
    pub use crate::api::{Api, INLINE_WORK, Settings, service};
    pub use crate::cli::main;
    pub use crate::judge::{Judge, JudgeOptions};
    pub use crate::questions::{ALL as QUESTIONS, Batch, Format, Input, Question, answer_all};
    pub use crate::solver::spelling::{read_moves, read_multipliers, read_race_moves, read_splitting_game};
    pub use crate::solver::text::{Origin, read_number, read_piles};
}

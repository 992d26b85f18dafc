//! Who wins a number game with perfect play, by which moves, and by what rule.
//!
//! The library is [`solver`]. Depend on the crate with `default-features = false` to get it without the HTTP service.

pub mod solver;

// Imports point one way: cli → server → api → questions → text → solver.
#[cfg(feature = "service")]
#[allow(missing_docs, reason = "reachable only through `internal`")]
mod api;
#[cfg(feature = "service")]
mod cli;
#[cfg(feature = "service")]
mod page;
#[cfg(feature = "service")]
#[allow(missing_docs, reason = "reachable only through `internal`")]
mod questions;
#[cfg(feature = "service")]
mod server;
#[cfg(feature = "service")]
#[allow(missing_docs, reason = "reachable only through `internal`")]
mod text;

/// For this package's own binary, tests and fuzzer. Not part of the library: any release may change it.
#[cfg(feature = "service")]
#[doc(hidden)]
pub mod internal {
    pub use crate::api::{Api, Settings, service};
    pub use crate::cli::main;
    pub use crate::questions::{ALL as QUESTIONS, Batch, Format, Question, answer_all};
    pub use crate::text::{
        Judge, JudgeOptions, ListSource, Place, read_moves, read_multipliers, read_number, read_piles, read_race_moves,
        read_splitting_game,
    };
}

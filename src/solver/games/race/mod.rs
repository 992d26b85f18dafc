//! Races: add and multiply, or subtract and divide, until the piles reach a target.
//!
//! The general searches solve a race: in arrays (`heights.rs`) where those fit, and else by the game tree. One pile has
//! stretches too (`stretches.rs`), which know no distances but reach any size. `theory.rs` chooses among them.

mod heights;
mod rules;
#[cfg_attr(not(feature = "service"), allow(dead_code, reason = "only the service reads a target"))]
#[allow(clippy::missing_errors_doc, reason = "its readers are not part of the library")]
pub mod spelling;
mod stretches;
mod theory;

pub use self::rules::{Division, Race, RaceMove};

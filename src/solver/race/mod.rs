//! Races: add and multiply, or subtract and divide, until the piles reach a target.
//!
//! Several piles go to the game tree. One pile has a table (`table.rs`), and stretches too (`stretches.rs`), which know
//! no distances but reach any size. `game.rs` chooses among them.

mod game;
mod rules;
#[cfg_attr(not(feature = "service"), allow(dead_code, reason = "only the service reads a target"))]
pub(super) mod spelling;
mod stretches;
mod table;

pub use self::rules::{Division, Race, RaceMove};

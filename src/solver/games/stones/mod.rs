//! The take-stones game.
//!
//! One sequence serves all three rules. Call a pile cold if the mover loses it under `normal`. Then under any rule
//! the mover loses `n` exactly when `n >= s` and `n − s` is cold, where `s` is the rule's [`shift`](winning::shift).
//!
//! | file | job |
//! |---|---|
//! | `moves/` | numbers, ranges and families, and the smallest game with the same values |
//! | `rules.rs`, `theory.rs` | the game, and which of these files answers each question |
//! | `winning.rs`, `ranked.rs`, `period.rs` | winning moves, options ranked by distance, and periods |
//! | `values.rs` | the value of a pile of any size, which all but the distances read |
//! | `engine.rs` | chooses how a game is solved: by `formula.rs`, `all_but.rs`, `stretches/` or `sieve/` |
//! | `distance/` | the distance to the end, and its proof |
//! | `heights.rs` | the game as the general search wants it, for the distances of several piles |

mod all_but;
mod distance;
mod engine;
mod formula;
mod found_moves;
mod heights;
mod moves;
mod period;
mod position_values;
mod ranked;
mod rules;
mod sieve;
#[allow(clippy::missing_errors_doc, reason = "its readers are not part of the library")]
pub mod spelling;
mod stretches;
mod theory;
mod values;
mod winning;

pub use self::moves::{Family, LegalMoves, MoveItem, Moves};
pub use self::rules::Subtraction;

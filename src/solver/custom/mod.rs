//! Games whose rules are written as text, such as `n-k for k in 1..n//2`.
//!
//! | file | job |
//! |---|---|
//! | `tokens.rs` | cuts a field of the rules into tokens, and names a place in it |
//! | `compile.rs` | turns tokens into a program, in one pass |
//! | `slips.rs` | what to tell someone who wrote another language's spelling |
//! | `program.rs`, `columns.rs` | runs a program on a pile, and its plainest loops many turns at once |
//! | `pile.rs`, `game.rs` | the piles, and the [`Game`](super::Game) |

mod columns;
mod compile;
mod game;
mod pile;
mod program;
mod slips;
mod tokens;

pub use game::Custom;
pub use pile::CustomPile;

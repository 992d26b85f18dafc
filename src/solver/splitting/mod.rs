//! Games in which a move takes stones from one pile, and may leave the rest as two piles.
//!
//! | file | job |
//! |---|---|
//! | `splits.rs` | what a move may do: an octal code, or one of two named games |
//! | `search.rs`, `kernel/` | the table of nim-values, and the proof of its period |
//! | `values.rs` | reads that table, for the sums, tables and strategies of `play/` |
//! | `game.rs` | the game: its moves one by one, and the questions that the table answers |

mod game;
mod kernel;
mod search;
pub(super) mod spelling;
mod splits;
mod values;

pub use self::game::Splitting;
pub use self::splits::Splits;

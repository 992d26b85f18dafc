//! Games in which a move takes stones from one pile, and may leave the rest as two piles.
//!
//! | file | job |
//! |---|---|
//! | `splits.rs` | what a move may do: an octal code, or one of two named games |
//! | `search.rs`, `kernel/` | the table of nim-values, and the proof of its period |
//! | `values.rs` | reads that table, for the sums, tables and strategies of `theory/` |
//! | `rules.rs`, `theory.rs` | the game with its moves one by one, and the questions that the table answers |

mod kernel;
mod rules;
mod search;
#[allow(clippy::missing_errors_doc, reason = "its readers are not part of the library")]
pub mod spelling;
mod splits;
mod theory;
mod values;

pub use self::rules::Splitting;
pub use self::splits::Splits;

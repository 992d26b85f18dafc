//! Games whose rules are written as text, such as `n-k for k in 1..n//2`.
//!
//! | file | job |
//! |---|---|
//! | `source.rs`, `reading/`, `syntax.rs` | the text of a field, its reader, and the trees that it gives |
//! | `arithmetic.rs` | what the operators and functions mean |
//! | `compile.rs` | turns a tree into a program |
//! | `program.rs`, `columns.rs` | runs a program on a pile, and its plainest loops many turns at once |
//! | `play.rs` | lists a pile's legal moves |
//! | `pile.rs`, `rules.rs` | the piles, and the [`Game`](crate::solver::Game) |

mod arithmetic;
mod columns;
mod compile;
mod pile;
mod play;
mod program;
mod reading;
mod rules;
mod source;
mod syntax;

pub use pile::CustomPile;
pub use rules::Custom;

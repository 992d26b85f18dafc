//! Games whose rules are written as text, such as `n-k for k in 1..n//2`.
//!
//! | file | job |
//! |---|---|
//! | `source.rs`, `reading/`, `syntax.rs` | the text of a field, its reader, and the trees that it gives |
//! | `arithmetic.rs` | what the operators and functions mean |
//! | `compile.rs` | turns a tree into a program |
//! | `program.rs` | runs a program on a pile |
//! | `columns.rs`, `loops.rs`, `in_order.rs` | runs it 64 times at once: for the turns of a loop, or for as many piles |
//! | `places.rs` | where a search keeps the value of a pile |
//! | `play.rs` | lists a pile's legal moves |
//! | `pile.rs`, `rules.rs` | the piles, and the [`Game`](crate::solver::Game) |
//! | `proof/` | finds a pattern, and proves it for piles of every size |
//! | `theory.rs`, `schedule.rs` | which method answers each question, and how the search and a proof share its budget |
//! | `options.rs`, `euclid.rs` | a position's options from a proof, and from the rule of Euclid's game |
//! | `legal.rs` | whether a given move is legal, by any of those methods |
//! | `strategy/` | the proved rule as an answer, and the check of a user's formula |

mod arithmetic;
mod columns;
mod compile;
mod euclid;
mod in_order;
mod legal;
mod loops;
mod options;
mod pile;
mod places;
mod play;
mod program;
mod proof;
mod reading;
mod rules;
mod schedule;
mod source;
mod strategy;
mod syntax;
mod theory;

pub use legal::{FittingMove, FittingMoves};
pub use pile::CustomPile;
pub use rules::Custom;
pub use strategy::{AutomatonState, Counterexample, CustomStrategy, FormulaCheck, StartAutomaton};

//! Finds the pattern of a written game, and proves it for piles of every size.
//!
//! The pattern is an automaton that reads a pile's digits. It is guessed from a table, and used only once three things
//! are proved of all piles: none meets a fault, every game ends, and the pattern meets the definition of a value.
//!
//! | file | job | must be trusted |
//! |---|---|---|
//! | `linear/` | reads the rules as linear constraints | yes |
//! | `translator.rs` | turns those into automata | yes |
//! | `ending.rs`, `definition.rs` | the three proofs | yes |
//! | `guess/` | guesses a pattern from a table | no |
//! | `attempt.rs`, `cached.rs` | make the tables, try the guesses, and keep the result | only to ask for each proof |
//! | `proved.rs` | reads values, options and starts from a proved pattern | yes |

mod attempt;
mod cached;
mod definition;
mod ending;
mod guess;
mod linear;
mod proved;
#[cfg(test)]
mod tests;
mod translator;

pub use self::attempt::{Task, side_of_box, with_progress};
pub use self::cached::read_latest_proof;
pub use self::definition::PatternKind;
pub use self::guess::period_in;
pub use self::linear::Coverage;
pub use self::proved::{LOSES, Proof, ProvedMove};

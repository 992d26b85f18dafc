//! Answers from a game's moves alone. Nothing here knows any one game.
//!
//! | file | job |
//! |---|---|
//! | `questions.rs` | the answer to each question that a game's theory leaves open |
//! | `nim_values.rs`, `tree.rs` | the two searches: pile by pile, and over whole positions |
//! | `walk.rs`, `numbered.rs` | what those share |
//! | `solved.rs` | what a finished search can be asked |
//! | `score.rs`, `ranking.rs` | the order of options |
//! | `working.rs` | the line of best play, the plan, and distances in tables |

mod nim_values;
mod numbered;
mod questions;
mod ranking;
mod score;
mod solved;
mod tree;
mod walk;
mod working;

pub use self::questions::{losing_piles, nim_column, nim_values, outcome_column, position, solution, solve, winner};
pub use self::ranking::{ByScore, hold_option, rank, wins_and_then_the_rest};
pub use self::score::{Score, best_of};
pub use self::solved::SolvedPositions;
pub use self::working::{best_line, plan, table_of_distances};

//! Answers from a game's moves alone. Nothing here knows any one game.
//!
//! | file | job |
//! |---|---|
//! | `questions.rs` | the answer to each question that a game's theory leaves open |
//! | `by_pile.rs`, `valuation.rs`, `pile_map.rs` | the search pile by pile, for nim-values or for the scores of one pile |
//! | `fill.rs` | a quicker way for that search, where a game's piles can be solved in order |
//! | `tree.rs` | the search over whole positions |
//! | `walk.rs`, `numbered.rs` | what the search pile by pile and the tree share |
//! | `countdown.rs`, `rows.rs` | whole positions as arrays, for piles that are numbers and only ever fall |
//! | `solved.rs` | what a finished search can be asked |
//! | `score.rs`, `ranking.rs` | the order of options |
//! | `working.rs` | the line of best play, the plan, and distances in tables |

mod by_pile;
mod countdown;
mod fill;
mod numbered;
mod pile_map;
mod questions;
mod ranking;
mod rows;
mod score;
mod solved;
mod tree;
mod valuation;
mod walk;
mod working;

pub use self::countdown::{Countdown, Finish, count_down};
pub use self::fill::{ListColumns, MoveColumns};
pub use self::questions::{
    column, known_winner, losing_piles, nim_column, nim_values, outcome_column, position, solution, solve, winner,
};
pub use self::ranking::{ByScore, hold_option, rank, wins_and_then_the_rest};
pub use self::score::{Score, best_of};
pub use self::solved::SolvedPositions;
pub use self::working::{best_line, plan, table_of_distances};

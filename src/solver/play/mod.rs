//! The [`Game`] trait, and all that follows from it. Nothing here knows any one game.
//!
//! | file | job |
//! |---|---|
//! | `game.rs` | what a game must say, and what it may answer by itself |
//! | `questions.rs`, `answers.rs`, `starts.rs` | what a solver can be asked, and what it says |
//! | `by_search.rs` | those answers for a game with no theory |
//! | `nim_values.rs`, `tree.rs` | its two searches: pile by pile, and over whole positions |
//! | `walk.rs`, `numbered.rs` | what those share |
//! | `score.rs`, `ranking.rs` | the order of options |
//! | `working.rs` | the line of best play, the plan, and distances in tables |
//! | `pile_values.rs`, `sum.rs` | tables, counts and sums, for a game whose theory gives nim-values |
//! | `patterns.rs`, `strategy.rs`, `summary.rs` | the rule for winning such a game, as lists and as sentences |
//! | `repeat.rs`, `recurrence.rs`, `value_table.rs` | sequences that repeat |

mod answers;
mod by_search;
mod game;
mod nim_values;
mod numbered;
mod patterns;
mod pile_values;
mod questions;
mod ranking;
mod recurrence;
mod repeat;
mod score;
mod starts;
mod strategy;
mod sum;
mod summary;
mod tree;
mod value_table;
mod walk;
mod working;

pub use self::answers::{
    Columns, Listing, LosingPiles, PileMove, PileOption, Plan, PlanMove, Position, Ranking, Solution, Table,
};
pub use self::game::{Ending, Game, Options, SKIP_DISTANCES, Searched, Shortcut};
pub use self::patterns::{OutcomePattern, Period, Strategy};
pub use self::pile_values::{PileValues, losing_piles, nim_column, outcome_column, while_reading};
pub use self::ranking::{ByScore, hold_option, wins_and_then_the_rest};
pub use self::recurrence::{Recurrence, joint_period, shortest_pattern};
pub use self::repeat::{Folding, Repeat};
pub use self::score::{Score, best_of};
pub use self::starts::Starts;
pub use self::sum::{Sum, too_many_winning_moves};
pub use self::summary::Wording;
pub use self::value_table::ValueTable;

//! What any game needs. Nothing here knows a game: each one brings a [`Heap`], a [`Board`], or both.
//!
//! | file | job |
//! |---|---|
//! | `heap.rs`, `sum.rs` | the [`Heap`] trait, and the tables, counts and sums of piles that come from it |
//! | `strategy.rs`, `summary.rs` | the rule for winning, as lists and as sentences |
//! | `board.rs`, `tree.rs` | the [`Board`] trait, the ranked options of several piles, and the game tree |
//! | `score.rs`, `line.rs` | the order of options, and the line of best play |
//! | `cycle.rs`, `recurrence.rs`, `value_table.rs` | patterns that repeat |

mod board;
mod cycle;
mod heap;
mod line;
mod recurrence;
mod score;
mod strategy;
mod sum;
mod summary;
mod tree;
mod value_table;

pub use self::board::{Board, PileOption, Position, Ranking, SKIP_DISTANCES};
pub use self::cycle::{Cycle, Folding};
pub use self::heap::{Heap, LosingPiles, losing_piles, nim_table, outcome_table, while_reading};
pub use self::line::{Analysis, RankedMove};
pub use self::recurrence::{Recurrence, joint_period, shortest_pattern};
pub use self::score::{Score, best_of};
pub use self::strategy::{NimPattern, OutcomePattern, Strategy};
pub use self::sum::{Sum, too_many_winning_moves};
pub use self::summary::Wording;
pub use self::tree::Tree;
pub use self::value_table::{Repeat, ValueTable};

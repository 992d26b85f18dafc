//! What any game needs. Nothing here knows a game: each one brings a [`Heap`], or its own ranking of options.

mod cycle;
mod heap;
mod line;
mod score;
mod sum;

pub use self::cycle::{Cycle, Folding};
pub use self::heap::{Heap, LosingPiles, losing_piles, nim_table, outcome_table, while_reading};
pub use self::line::{Analysis, RankedMove};
pub use self::score::{Score, best_of};
pub use self::sum::{Sum, too_many_winning_moves};

//! The multiplication game.
//!
//! A position depends only on its *ratio* `t` = ceil(`n` / `p`): the move `k` makes that ceil(`t` / `k`), and the
//! game ends at `t` = 1.

mod bands;
mod distances;
mod game;
pub(super) mod spelling;
mod sweep;

pub use self::bands::Band;
pub use self::game::Multiplication;

//! The multiplication game.
//!
//! A position depends only on its *ratio* `t` = ceil(`n` / `p`): the move `k` makes that ceil(`t` / `k`), and the
//! game ends at `t` = 1.

mod bands;
mod distances;
mod rules;
#[allow(clippy::missing_errors_doc, reason = "its readers are not part of the library")]
pub mod spelling;
mod sweep;
mod theory;

pub use self::bands::Band;
pub use self::rules::Multiplication;

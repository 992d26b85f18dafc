//! Input as people write it, for the API and the command line alike. What has two readings is refused.
//!
//! `number` reads one number. `list` cuts a list into items, and `moves` gives them their meaning. `hints` has advice
//! for common first tries. `judge` reads a judge's file, and writes the judge's output.

mod fault;
mod hints;
mod judge;
mod list;
mod moves;
mod number;
mod race;
mod rule;
mod splitting;
mod times_sign;

pub use fault::{Fault, FaultKind, quote, shorten};
pub use judge::{FileGame, GameReader, Judge, JudgeOptions, ollie_or_stan, one_or_two};
pub use list::{ListSource, MOST_PILES, read_piles};
pub use moves::{MOST_MOVES, join_moves, read_moves, read_multipliers, read_neighbours};
pub use number::{MOST_DIGITS, Place, read_at_least, read_number, read_up_to};
pub use race::{DIVISION_NAMES, read_division, read_race_moves};
pub use rule::{LAST_MOVE_RULES, STONES_RULES, USUAL_STONES_RULE, read_rule, rule_name};
pub use splitting::read_splitting_game;

//! Input as people write it, for the API and the command line alike. What has two readings is refused.

mod fault;
mod judge;
mod number;
mod rule;
mod tokens;

pub use fault::{Fault, FaultKind, quote, shorten};
pub use judge::{Judge, JudgeFile, ollie_or_stan, one_or_two};
pub use number::{MOST_DIGITS, Place, looks_like_a_group, read_at_least, read_move, read_number, read_up_to};
pub use rule::{MULTIPLICATION_RULES, STONES_RULES, USUAL_STONES_RULE, read_rule, rule_name};

/// Both separate the items of a list. The second is the ordinary comma of a Chinese keyboard.
pub const COMMAS: [char; 2] = [',', '，'];

/// The most moves that one game may list.
pub const MOST_MOVES: usize = 100_000;

//! Input as people write it, for the API, the command line and `FromStr` alike. What has two readings is refused.
//!
//! `number` reads one number. `list` cuts a list into items, and `runs` reads those that are numbers, ranges and steps.
//! No game is known here: each says what else its items may be, in its own `spelling.rs`.

mod fault;
mod list;
mod number;
mod rule;
mod runs;

pub use fault::{Fault, FaultKind, quote, shorten};
pub use list::{ListItem, MOST_PILES, Shape, has_several_lists, is_dash, is_times_sign, read_list, read_piles};
pub use number::{
    COMMAS, LONGEST_SPELLING, MOST_DIGITS, Origin, digit_count, is_grouped, looks_like_a_group, one_number_or_several,
    read_at_least, read_number, read_up_to, starts_with_digit, to_ascii,
};
pub use rule::{ALL_RULES, LAST_MOVE_RULES, read_rule};
pub use runs::{MOST_MOVES, NO_END, NumberRange, pay_to_expand, read_runs, written_out};

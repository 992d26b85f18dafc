//! What each piece of work is charged to a [`Budget`](super::Budget).
//!
//! **The unit** is about one processor cycle: a third of a nanosecond on the machine of `docs/performance.md`. Work is
//! counted and not timed, so a question costs the same on every machine. The counts decide only where a question runs
//! and how a batch shares its time, so being right within a factor of three is enough.
//!
//! **To calibrate** a charge, run `cargo bench -- costs`. It asks questions that are each dominated by one kind
//! of work, and prints the nanoseconds that a unit took. Raise the charges of a row that is far above 0.33,
//! since that work would block an async thread, and lower those of a row that is far below it.

use dashu_int::UBig;

/// Touching a byte, or a word in a loop that the compiler turns into vectors.
pub const CYCLE: u64 = 1;
/// Reading a value that lies near the last one, and doing a little arithmetic with it.
pub const READ: u64 = 3;
/// A few operations with a branch among them.
pub const TEST: u64 = 10;
/// Dividing one word by another, or a few branches that are hard to predict.
pub const DIVISION: u64 = 25;
/// Finding something in a hash table or by bisection, or formatting a number.
pub const LOOKUP: u64 = 100;
/// Making and filling a small object or two.
pub const ALLOCATION: u64 = 300;
/// Starting a search, or an item of a batch.
pub const SET_UP: u64 = 1000;

/// No machine does more units than this in a nanosecond, so work beyond that rate is refused without a try.
pub const MOST_UNITS_A_NANOSECOND: u128 = 30;

/// Among games that seldom repeat, a search of less work than this is quicker to do again than to cache.
pub const LEAST_WORTH_KEEPING: u64 = 50_000;

/// One pass over `value`: adding, comparing, or multiplying or dividing by a word.
pub fn linear(value: &UBig) -> u64 {
    40 + 4 * value.as_words().len() as u64
}

/// A few passes over `value`, such as finding a pile's place in a period.
pub fn few_passes(value: &UBig) -> u64 {
    3 * linear(value)
}

/// Printing `value`, or dividing it by another long number.
pub fn quadratic(value: &UBig) -> u64 {
    linear(value) + 2 * (value.as_words().len() as u64).pow(2)
}

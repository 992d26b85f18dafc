//! The fixed limits on questions and answers. Those on numbers and moves are in `text`.

pub const MOST_PILES: usize = 10_000;
/// The most piles that one answer may list or tabulate.
pub const LARGEST_COUNT: usize = 1_000_000;
/// The most games in one batch.
pub const MOST_ITEMS: usize = 100_000;
/// The most bytes of an answer.
pub const LARGEST_ANSWER: usize = 32 << 20;

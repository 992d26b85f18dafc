//! The fixed limits on questions and answers. Those on numbers, moves and piles are in `text`.

/// The most piles that one answer may list or tabulate.
pub const MOST_LISTED_PILES: usize = 1_000_000;
/// The most ranges, options, or moves of a line that one answer may list.
pub const MOST_LISTED_MOVES: usize = 100_000;
/// The limit on fields such as `max_bands`, which list everything unless given. No answer has room for so many.
pub const LARGEST_CUT: usize = 1_000_000_000;
/// The most games in one batch.
pub const MOST_ITEMS: usize = 100_000;
/// The most bytes of an answer.
pub const LARGEST_ANSWER: usize = 32 << 20;

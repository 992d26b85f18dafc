//! What each piece of work is charged to a [`Budget`](super::Budget).
//!
//! **The unit** is about one processor cycle: a third of a nanosecond on the machine of `docs/performance.md`. Work is
//! counted and not timed, so a question costs the same on every machine. The counts decide only where a question runs
//! and how a batch shares its time, so being right within a factor of three is enough.
//!
//! **To calibrate** a charge, run `cargo bench -- costs`. It asks questions that are each dominated by a few of
//! these charges, and prints the nanoseconds that a unit took. Raise the charges of a row that is far above 0.33,
//! since that work would block an async thread, and lower those of a row that is far below it.
#![cfg_attr(not(feature = "service"), allow(dead_code, reason = "some charges are the service's"))]

use dashu_int::UBig;

/// No machine does more units than this in a nanosecond, so work beyond that rate is refused without a try.
pub const MOST_UNITS_A_NANOSECOND: u128 = 30;

// Memory.

/// Getting a byte of fresh memory.
pub const ALLOCATED_BYTE: u64 = 1;
/// The bytes of a cached search that one unit copies.
pub const COPIED_BYTES_A_UNIT: u64 = 4;
/// Among games that seldom repeat, a search of less work than this is quicker to do again than to cache.
pub const LEAST_WORTH_KEEPING: u64 = 50_000;

// Long numbers.

/// One pass over `value`: adding, comparing, or multiplying or dividing by a word.
pub fn linear(value: &UBig) -> u64 {
    40 + 4 * value.as_words().len() as u64
}

/// Printing `value`, or dividing it by another long number.
pub fn quadratic(value: &UBig) -> u64 {
    linear(value) + 2 * (value.as_words().len() as u64).pow(2)
}

// Moves.

/// Looking at one item of a game's moves: to cut, divide or hash them.
pub const MOVE_ITEM: u64 = 10;
/// Finding the next member of a family by arithmetic.
pub const COMPUTED_MEMBER: u64 = 250;
/// Taking the next prime from a running sieve.
pub const SIEVED_PRIME: u64 = 30;
/// Starting that sieve.
pub const PRIME_SIEVE_START: u64 = 1_000_000;
/// Finding the next square, cube or higher power of a prime, for each exponent.
pub const PRIME_POWER_EXPONENT: u64 = 1500;

/// Finding the first prime above `bound` by testing each number. The test is far slower above 32 bits.
pub fn tested_prime(bound: u64) -> u64 {
    let bits = u64::from(bound.max(2).ilog2()) + 1;
    if bits <= 32 { 30 * bits } else { bits.pow(3) / 3 }
}

// The sieve.

/// Setting up a search, beside its moves.
pub const SEARCH_START: u64 = 3000;
/// Sorting one move into the sieve's plan.
pub const PLANNED_MOVE: u64 = 20;
/// Sieving a tile of one plane and showing it to the period finder, beside its moves.
pub const SIEVED_TILE: u64 = 200;
/// One move marking a tile, or one cold position where those are fewer than the moves.
pub const MARKED_TILE: u64 = 14;
/// One word, where the moves below 512 are few or none, beside those moves.
pub const WORD_OF_FEW_NEAR_MOVES: u64 = 3;
/// One of a few moves below 64, in one word.
pub const SHORT_MOVE_IN_A_WORD: u64 = 10;
/// One of a few moves from 64 to 511, in one word.
pub const LONGER_MOVE_IN_A_WORD: u64 = 2;
/// Many moves below 512, in one word. A word that is found among the known ones takes a third of this.
pub const WORD_OF_MANY_NEAR_MOVES: u64 = 50;
/// A tile of one plane that is sieved by its cold positions, beside what the next two charges count.
pub const SPARSE_TILE: u64 = 1000;
/// Searching one word of the window for those cold positions.
pub const SPARSE_WINDOW_WORD: u64 = 1;
/// One new cold position marking the rest of its own tile.
pub const SPARSE_COLD_POSITION: u64 = 80;
/// Choosing the modulus by which to fold the positions into rows.
pub const MODULUS_CHOICE: u64 = 400_000;
/// Folding one byte of the window.
pub const FOLDED_BYTE: u64 = 1;
/// One move marking a tile of such a row, which is read from a slower cache.
pub const MARKED_ROW_TILE: u64 = 20;
/// Counting the cold positions of a tile, or comparing a tile of one plane with another.
pub const SCANNED_TILE: u64 = 400;
/// One position below a tiny pile, which is worked out in one word.
pub const TINY_PILE_POSITION: u64 = 4;
/// One position of a table of nim-values, beside its moves.
pub const MEX_POSITION: u64 = 40;
/// Two single moves at such a position.
pub const MEX_TWO_MOVES: u64 = 3;
/// One run of moves at such a position.
pub const MEX_RUN: u64 = 10;

// Stretches.

/// One position that is worked out by itself, beside its moves.
pub const STRETCH_POSITION: u64 = 25;
/// One move at such a position.
pub const STRETCH_MOVE: u64 = 3;
/// Finding the stretch that holds a position.
pub const STRETCH_LOOKUP: u64 = 100;
/// Reading one value of a pattern.
pub const PATTERN_VALUE: u64 = 3;
/// Trying one divisor of a period.
pub const TRIED_DIVISOR: u64 = 20;
/// Stretches may spend one unit for this many positions before they yield to the sieve.
pub const SIEVED_POSITIONS_A_UNIT: u128 = 16;

// Distances.

/// One pile of a table of distances, beside its moves.
pub const DISTANCE_PILE: u64 = 8;
/// Three single moves at such a pile.
pub const DISTANCE_THREE_MOVES: u64 = 2;
/// One run of moves at such a pile.
pub const DISTANCE_RUN: u64 = 20;
/// Ranking the moves of a lone range takes this many times a few passes over the pile.
pub const RANGE_PASSES: u64 = 16;
/// Reading one pile's distance, to rank the move that leaves it or to compare it with another.
pub const RANKED_OPTION: u64 = 8;

// Splitting.

/// One pile of the table, beside its options.
pub const SPLIT_PILE: u64 = 150;
/// One take at such a pile, beside the words of its set of values.
pub const SPLIT_TAKE: u64 = 4;
/// One split that is listed by itself.
pub const LISTED_SPLIT: u64 = 3;
/// Trying one rare part for one pile.
pub const RARE_PART: u64 = 6;
/// Trying one rare part for a run of piles, in one word of their sets.
pub const RARE_PART_RUN: u64 = 8;
/// Searching a block of splits for one value.
pub const SCANNED_SPLITS: u64 = 12;
/// Going over one pile of the table again, to choose a mask or to look for a period.
pub const REVIEWED_PILE: u64 = 10;

// Races.

/// One pile of a table or of a stretch, beside its moves.
pub const RACE_PILE: u64 = 12;
/// One multiplier, one divisor, or one run of additions or subtractions, at such a pile.
pub const RACE_MOVE: u64 = 8;
/// The moves of such a run that one unit reads.
pub const RACE_MOVES_A_UNIT: u64 = 4;
/// Starting and recording one leg of the stretches, beside its long numbers.
pub const RACE_LEG: u64 = 600;

// Any game.

/// Looking at one value of a plain table, to count it or to compare it with another.
pub const TABLE_VALUE: u64 = 2;
/// Listing one way to change a pile, beside the length of its numbers.
pub const LISTED_CHANGE: u64 = 150;
/// Looking up one position in the game tree, beside its piles.
pub const TREE_POSITION: u64 = 100;
/// One pile of such a position.
pub const TREE_PILE: u64 = 6;
/// Where the moves are all but a few: handing out one value, beside the piles that are tried for it.
pub const HANDED_VALUE: u64 = 40;

// Reading an answer from a search.

/// The value of one pile, beside the planes that it is read from.
pub const VALUE: u64 = 30;
/// Reading one plane for it.
pub const VALUE_PLANE: u64 = 2;
/// The value of one pile of a table, when a word of them is read at once.
pub const VALUE_IN_A_WORD: u64 = 15;
/// Testing whether one move wins.
pub const TESTED_MOVE: u64 = 20;
/// Testing whether one multiplier wins, by the formula.
pub const TESTED_MULTIPLIER: u64 = 100;

/// A few passes over `value`, such as finding a pile's place in a period, or one step of a sweep over products.
pub fn few_passes(value: &UBig) -> u64 {
    3 * linear(value)
}

/// Finding where one band of products ends, by dividing `n`.
pub fn band(n: &UBig) -> u64 {
    quadratic(n) / 4
}

// Reading text.

/// One byte of a judge's file.
pub const FILE_BYTE: u64 = 20;
/// One byte of a list.
pub const LIST_BYTE: u64 = 10;
/// One item of a list, beside its bytes.
pub const LIST_ITEM: u64 = 100;
/// One of the moves that steps, or a range of multipliers, stand for.
pub const EXPANDED_MOVE: u64 = 20;

/// Taking apart a number of `bytes` that is not plain digits, or is too large for a word.
pub fn spelling(bytes: usize) -> u64 {
    500 + 20 * bytes as u64
}

/// Turning this many decimal digits into a number.
pub fn decimal(digits: usize) -> u64 {
    (digits * digits / 400) as u64
}

/// Raising a number to a power that has about this many bits.
pub fn power(bits: usize) -> u64 {
    (bits * bits / 3000) as u64
}

// Reading questions and writing answers.

/// Decoding one byte of a query.
pub const QUERY_BYTE: u64 = 10;
/// Checking one byte of JSON, or cutting it into values.
pub const JSON_BYTE: u64 = 10;
/// Passing over one byte, to find how a batch starts.
pub const SKIPPED_BYTE: u64 = 1;
/// One item of a batch, beside its bytes and its search.
pub const BATCH_ITEM: u64 = 1000;
/// Writing the error that stands for an item of a batch.
pub const BATCH_REFUSAL: u64 = 3000;
/// Writing one byte of an answer.
pub const ANSWER_BYTE: u64 = 8;
/// Formatting one number of a spreadsheet's table or of a judge's output, beside its bytes.
pub const PRINTED_NUMBER: u64 = 100;
/// Compressing one byte of an answer.
pub const GZIP_BYTE: u64 = 20;

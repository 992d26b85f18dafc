//! The bit sieve, written once over plain words and compiled for each instruction set.
//!
//! The simple version: a position is *hot* if some move leads from it to a *cold* one, and cold otherwise.
//!
//! ```text
//! for each position i, upward:  cold[i] = not (cold[i − k] for some move k)
//! ```
//!
//! With one bit a position, a move `k` *marks* a whole stretch of positions as hot by ORing in the cold bits from `k`
//! positions earlier. Those bits must be final, so the stretch can be no longer than `k`. So the moves are sorted into
//! [`Tiers`] by length, and `block.rs` runs them, longest first. `bits.rs` names the lengths.
//!
//! | tier | moves from | marks at once | how | file |
//! |---|---|---|---|---|
//! | far | a strip | a strip | one load a vector, and a shift for each remainder modulo 8 | `shifts.rs` |
//! | middle | two lines, 1,024 | two lines | the same, for moves below a longer strip | `shifts.rs` |
//! | recent | a line, 512 | a line | two loads and two shifts, since the bits were only just written | `bits.rs` |
//! | near | 1 | a word | each word waits for the one before | `near/` |
//!
//! A *strip* is what fits the registers: a tile of 4,096 positions with AVX-512, and otherwise two lines.
//!
//! That reads one bit for each move at each position. Two methods read less, when there are hundreds of moves:
//!
//! - Where cold positions are fewer than moves, `sparse.rs` loops over those instead.
//! - Where cold positions crowd into a few classes modulo some number, `class_rows.rs` skips the other classes.
//!
//! A call needs nothing from earlier calls but the cold bits, so any window of them is a complete checkpoint. Tables
//! that pay only in a long search are kept in [`Scratch`], which can be dropped at any time.
//!
//! The hot code is all `#[inline(always)]`, with plain loops. Whatever is not inlined into the function for an
//! instruction set is compiled without those instructions.

mod bits;
mod block;
mod class_rows;
mod near;
mod scratch;
mod shifts;
mod sparse;
mod tiers;

pub use self::bits::{BLOCK_TILES, TILE, TILE_WORDS, Tile, set_bits};
pub use self::block::Block;
pub use self::scratch::Scratch;
pub use self::sparse::Sparse;
pub use self::tiers::Tiers;

//! The bit sieve, written once over plain words and compiled for each instruction set.
//!
//! The simple version: a position is *hot* if some move leads from it to a *cold* one, and cold otherwise.
//!
//! ```text
//! for each position i, upward:  cold[i] = not (cold[i − k] for some move k)
//! ```
//!
//! With one bit a position, a move `k` makes a stretch of positions hot by ORing in the same stretch from `k` bits
//! earlier, which [`shifts`] does for one load a vector. Those bits must be final, so the stretch can be no longer
//! than `k`. Hence the tiers:
//!
//! - **Bundled** moves are longer than a whole block of tiles. Where there are hundreds, each bundle of neighbours
//!   marks the whole block while the bits that it reads are still in the first-level cache.
//! - **Far** moves, of a tile (4,096) or more, mark a tile.
//! - **Middle** moves, of two lines (1,024) or more, mark two lines.
//! - **Recent** moves, of a line or more, mark one. They read bits that were written a moment ago, so what counts
//!   is their delay, and each is shifted by itself.
//! - **Near** moves settle one word after another: see [`near`].
//!
//! Where cold positions are fewer than moves, [`sparse`] loops over those instead.
//!
//! Nothing is remembered between calls but the cold bits, so any window of them is a complete checkpoint.

mod backend;
mod near;
mod plan;
mod shifts;
mod sparse;
mod units;

pub use self::backend::Backend;
pub use self::plan::Plan;
pub use self::shifts::set_bits;
pub use self::sparse::Sparse;
pub use self::units::{BLOCK_TILES, TILE, TILE_WORDS, Tile};

//! The lengths in which the kernel works, at one bit a position: word, line, tile and block.

/// Positions in a line: eight 64-bit words, which is one cache line and one AVX-512 vector.
pub const LINE: u64 = 512;
pub const LINE_WORDS: usize = (LINE / 64) as usize;
pub const LINE_BYTES: usize = 8 * LINE_WORDS;
pub type Line = [u64; LINE_WORDS];

/// Positions in a tile: eight lines, which is the unit in which a sequence grows.
pub const TILE: u64 = 4096;
pub const TILE_WORDS: usize = (TILE / 64) as usize;
pub const TILE_BYTES: usize = 8 * TILE_WORDS;
pub type Tile = [u64; TILE_WORDS];

/// The most tiles in a block, which is what one call of the kernel writes.
pub const BLOCK_TILES: u64 = 16;

/// A line of cold bits that is final, and the line after it, which is being settled.
pub type TwoLines = [u8; 2 * LINE_BYTES];

//! The kernel with its roles swapped, for when cold positions are fewer than moves.
//!
//! Hot is every sum of a cold position and a move. So a bitmap of the moves, shifted to each cold position, makes the
//! same marks as the cold bits shifted by each move. The more moves there are, the rarer cold positions get, and a
//! layer of nim-values is rarer still. The cold positions of the window mark a whole tile. Inside the tile, the lowest
//! unmarked position is cold, and marks the rest.

use super::bits::{
    LINE_WORDS, Shiftable, TILE, TILE_BYTES, TILE_WORDS, Tile, for_each_set_bit, set_bits, words_other_than,
};
use super::shifts::Shifts;
use crate::solver::cost;

/// With fewer moves, counting the cold positions costs more than a swap can save.
const FEWEST_MOVES: usize = 256;

/// Bytes of zeros before the bitmap. They are what a cold position marks in the part of its line below itself.
const LEAD: usize = 128;

pub struct Sparse {
    /// The moves, and 0 so that a cold position marks itself. Two tiles of zeros follow.
    bitmap: Vec<u8>,
    window_bytes: usize,
    moves: usize,
}

impl Sparse {
    /// The bytes of the bitmap, if it is worth having: scanning a window must cost less than its moves would.
    pub fn bytes_for(moves: &[u32]) -> Option<usize> {
        let words = moves[moves.len() - 1] as usize / 64 + 1;
        (moves.len() >= FEWEST_MOVES && words <= 16 * moves.len()).then_some(LEAD + 8 * words + 2 * TILE_BYTES)
    }

    pub fn new(moves: &[u32]) -> Option<Self> {
        let mut bitmap = vec![0; Self::bytes_for(moves)?];
        for &k in moves.iter().chain(&[0]) {
            bitmap[LEAD + k as usize / 8] |= 1 << (k % 8);
        }
        Some(Self { window_bytes: bitmap.len() - LEAD - 2 * TILE_BYTES, bitmap, moves: moves.len() })
    }

    pub fn bytes(&self) -> usize {
        self.bitmap.len()
    }

    /// The work for a tile: of each layer, and of all layers together, since a position is cold in only one.
    pub fn work_per_tile(&self) -> (u64, u64) {
        let window = 8 * self.window_bytes as u64;
        let each = cost::SET_UP + cost::CYCLE * window / 64;
        (each, cost::TEST * window + cost::LOOKUP * TILE)
    }

    /// Writes the tiles of a block for as long as cold positions stay rare, and returns how many that is.
    ///
    /// `cold` is only room in which to list the cold positions.
    #[inline(always)]
    pub fn sieve<const STRIP: usize>(&self, cold: &mut Shifts, plane: &mut [u8], at: usize, hot: &mut [Tile]) -> usize {
        let origin = at.saturating_sub(self.window_bytes);
        let mut count = 0;
        for word in plane[origin..at].as_chunks().0 {
            count += u64::from_le_bytes(*word).count_ones() as usize;
        }
        // Near the point where both methods cost the same, listing the cold positions is not worth it.
        if count * 9 / 8 > self.moves {
            return 0;
        }
        cold.clear();
        for_each_set_bit(&plane[origin..at], |bit| cold.push(bit / 8, bit % 8));
        let mut carry = cold.within(0..usize::MAX).carry(&self.bitmap, LEAD + at - origin);
        for (done, hot) in hot.iter_mut().enumerate() {
            let start = at - origin + done * TILE_BYTES;
            let in_reach = cold.within(start.saturating_sub(self.window_bytes)..usize::MAX);
            if in_reach.count() > self.moves {
                return done;
            }
            in_reach.mark::<STRIP>(&self.bitmap, LEAD + start, &mut carry, hot);
            let written = &mut plane[origin + start..][..TILE_BYTES];
            written.fill(0);
            for index in set_bits(words_other_than(u64::MAX, hot)) {
                while hot[index] != u64::MAX {
                    let position = 64 * index + hot[index].trailing_ones() as usize;
                    let byte = position / 8;
                    let bits = position % 8;
                    written[byte] |= 1 << bits;
                    cold.push(start + byte, bits);
                    carry |= u64::from(self.bitmap[LEAD + TILE_BYTES - 1 - byte]) >> (8 - bits);
                    for line in index / LINE_WORDS..TILE_WORDS / LINE_WORDS {
                        let from = LEAD + 8 * LINE_WORDS * line - byte;
                        Shiftable::load(&self.bitmap, from).mark(bits, &mut hot.as_chunks_mut().0[line]);
                    }
                }
            }
        }
        hot.len()
    }
}

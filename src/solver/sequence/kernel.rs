//! The bit sieve, written once over plain words and compiled for each instruction set.
//!
//! The simple version: a position is *hot* if some move leads from it to a *cold* one, and cold otherwise.
//!
//! ```text
//! for each position i, upward:  cold[i] = not (cold[i − k] for some move k)
//! ```
//!
//! With one bit a position, a move `k` makes a stretch of positions hot by ORing in the same stretch from `k` bits
//! earlier, which [`Shifts`] does for one load a vector. Those bits must be final, so the stretch can be no longer
//! than `k`. Hence the tiers:
//!
//! - **Far** moves, of a tile (4,096) or more, mark a whole tile.
//! - **Middle** moves, of two lines (1,024) or more, mark two lines.
//! - **Recent** moves, of a line or more, mark one. They read bits that were written a moment ago, so what counts
//!   is their delay: each is shifted by itself, from two loads a byte apart.
//! - **Near** moves settle one word after another: see [`near`](super::near).
//!
//! With hundreds of far moves nothing else matters, and there are two ways to spend less on them:
//!
//! - **Swap the roles.** Hot is every sum of a cold position and a move, so a bitmap of the moves, shifted to each
//!   cold position, gives the same marks. The more moves, the rarer cold positions are. Each call counts both, and
//!   loops over the fewer.
//! - **Stay in the cache.** Moves longer than a whole block go in bundles of neighbours. A bundle marks every tile
//!   of the block while the bits that it reads are still in the first-level cache.
//!
//! Nothing is remembered between calls but the cold bits, so any window of them is a complete checkpoint.

use std::hint::black_box;

use super::TILE;
use super::near::Near;
use super::shifts::{Shifts, word};
use super::tape::BLOCK_TILES;

pub const TILE_WORDS: usize = (TILE / 64) as usize;
const TILE_BYTES: usize = 8 * TILE_WORDS;
const LINE: u64 = 512;
pub const LINE_WORDS: usize = (LINE / 64) as usize;

/// Below this many far moves, neither swapping nor bundling pays.
const MANY: usize = 256;
const BUNDLE: usize = 48;

pub type Tile = [u64; TILE_WORDS];
pub type Line = [u64; LINE_WORDS];

/// A move set, sorted into tiers.
pub struct Plan {
    near: Near,
    recent: Vec<u32>,
    middle: Shifts,
    far: Shifts,
    /// The far moves that `far` leaves out.
    bundles: Vec<Shifts>,
    /// All far moves, and then two tiles of zeros. Empty if scanning a window would cost more than a swap saves.
    bitmap: Vec<u8>,
    far_count: usize,
}

impl Plan {
    pub fn new(moves: &[u32]) -> Self {
        let below = |bound: u64| moves.partition_point(|&k| u64::from(k) < bound);
        let [line, pair, tile, block] = [LINE, 2 * LINE, TILE, BLOCK_TILES * TILE].map(below);
        let unbundled = if moves.len() - block < MANY { moves.len() } else { block };
        let (far_count, mut bitmap) = (moves.len() - tile, vec![0; Self::bitmap_bytes(moves)]);
        if !bitmap.is_empty() {
            moves[tile..].iter().for_each(|k| bitmap[*k as usize / 8] |= 1 << (k % 8));
        }
        Self {
            near: Near::new(&moves[..line]),
            recent: moves[line..pair].to_vec(),
            middle: Shifts::new(&moves[pair..tile]),
            far: Shifts::new(&moves[tile..unbundled]),
            bundles: moves[unbundled..].chunks(BUNDLE).map(Shifts::new).collect(),
            bitmap,
            far_count,
        }
    }

    /// The one part of a plan that can be much larger than its moves.
    pub fn bitmap_bytes(moves: &[u32]) -> usize {
        let far_count = moves.len() - moves.partition_point(|&k| u64::from(k) < TILE);
        let words = (moves[moves.len() - 1] as usize).div_ceil(64);
        if far_count >= MANY && words <= 16 * far_count { 8 * words + 2 * TILE_BYTES } else { 0 }
    }

    pub fn work_per_tile(&self) -> u64 {
        let vectors = self.far_count + self.middle.count() + 2 * self.recent.len();
        (14 * vectors + TILE_WORDS * self.near.work_per_word()) as u64
    }

    pub fn bytes(&self) -> usize {
        let shifts = self.bundles.iter().chain([&self.middle, &self.far]).map(Shifts::bytes).sum::<usize>();
        shifts + size_of_val(&self.recent[..]) + self.near.bytes() + self.bitmap.len()
    }

    /// The cold positions in the window before the byte `at`, if they are fewer than the far moves, and the index of
    /// the byte that they count from.
    #[inline(always)]
    fn rare_cold(&self, plane: &[u8], at: usize) -> Option<(Shifts, usize)> {
        let origin = at.saturating_sub(self.bitmap.len().checked_sub(2 * TILE_BYTES)? + 8);
        let window = &plane[origin..at];
        let count: u32 = window.as_chunks().0.iter().map(|word| u64::from_le_bytes(*word).count_ones()).sum();
        (count as usize * 5 / 4 < self.far_count).then(|| {
            let mut cold = Shifts::with_capacity(self.far_count);
            cold.push_set_bits(window, 0);
            (cold, origin)
        })
    }
}

/// Writes the cold bits of `taken.len()` tiles into `plane`, from the byte `at`, which holds `position`.
///
/// Positions set in `taken` cannot be cold, and the new cold ones are added to it: that makes layers of nim-values.
/// `STRIP` is the number of words to sum at once, in the instruction set's vector registers.
#[inline(always)]
pub fn sieve<const STRIP: usize>(plan: &Plan, plane: &mut [u8], at: usize, position: u64, taken: &mut [Tile]) {
    let mut hot = [[0; TILE_WORDS]; BLOCK_TILES as usize];
    let hot = &mut hot[..taken.len()];
    hot.copy_from_slice(taken);
    // The moves that fit some position before this many tiles are done, in bytes.
    let fitting = |tiles: usize| 0..(position / 8) as usize + tiles * TILE_BYTES;

    let mut swapped = plan.rare_cold(plane, at);
    for bundle in plan.bundles.iter().filter(|_| swapped.is_none()) {
        let mut carry = bundle.within(fitting(0)).carry(plane, at);
        for (index, hot) in hot.iter_mut().enumerate() {
            bundle.within(fitting(index + 1)).mark::<STRIP>(plane, at + index * TILE_BYTES, &mut carry, hot);
        }
    }
    let mut far_carry = match &swapped {
        Some((cold, origin)) => cold.within(0..usize::MAX).carry(&plan.bitmap, at - origin),
        None => plan.far.within(fitting(0)).carry(plane, at),
    };
    let middle = plan.middle.within(0..TILE_BYTES);
    let mut middle_carry = middle.carry(plane, at);
    let mut pending = plan.near.resume(&plane[..at]);

    for (index, (hot, taken)) in hot.iter_mut().zip(taken).enumerate() {
        let start = at + index * TILE_BYTES;
        if let Some((cold, origin)) = &swapped {
            let oldest = (start - origin + TILE_BYTES).saturating_sub(plan.bitmap.len());
            cold.within(oldest..usize::MAX).mark::<STRIP>(&plan.bitmap, start - origin, &mut far_carry, hot);
        } else {
            plan.far.within(fitting(index + 1)).mark::<STRIP>(plane, start, &mut far_carry, hot);
        }
        let mut at = start;
        for pair in hot.as_chunks_mut::<{ 2 * LINE_WORDS }>().0 {
            middle.mark::<{ 2 * LINE_WORDS }>(plane, at, &mut middle_carry, pair);
            for line in pair.as_chunks_mut().0 {
                mark_recent(&plan.recent, plane, at, line);
                // Seeing the words read one by one, the optimiser would break up the vectors that make them.
                let line = black_box(line);
                let two_lines = plane[at - size_of::<Line>()..].first_chunk_mut().expect("the tape has room");
                plan.near.settle(&mut pending, line, two_lines);
                at += size_of::<Line>();
            }
        }
        let written = &plane[start..start + TILE_BYTES];
        taken.iter_mut().enumerate().for_each(|(index, taken)| *taken |= word(written, 8 * index));
        if let Some((cold, origin)) = &mut swapped {
            cold.push_set_bits(written, start - *origin);
        }
    }
}

#[inline(always)]
fn mark_recent(moves: &[u32], plane: &[u8], at: usize, hot: &mut Line) {
    let mut marks = *hot;
    for &k in moves {
        let (source, bits) = (&plane[at - k as usize / 8 - 1..][..=size_of::<Line>()], k % 8);
        for (index, marks) in marks.iter_mut().enumerate() {
            *marks |= word(source, 8 * index + 1) << bits | word(source, 8 * index) >> (8 - bits);
        }
    }
    *hot = marks;
}

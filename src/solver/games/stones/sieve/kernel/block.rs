//! Runs the tiers over one block, from the longest moves to the shortest.

use std::hint::black_box;

use super::bits::{LINE_BYTES, LINE_WORDS, Shiftable, TILE, TILE_BYTES, TILE_WORDS, Tile};
use super::scratch::Scratch;
use super::tiers::Tiers;
use crate::solver::backend::{Backend, Instructions};

/// The tiles that one call writes: as many as `hot` has, which is at most [`BLOCK_TILES`](super::BLOCK_TILES).
pub struct Block<'a> {
    /// The cold bits. Below `at` it has a window of them and a line more, or two tiles of zeros before position 0.
    pub plane: &'a mut [u8],
    /// The byte of `plane` at which the block starts.
    pub at: usize,
    /// The position at which the block starts, which is a whole number of tiles.
    pub position: u64,
    /// Positions that cannot be cold, which is what makes layers of nim-values. The marks are added to it.
    pub hot: &'a mut [Tile],
}

impl Backend {
    /// Writes the cold bits of `block`.
    #[allow(unsafe_code, reason = "a function built for an instruction set may only run where that set exists")]
    pub(crate) fn sieve(self, tiers: &Tiers, scratch: &mut Scratch, block: Block) {
        match self.0 {
            Instructions::Portable => sieve::<16>(tiers, scratch, block),
            // SAFETY: only `Backend::available` makes this variant, after detecting each feature that the function
            // enables.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { sieve_avx2(tiers, scratch, block) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { sieve_avx512(tiers, scratch, block) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn sieve_avx2(tiers: &Tiers, scratch: &mut Scratch, block: Block) {
    sieve::<16>(tiers, scratch, block);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx2,bmi1,bmi2,popcnt")]
fn sieve_avx512(tiers: &Tiers, scratch: &mut Scratch, block: Block) {
    sieve::<64>(tiers, scratch, block);
}

/// `STRIP` is how many words fit the instruction set's registers, to be summed at once. The far moves must be
/// at least that long.
#[inline(always)]
fn sieve<const STRIP: usize>(tiers: &Tiers, scratch: &mut Scratch, block: Block) {
    let Block { plane, at, position, hot } = block;
    let mut done = match &tiers.sparse {
        Some(sparse) if scratch.class_rows.is_none() => {
            sparse.sieve::<STRIP>(&mut scratch.cold_positions, plane, at, hot)
        }
        _ => 0,
    };
    while done < hot.len() {
        let at = at + done * TILE_BYTES;
        let position = position + done as u64 * TILE;
        let hot = &mut hot[done..];
        let mut tile_count = hot.len();
        let mut limit = u64::MAX;
        if let Some(class_rows) = &mut scratch.class_rows {
            match class_rows.mark::<STRIP>(&plane[..at], position, hot) {
                Some(marked) => {
                    tile_count = marked;
                    limit = class_rows.shortest_move();
                }
                None => scratch.class_rows = None,
            }
        }
        run_tiers::<STRIP>(tiers, scratch, limit, Block { plane, at, position, hot: &mut hot[..tile_count] });
        done += tile_count;
    }
}

/// Moves of `limit` or more have marked the block already.
#[inline(always)]
fn run_tiers<const STRIP: usize>(tiers: &Tiers, scratch: &mut Scratch, limit: u64, block: Block) {
    let Block { plane, mut at, position, hot } = block;
    // The lengths, in bytes, of the moves that fit some position before this many tiles are done.
    let fitting = |done: usize| 0..((position + done as u64 * TILE).min(limit) / 8).min(u32::MAX.into()) as usize;
    let mut far = tiers.far.within(fitting(0));
    let mut far_carry = far.carry(plane, at);
    let more_far_moves_come = far.count() < tiers.far.within(fitting(hot.len())).count();

    // The tape has zeros below position 0 for the shorter moves, so those need not fit.
    let middle = tiers.middle.within(0..usize::MAX);
    let mut middle_carry = middle.carry(plane, at);
    let mut pending = tiers.near.resume(&plane[..at]);
    for (tile, hot) in hot.iter_mut().enumerate() {
        if more_far_moves_come {
            far = tiers.far.within(fitting(tile + 1));
        }
        for index in (0..TILE_WORDS).step_by(2 * LINE_WORDS) {
            if index % STRIP == 0 {
                far.mark::<STRIP>(plane, at, &mut far_carry, &mut hot[index..index + STRIP]);
            }
            let two_lines = &mut hot[index..index + 2 * LINE_WORDS];
            middle.mark::<{ 2 * LINE_WORDS }>(plane, at, &mut middle_carry, two_lines);
            for line in two_lines.as_chunks_mut::<LINE_WORDS>().0 {
                let mut marks = *line;
                for &k in &tiers.recent {
                    Shiftable::load(plane, at - k as usize / 8).mark(k as usize % 8, &mut marks);
                }
                *line = marks;
                // Seeing the words read one by one, the optimiser would break up the vectors that make them.
                let line = black_box(line);
                let lines = plane[at - LINE_BYTES..].first_chunk_mut().expect("the plane has room for the block");
                tiers.near.settle(scratch.known.as_mut(), &mut pending, line, lines);
                at += LINE_BYTES;
            }
        }
    }
}

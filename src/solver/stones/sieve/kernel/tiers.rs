//! Runs the tiers over one block, from the longest moves to the shortest.

use std::hint::black_box;

use super::bits::{LINE_BYTES, LINE_WORDS, Shiftable, TILE, TILE_BYTES, TILE_WORDS, Tile};
use super::plan::Plan;
use super::shortcuts::Shortcuts;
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
    pub(crate) fn sieve(self, plan: &Plan, shortcuts: &mut Shortcuts, block: Block) {
        match self.0 {
            Instructions::Portable => sieve::<16>(plan, shortcuts, block),
            // SAFETY: only `Backend::available` makes this variant, after detecting each feature that the function
            // enables.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { sieve_avx2(plan, shortcuts, block) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { sieve_avx512(plan, shortcuts, block) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn sieve_avx2(plan: &Plan, shortcuts: &mut Shortcuts, block: Block) {
    sieve::<16>(plan, shortcuts, block);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx2,bmi1,bmi2,popcnt")]
fn sieve_avx512(plan: &Plan, shortcuts: &mut Shortcuts, block: Block) {
    sieve::<64>(plan, shortcuts, block);
}

/// `STRIP` is how many words fit the instruction set's registers, to be summed at once. The plan's far moves must be
/// at least that long.
#[inline(always)]
fn sieve<const STRIP: usize>(plan: &Plan, shortcuts: &mut Shortcuts, block: Block) {
    let Block { plane, at, position, hot } = block;
    let mut done = match &plan.sparse {
        Some(sparse) if shortcuts.folded.is_none() => {
            sparse.sieve::<STRIP>(&mut shortcuts.cold_positions, plane, at, hot)
        }
        _ => 0,
    };
    while done < hot.len() {
        let (at, position, hot) = (at + done * TILE_BYTES, position + done as u64 * TILE, &mut hot[done..]);
        let (mut tiles, mut limit) = (hot.len(), u64::MAX);
        if let Some(folded) = &mut shortcuts.folded {
            match folded.mark::<STRIP>(&plane[..at], position, hot) {
                Some(marked) => (tiles, limit) = (marked, folded.shortest_move()),
                None => shortcuts.folded = None,
            }
        }
        run_tiers::<STRIP>(plan, shortcuts, limit, Block { plane, at, position, hot: &mut hot[..tiles] });
        done += tiles;
    }
}

/// Moves of `limit` or more have marked the block already.
#[inline(always)]
fn run_tiers<const STRIP: usize>(plan: &Plan, shortcuts: &mut Shortcuts, limit: u64, block: Block) {
    let Block { plane, mut at, position, hot } = block;
    // The lengths, in bytes, of the moves that fit some position before this many tiles are done.
    let fitting = |tiles: usize| 0..((position + tiles as u64 * TILE).min(limit) / 8).min(u32::MAX.into()) as usize;
    let mut far = plan.far.within(fitting(0));
    let mut far_carry = far.carry(plane, at);
    let more_far_moves_come = far.count() < plan.far.within(fitting(hot.len())).count();

    // The tape has zeros below position 0 for the shorter moves, so those need not fit.
    let middle = plan.middle.within(0..usize::MAX);
    let (mut middle_carry, mut pending) = (middle.carry(plane, at), plan.near.resume(&plane[..at]));
    for (tile, hot) in hot.iter_mut().enumerate() {
        if more_far_moves_come {
            far = plan.far.within(fitting(tile + 1));
        }
        for index in (0..TILE_WORDS).step_by(2 * LINE_WORDS) {
            if index % STRIP == 0 {
                far.mark::<STRIP>(plane, at, &mut far_carry, &mut hot[index..index + STRIP]);
            }
            let two_lines = &mut hot[index..index + 2 * LINE_WORDS];
            middle.mark::<{ 2 * LINE_WORDS }>(plane, at, &mut middle_carry, two_lines);
            for line in two_lines.as_chunks_mut::<LINE_WORDS>().0 {
                let mut marks = *line;
                for &k in &plan.recent {
                    Shiftable::load(plane, at - k as usize / 8).mark(k as usize % 8, &mut marks);
                }
                *line = marks;
                // Seeing the words read one by one, the optimiser would break up the vectors that make them.
                let line = black_box(line);
                let lines = plane[at - LINE_BYTES..].first_chunk_mut().expect("the plane has room for the block");
                plan.near.settle(shortcuts.known.as_mut(), &mut pending, line, lines);
                at += LINE_BYTES;
            }
        }
    }
}

//! Runs the tiers over one block, from the longest moves to the shortest.

use std::hint::black_box;

use super::bits::Shiftable;
use super::copies::Marking;
use super::plan::Plan;
use super::shortcuts::Shortcuts;
use super::units::{LINE_BYTES, LINE_WORDS, TILE, TILE_BYTES, Tile};
use super::vector::Vector;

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

/// Writes the cold bits of `block`. `STRIP` is how many words fit the instruction set's registers, to be summed at
/// once.
#[inline(always)]
pub fn sieve<V: Vector, const STRIP: usize>(plan: &Plan, shortcuts: &mut Shortcuts, block: Block) {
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
        run_tiers::<V, STRIP>(plan, shortcuts, limit, Block { plane, at, position, hot: &mut hot[..tiles] });
        done += tiles;
    }
}

/// Moves of `limit` or more have marked the block already.
#[inline(always)]
fn run_tiers<V: Vector, const STRIP: usize>(plan: &Plan, shortcuts: &mut Shortcuts, limit: u64, block: Block) {
    let Block { plane, mut at, position, hot } = block;
    // The lengths, in bytes, of the moves that fit some position before this many tiles are done.
    let fitting = |tiles: usize| 0..((position + tiles as u64 * TILE).min(limit) / 8).min(u32::MAX.into()) as usize;
    for bundle in &plan.bundles {
        if bundle.within(fitting(hot.len())).count() == 0 {
            break;
        }
        let mut carry = bundle.within(fitting(0)).carry(plane, at);
        for (tile, hot) in hot.iter_mut().enumerate() {
            bundle.within(fitting(tile + 1)).mark::<STRIP>(plane, at + tile * TILE_BYTES, &mut carry, hot);
        }
    }

    let mut far = plan.far.within(fitting(0));
    let mut far_carry = far.carry(plane, at);
    let more_far_moves_come = far.count() < plan.far.within(fitting(hot.len())).count();

    let mut copies = shortcuts.copies.as_deref_mut();
    let (mut all_recent, mut recent, mut middle_marks) = (&plan.by_line[..], &[][..], [0; LINE_WORDS]);
    if let Some(copies) = &mut copies {
        copies.start_block(plane, at);
        (all_recent, middle_marks) = (&all_recent[..plan.recent_count], Marking::<V>::new(Some(copies), 0).finish());
    }

    let mut known = shortcuts.known.as_mut();
    let mut pending = plan.near.resume::<V>(&plane[..at]);
    let mut lines_done = 0;
    for (tile, hot) in hot.iter_mut().enumerate() {
        if more_far_moves_come {
            far = plan.far.within(fitting(tile + 1));
        }
        if recent.len() < all_recent.len() {
            recent = &all_recent[..all_recent.partition_point(|&k| fitting(tile + 1).contains(&(k as usize / 8)))];
        }
        far.mark::<STRIP>(plane, at, &mut far_carry, hot);
        for line in hot.as_chunks_mut::<LINE_WORDS>().0 {
            let mut marks = *line;
            for index in 0..LINE_WORDS {
                marks[index] |= middle_marks[index];
            }
            for &k in recent {
                Shiftable::load(plane, at - k as usize / 8).mark(k as usize % 8, &mut marks);
            }
            *line = marks;
            // Seeing the words read one by one, the optimiser would break up the vectors that make them.
            let line = black_box(line);

            // While this line is settled, the middle moves mark the next one, from the lines before this one.
            if let Some(copies) = &mut copies
                && lines_done > 0
            {
                copies.push(lines_done - 1, plane, at - LINE_BYTES);
            }
            let mut middle = Marking::<V>::new(copies.as_deref(), lines_done + 1);
            let lines = plane[at - LINE_BYTES..].first_chunk_mut().expect("the plane has room for the block");
            plan.near.settle(known.as_deref_mut(), &mut pending, line, lines, &mut middle);
            middle_marks = middle.finish();
            (at, lines_done) = (at + LINE_BYTES, lines_done + 1);
        }
    }
}

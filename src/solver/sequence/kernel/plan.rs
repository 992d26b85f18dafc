//! Sorts the moves into tiers, and runs the tiers in order.

use std::hint::black_box;

use super::near::Near;
use super::shifts::{Shifts, mark_once};
use super::sparse::Sparse;
use super::units::{BLOCK_TILES, LINE, LINE_WORDS, Line, TILE, TILE_BYTES, TILE_WORDS, Tile};

const FEWEST_BUNDLED: usize = 256;
const BUNDLE: usize = 48;

/// What the watch and the bookkeeping add to a tile of one plane.
const TILE_OVERHEAD: u64 = 200;

/// A move set, sorted into tiers.
pub struct Plan {
    near: Near,
    recent: Vec<u32>,
    middle: Shifts,
    far: Shifts,
    bundles: Vec<Shifts>,
    sparse: Option<Sparse>,
    dense_work: u64,
}

impl Plan {
    pub fn new(moves: &[u32]) -> Self {
        let below = |bound: u64| moves.partition_point(|&k| u64::from(k) < bound);
        let [line, pair, tile, block] = [LINE, 2 * LINE, TILE, BLOCK_TILES * TILE].map(below);
        let unbundled = if moves.len() - block < FEWEST_BUNDLED { moves.len() } else { block };
        let near = Near::new(&moves[..line]);
        Self {
            dense_work: (14 * (moves.len() - line) + TILE_WORDS * near.work_per_word()) as u64 + TILE_OVERHEAD,
            near,
            recent: moves[line..pair].to_vec(),
            middle: Shifts::new(&moves[pair..tile]),
            far: Shifts::new(&moves[tile..unbundled]),
            bundles: moves[unbundled..].chunks(BUNDLE).map(Shifts::new).collect(),
            sparse: Sparse::new(moves),
        }
    }

    /// The work for a tile of each of this many layers.
    pub fn work_per_tile(&self, layers: usize) -> u64 {
        let sparse = self.sparse.as_ref().map(Sparse::work_per_tile);
        sparse.map_or(u64::MAX, |(each, shared)| each + shared / layers.max(1) as u64).min(self.dense_work)
    }

    /// How many layers of a tile this much work pays for.
    pub fn layers_for(&self, work: u64) -> usize {
        let sparse = self.sparse.as_ref().map(Sparse::work_per_tile);
        sparse.map_or(0, |(each, shared)| work.saturating_sub(shared) / each).max(work / self.dense_work) as usize
    }

    pub fn bytes(&self) -> usize {
        let shifts = self.bundles.iter().chain([&self.middle, &self.far]).map(Shifts::bytes).sum::<usize>();
        shifts + size_of_val(&self.recent[..]) + self.near.bytes() + self.sparse.as_ref().map_or(0, Sparse::bytes)
    }
}

/// Writes the cold bits of `hot.len()` tiles into `plane`, from the byte `at`, which holds `position`.
///
/// Positions set in `hot` cannot be cold, which is what makes layers of nim-values. It is used up as scratch.
/// `STRIP` is the number of words to sum at once, in the instruction set's vector registers.
#[inline(always)]
pub fn sieve<const STRIP: usize>(plan: &Plan, plane: &mut [u8], at: usize, position: u64, hot: &mut [Tile]) {
    let done = if let Some(sparse) = &plan.sparse { sparse.sieve::<STRIP>(plane, at, hot) } else { 0 };
    if done < hot.len() {
        by_moves::<STRIP>(plan, plane, at + done * TILE_BYTES, position + done as u64 * TILE, &mut hot[done..]);
    }
}

#[inline(always)]
fn by_moves<const STRIP: usize>(plan: &Plan, plane: &mut [u8], mut at: usize, position: u64, hot: &mut [Tile]) {
    // The moves that fit some position before this many tiles are done, in bytes.
    let fitting =
        |tiles: usize| 0..usize::try_from(position / 8).unwrap_or(usize::MAX).saturating_add(tiles * TILE_BYTES);
    for bundle in &plan.bundles {
        let mut carry = bundle.within(fitting(0)).carry(plane, at);
        for (index, hot) in hot.iter_mut().enumerate() {
            bundle.within(fitting(index + 1)).mark::<STRIP>(plane, at + index * TILE_BYTES, &mut carry, hot);
        }
    }
    let (mut far, middle) = (plan.far.within(fitting(0)), plan.middle.within(0..TILE_BYTES));
    let (mut far_carry, mut middle_carry) = (far.carry(plane, at), middle.carry(plane, at));
    let all_fit = far.count() == plan.far.within(0..usize::MAX).count();
    let mut pending = plan.near.resume(&plane[..at]);
    for (index, hot) in hot.iter_mut().enumerate() {
        if !all_fit {
            far = plan.far.within(fitting(index + 1));
        }
        far.mark::<STRIP>(plane, at, &mut far_carry, hot);
        for pair in hot.as_chunks_mut::<{ 2 * LINE_WORDS }>().0 {
            middle.mark::<{ 2 * LINE_WORDS }>(plane, at, &mut middle_carry, pair);
            for line in pair.as_chunks_mut().0 {
                let mut marks = *line;
                for &k in &plan.recent {
                    mark_once(plane, at - k as usize / 8, k as usize % 8, &mut marks);
                }
                *line = marks;
                // Seeing the words read one by one, the optimiser would break up the vectors that make them.
                let line = black_box(line);
                let two_lines = plane[at - size_of::<Line>()..].first_chunk_mut().expect("the tape has room");
                plan.near.settle(&mut pending, line, two_lines);
                at += size_of::<Line>();
            }
        }
    }
}

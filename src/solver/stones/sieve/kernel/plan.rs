//! Sorts the moves into the tiers that the kernel's header lists.

use super::copies::MIDDLE_LIMIT;
use super::near::Near;
use super::shifts::Shifts;
use super::sparse::Sparse;
use super::units::{BLOCK_TILES, LINE, TILE, TILE_WORDS};
use crate::solver::cost;

/// With fewer middle moves below a tile, they count as recent, since making the copies would cost more than it saves.
const FEWEST_MIDDLE: usize = 6;

/// Beyond this many, middle moves no longer hide behind the near moves, so those of a tile or more count as far.
const MOST_MIDDLE: usize = 64;

/// With fewer moves of a block or more, they count as far.
const FEWEST_BUNDLED: usize = 256;

/// How many neighbouring moves mark a whole block together, so that what they read stays in the first-level cache.
const BUNDLE: usize = 48;

/// A move set, sorted into tiers.
pub struct Plan {
    pub(super) near: Near,
    /// The recent moves and then the middle ones. A search with no copies treats them all as recent.
    pub(super) by_line: Vec<u32>,
    pub(super) recent_count: usize,
    pub(super) far: Shifts,
    pub(super) bundles: Vec<Shifts>,
    pub(super) sparse: Option<Sparse>,
    /// The work for a tile of one plane, when it goes through the tiers.
    pub(super) tiered_work: u64,
    bytes: usize,
}

impl Plan {
    /// There must be some moves, and they must be ascending.
    pub fn new(moves: &[u32]) -> Self {
        let below = |bound: u64| moves.partition_point(|&k| u64::from(k) < bound);
        let [line, two_lines, tile, block] = [LINE, 2 * LINE, TILE, BLOCK_TILES * TILE].map(below);
        let middle = if tile - two_lines < FEWEST_MIDDLE {
            tile..tile
        } else {
            two_lines..below(MIDDLE_LIMIT as u64).min(two_lines + MOST_MIDDLE).max(tile)
        };
        let bundled = if moves.len() - block < FEWEST_BUNDLED { moves.len() } else { block };

        let (near, by_line) = (Near::new(&moves[..line]), moves[line..middle.end].to_vec());
        let (far, sparse) = (Shifts::new(&moves[middle.end..bundled]), Sparse::new(moves));
        let bundles = Vec::from_iter(moves[bundled..].chunks(BUNDLE).map(Shifts::new));
        let marking = cost::TEST * (moves.len() - line) as u64;
        Self {
            tiered_work: cost::ALLOCATION + marking + TILE_WORDS as u64 * near.work_per_word(),
            bytes: near.bytes()
                + size_of_val(&by_line[..])
                + size_of_val(&bundles[..])
                + bundles.iter().chain([&far]).map(Shifts::bytes).sum::<usize>()
                + sparse.as_ref().map_or(0, Sparse::bytes),
            recent_count: middle.start - line,
            near,
            by_line,
            far,
            bundles,
            sparse,
        }
    }

    /// The work for a tile of each of this many layers.
    pub fn work_per_tile(&self, layers: usize) -> u64 {
        let sparse = self.sparse.as_ref().map(Sparse::work_per_tile);
        sparse.map_or(u64::MAX, |(each, shared)| each + shared / layers.max(1) as u64).min(self.tiered_work)
    }

    /// How many layers of a tile this much work pays for.
    pub fn layers_for(&self, work: u64) -> usize {
        let sparse = self.sparse.as_ref().map(Sparse::work_per_tile);
        sparse.map_or(0, |(each, shared)| work.saturating_sub(shared) / each).max(work / self.tiered_work) as usize
    }

    /// Whether the near moves are many, and so much of the work that it is worth looking up their words.
    pub(super) fn wants_known_pairs(&self) -> bool {
        matches!(self.near, Near::Many(_)) && self.tiered_work <= 3 * TILE_WORDS as u64 * self.near.work_per_word()
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }
}

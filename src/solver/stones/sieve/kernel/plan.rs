//! Sorts the moves into the tiers that the kernel's header lists.

use super::bits::{LINE, TILE, TILE_WORDS};
use super::near::Near;
use super::shifts::Shifts;
use super::sparse::Sparse;
use crate::solver::backend::{Backend, Instructions};
use crate::solver::cost;

/// A move set, sorted into tiers.
pub struct Plan {
    pub(super) near: Near,
    pub(super) recent: Vec<u32>,
    pub(super) middle: Shifts,
    pub(super) far: Shifts,
    pub(super) sparse: Option<Sparse>,
    /// The work for a tile of one plane, when it goes through the tiers.
    pub(super) tiered_work: u64,
}

impl Plan {
    /// There must be some moves, and they must be ascending.
    pub fn new(moves: &[u32], backend: Backend) -> Self {
        let strip = match backend.0 {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => TILE,
            _ => 2 * LINE,
        };
        let [line, two_lines, far] =
            [LINE, 2 * LINE, strip].map(|bound| moves.partition_point(|&k| u64::from(k) < bound));
        let (near, marking) = (Near::new(&moves[..line]), cost::TEST * (moves.len() - line) as u64);
        Self {
            tiered_work: cost::ALLOCATION + marking + TILE_WORDS as u64 * near.work_per_word(),
            near,
            recent: moves[line..two_lines].to_vec(),
            middle: Shifts::new(&moves[two_lines..far]),
            far: Shifts::new(&moves[far..]),
            sparse: Sparse::new(moves),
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
        self.near.bytes()
            + size_of_val(&self.recent[..])
            + self.middle.bytes()
            + self.far.bytes()
            + self.sparse.as_ref().map_or(0, Sparse::bytes)
    }
}

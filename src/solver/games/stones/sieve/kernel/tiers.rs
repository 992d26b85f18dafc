//! Sorts the moves into the tiers that the kernel's header lists.

use super::bits::{LINE, TILE, TILE_WORDS};
use super::near::Near;
use super::shifts::Shifts;
use super::sparse::Sparse;
use crate::solver::backend::{Backend, Instructions};
use crate::solver::cost;

/// A move set, sorted into tiers.
pub struct Tiers {
    pub(super) near: Near,
    pub(super) recent: Vec<u32>,
    pub(super) middle: Shifts,
    pub(super) far: Shifts,
    pub(super) sparse: Option<Sparse>,
    /// The work for a tile of one plane, when it goes through the tiers.
    pub(super) tiered_work: u64,
}

impl Tiers {
    /// There must be some moves, and they must be ascending.
    pub fn new(moves: &[u32], backend: Backend) -> Self {
        let strip = match backend.0 {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => TILE,
            _ => 2 * LINE,
        };
        let count_below = |bound: u64| moves.partition_point(|&k| u64::from(k) < bound);
        let line = count_below(LINE);
        let two_lines = count_below(2 * LINE);
        let far = count_below(strip);
        let near = Near::new(&moves[..line]);
        let marking = cost::TEST * (moves.len() - line) as u64;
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
        let Some(sparse) = &self.sparse else { return self.tiered_work };
        let (each, shared) = sparse.work_per_tile();
        (each + shared / layers.max(1) as u64).min(self.tiered_work)
    }

    /// How many layers of a tile this much work pays for.
    pub fn layers_for(&self, work: u64) -> usize {
        let by_tiers = work / self.tiered_work;
        let Some(sparse) = &self.sparse else { return by_tiers as usize };
        let (each, shared) = sparse.work_per_tile();
        let by_sparse = work.saturating_sub(shared) / each;
        by_tiers.max(by_sparse) as usize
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

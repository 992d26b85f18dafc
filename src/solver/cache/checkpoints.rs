//! A table that works upward and holds only its recent past, with checkpoints from which the rest can be replayed.

use std::sync::Arc;

use super::{Stored, unshared};
use crate::solver::{Budget, Reason};

/// A checkpoint at position p is followed by one near p + p / `REPLAYED_SHARE`, if memory allows. So replaying a
/// position costs at most 1 / `REPLAYED_SHARE` of a new search for it, however far the search has gone since.
const REPLAYED_SHARE: u64 = 128;

/// Checkpoints may take one part in this many of a search's memory.
const MEMORY_SHARE: usize = 8;

/// Works out one position after another. Each depends only on the *window* below it, as long as the largest move.
pub trait SlidingTable: Stored {
    /// How far a replay that is being read upward goes past each position that it lacks, so that it takes fewer steps.
    /// The table must then still contain that position.
    const READ_AHEAD: u64 = 0;

    /// The first position that is not yet worked out.
    fn end(&self) -> u64;

    /// Whether `position` and the window below it can be read.
    fn contains(&self, position: u64) -> bool;

    /// The length of a window.
    fn window(&self) -> u64;

    /// A copy with no more of the past than going on needs.
    fn snapshot(&self) -> Self;

    fn snapshot_bytes(&self) -> usize;

    /// The bytes of what it shares with its snapshots, such as its moves. They are not in `bytes` or `snapshot_bytes`.
    fn shared_bytes(&self) -> usize;

    /// Takes a short step toward `target`, and holds `target` if it passes it. A stop loses only that step.
    ///
    /// The budget must hold the table already.
    fn step(&mut self, target: u64, budget: &mut Budget) -> Result<(), Reason>;

    /// Goes on until it has passed `position`.
    fn reach(&mut self, position: u64, budget: &mut Budget) -> Result<(), Reason> {
        while self.end() <= position {
            self.step(position, &mut budget.scope().with(self.bytes() + self.shared_bytes()))?;
        }
        Ok(())
    }
}

/// Snapshots of a table.
#[derive(Clone)]
pub struct Checkpoints<T> {
    /// Ascending. The first is where the table started, and is never dropped.
    snapshots: Arc<Vec<Arc<T>>>,
    /// What their spacing is multiplied by. It doubles each time that they are thinned to save memory.
    sparseness: u64,
    bytes: usize,
}

impl<T: SlidingTable> Checkpoints<T> {
    pub fn origin(&self) -> &Arc<T> {
        &self.snapshots[0]
    }

    /// The last snapshot that has not passed `position`.
    pub fn before(&self, position: u64) -> &Arc<T> {
        debug_assert!(self.origin().end() <= position);
        &self.snapshots[self.snapshots.partition_point(|snapshot| snapshot.end() <= position) - 1]
    }

    /// Takes a snapshot if one is due, and if it fits the `free` memory.
    fn offer(&mut self, table: &T, free: usize) {
        let last = self.snapshots[self.snapshots.len() - 1].end();
        // Closer than this, copying windows would take a noticeable share of the search's time.
        let least = table.window().saturating_mul(16).max(1 << 17);
        let spacing = least.max((last - self.origin().end()) / REPLAYED_SHARE).saturating_mul(self.sparseness);
        let share = (free + table.bytes() + self.bytes) / MEMORY_SHARE;
        if table.end() - last >= spacing && table.snapshot_bytes() <= free.min(share / 2) {
            Arc::make_mut(&mut self.snapshots).push(Arc::new(table.snapshot()));
            self.bytes += table.snapshot_bytes();
            if self.bytes > share {
                self.thin();
            }
        }
    }

    /// Drops every second snapshot. Returns whether there was one to drop.
    pub fn thin(&mut self) -> bool {
        if self.snapshots.len() == 1 {
            return false;
        }
        self.snapshots = Arc::new(self.snapshots.iter().step_by(2).cloned().collect());
        self.bytes = self.snapshots.iter().map(|snapshot| snapshot.bytes()).sum();
        self.sparseness *= 2;
        true
    }
}

/// A table, and the checkpoints that it has left behind. A clone shares both, until it takes a step.
#[derive(Clone)]
pub struct Checkpointed<T> {
    pub table: Arc<T>,
    pub checkpoints: Checkpoints<T>,
}

impl<T: SlidingTable> Checkpointed<T> {
    pub fn new(table: T) -> Self {
        let bytes = table.snapshot_bytes();
        let snapshots = Arc::new(vec![Arc::new(table.snapshot())]);
        Self { table: Arc::new(table), checkpoints: Checkpoints { snapshots, sparseness: 1, bytes } }
    }

    /// One [step](SlidingTable::step) of the table toward `target`.
    pub fn step(&mut self, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let table = unshared(&mut self.table, budget)?;
        let room = budget.memory() + table.bytes() + table.shared_bytes();
        table.step(target, &mut budget.scope())?;
        self.checkpoints.offer(table, room.saturating_sub(table.bytes() + table.shared_bytes()));
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes() + self.table.shared_bytes() + self.checkpoints.bytes
    }
}

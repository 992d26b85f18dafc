//! A table that works upward and holds only its recent past, with checkpoints from which the rest can be replayed.

use std::sync::Arc;

use super::Stored;
use crate::solver::{Budget, Reason};

/// Thinning leaves half of these, so a replay costs at most a 32nd of the search, if memory allows them all.
const MOST_CHECKPOINTS: usize = 64;

/// Checkpoints may take one part in this many of a search's memory.
const MEMORY_SHARE: usize = 8;

/// Works out one position after another. Each depends only on the *window* below it, as long as the largest move.
pub trait SlidingTable: Clone + Send + Sync + 'static {
    /// The first position that is not yet worked out.
    fn end(&self) -> u64;

    /// Whether `position` and the window below it can be read.
    fn holds(&self, position: u64) -> bool;

    /// The length of a window.
    fn window(&self) -> u64;

    fn bytes(&self) -> usize;

    /// A copy with no more of the past than going on needs.
    fn snapshot(&self) -> Self;

    fn snapshot_bytes(&self) -> usize;

    /// Frees what only speeds up the next steps.
    fn drop_scratch(&mut self) {}

    /// Takes a short step toward `target`, and holds `target` if it passes it. A stop loses only that step.
    fn advance(&mut self, target: u64, budget: &mut Budget) -> Result<(), Reason>;
}

/// Snapshots of a table, at even spacing.
#[derive(Clone)]
pub struct Checkpoints<T> {
    /// Ascending. The first is where the table started, and is never dropped.
    snapshots: Vec<Arc<T>>,
    spacing: u64,
    bytes: usize,
}

impl<T: SlidingTable> Checkpoints<T> {
    fn new(origin: Arc<T>) -> Self {
        // Closer than this, copying windows would take a noticeable share of the search's time.
        let spacing = origin.window().saturating_mul(16).max(1 << 17);
        Self { bytes: origin.bytes(), snapshots: vec![origin], spacing }
    }

    pub fn origin(&self) -> &Arc<T> {
        &self.snapshots[0]
    }

    /// The last snapshot that has not passed `position`.
    pub fn before(&self, position: u64) -> &Arc<T> {
        debug_assert!(self.origin().end() <= position);
        &self.snapshots[self.snapshots.partition_point(|snapshot| snapshot.end() <= position) - 1]
    }

    /// Takes a snapshot if one is due, and if it fits in `memory` together with the table.
    fn offer(&mut self, table: &T, memory: usize) {
        if table.end() < self.before(u64::MAX).end().saturating_add(self.spacing) {
            return;
        }
        let (share, free) = (memory / MEMORY_SHARE, memory.saturating_sub(self.bytes + table.bytes()));
        if table.snapshot_bytes() <= free.min(share / 2) {
            self.snapshots.push(Arc::new(table.snapshot()));
            self.bytes += table.snapshot_bytes();
            if self.snapshots.len() > MOST_CHECKPOINTS || self.bytes > share {
                self.thin();
            }
        }
    }

    /// Drops every second snapshot. Returns whether there was one to drop.
    fn thin(&mut self) -> bool {
        if self.snapshots.len() == 1 {
            return false;
        }
        self.snapshots = self.snapshots.iter().step_by(2).cloned().collect();
        self.bytes = self.snapshots.iter().map(|snapshot| snapshot.bytes()).sum();
        self.spacing *= 2;
        true
    }
}

/// A table, and the checkpoints that it has left behind.
#[derive(Clone)]
pub struct Checkpointed<T> {
    pub table: T,
    pub checkpoints: Checkpoints<T>,
}

impl<T: SlidingTable> Checkpointed<T> {
    pub fn new(origin: Arc<T>) -> Self {
        Self { table: T::clone(&origin), checkpoints: Checkpoints::new(origin) }
    }

    /// One step of the table toward `target`.
    pub fn advance(&mut self, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        self.advance_by(budget, |table, budget| table.advance(target, budget))
    }

    /// One `step` of the table. Checkpoints only save time, so they are given up if it needs their memory.
    pub fn advance_by<Stepped>(
        &mut self,
        budget: &mut Budget,
        mut step: impl FnMut(&mut T, &mut Budget) -> Result<Stepped, Reason>,
    ) -> Result<Stepped, Reason> {
        loop {
            match budget.while_holding(self.checkpoints.bytes, |budget| step(&mut self.table, budget)) {
                Err(Reason::Memory) if self.checkpoints.thin() => {}
                result => return result.inspect(|_| self.checkpoints.offer(&self.table, budget.memory())),
            }
        }
    }
}

impl<T: SlidingTable> Stored for Checkpointed<T> {
    fn bytes(&self) -> usize {
        self.table.bytes() + self.checkpoints.bytes
    }

    fn copied_bytes(&self) -> usize {
        self.table.bytes()
    }

    fn drop_scratch(&mut self) {
        self.table.drop_scratch();
    }
}

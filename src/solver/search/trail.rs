//! A search that works upward and holds only its recent past, with checkpoints from which the rest can be replayed.

use std::sync::Arc;

use super::cache::Search;
use crate::solver::{Budget, Reason};

/// Thinning leaves half of these, so a replay costs at most a 32nd of the search, if memory allows them all.
const MOST_CHECKPOINTS: usize = 64;

/// Checkpoints may take one part in this many of a search's memory.
const MEMORY_SHARE: usize = 8;

/// Works out one position after another. Each depends only on the *window* below it, as long as the largest move.
pub trait Walker: Clone + Send + Sync + 'static {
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
    fn rest(&mut self) {}

    /// Takes a short step toward `target`, and holds `target` if it passes it. A stop loses only that step.
    fn advance(&mut self, target: u64, budget: &mut Budget) -> Result<(), Reason>;
}

/// Snapshots of a walker, at even spacing.
#[derive(Clone)]
pub struct Checkpoints<W> {
    /// Ascending. The first is where the walker started, and is never dropped.
    snapshots: Vec<Arc<W>>,
    spacing: u64,
    bytes: usize,
}

impl<W: Walker> Checkpoints<W> {
    fn new(origin: Arc<W>) -> Self {
        // Closer than this, copying windows would take a noticeable share of the search's time.
        let spacing = origin.window().saturating_mul(16).max(1 << 17);
        Self { bytes: origin.bytes(), snapshots: vec![origin], spacing }
    }

    pub fn origin(&self) -> &Arc<W> {
        &self.snapshots[0]
    }

    /// The last snapshot that has not passed `position`.
    pub fn before(&self, position: u64) -> &Arc<W> {
        debug_assert!(self.origin().end() <= position);
        &self.snapshots[self.snapshots.partition_point(|snapshot| snapshot.end() <= position) - 1]
    }

    /// Takes a snapshot if one is due, and if it fits in `memory` together with the walker.
    fn offer(&mut self, walker: &W, memory: usize) {
        if walker.end() < self.before(u64::MAX).end().saturating_add(self.spacing) {
            return;
        }
        let (share, free) = (memory / MEMORY_SHARE, memory.saturating_sub(self.bytes + walker.bytes()));
        if walker.snapshot_bytes() <= free.min(share / 2) {
            self.snapshots.push(Arc::new(walker.snapshot()));
            self.bytes += walker.snapshot_bytes();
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

/// A walker, and the checkpoints that it has left behind.
#[derive(Clone)]
pub struct Trail<W> {
    pub walker: W,
    pub checkpoints: Checkpoints<W>,
}

impl<W: Walker> Trail<W> {
    pub fn new(origin: Arc<W>) -> Self {
        Self { walker: W::clone(&origin), checkpoints: Checkpoints::new(origin) }
    }

    /// One step of the walker toward `target`.
    pub fn advance(&mut self, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        self.advance_by(budget, |walker, budget| walker.advance(target, budget))
    }

    /// One `step` of the walker. Checkpoints only save time, so they are given up if it needs their memory.
    pub fn advance_by<T>(
        &mut self,
        budget: &mut Budget,
        mut step: impl FnMut(&mut W, &mut Budget) -> Result<T, Reason>,
    ) -> Result<T, Reason> {
        loop {
            match budget.holding(self.checkpoints.bytes, |budget| step(&mut self.walker, budget)) {
                Err(Reason::Memory) if self.checkpoints.thin() => {}
                result => return result.inspect(|_| self.checkpoints.offer(&self.walker, budget.memory())),
            }
        }
    }
}

impl<W: Walker> Search for Trail<W> {
    fn bytes(&self) -> usize {
        self.walker.bytes() + self.checkpoints.bytes
    }

    fn copied_bytes(&self) -> usize {
        self.walker.bytes()
    }

    fn rest(&mut self) {
        self.walker.rest();
    }
}

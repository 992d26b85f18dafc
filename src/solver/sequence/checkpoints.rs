//! Snapshots of a sieve at even spacing, from which any position that it has passed is a short replay away.

use std::sync::Arc;

use super::sieve::Sieve;

/// Thinning leaves half of these, so a replay costs at most a 32nd of the search, if memory allows them all.
const MOST: usize = 64;

#[derive(Clone)]
pub struct Checkpoints {
    /// Ascending. The first is at position 0.
    snapshots: Vec<Arc<Sieve>>,
    spacing: u64,
    bytes: usize,
}

impl Checkpoints {
    pub fn new(origin: &Sieve) -> Self {
        // Closer than this, copying windows would show beside the sieve.
        let spacing = (16 * origin.tape().span()).max(1 << 17);
        Self { snapshots: vec![Arc::new(origin.snapshot())], spacing, bytes: origin.bytes() + size_of::<Sieve>() }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Takes a snapshot if one is due. All of them may weigh `share`, and the search has `room` left.
    pub fn offer(&mut self, sieve: &Sieve, share: usize, room: usize) {
        let (last, weight) = (self.before(u64::MAX).tape().end(), sieve.snapshot_bytes());
        if sieve.tape().end() < last + self.spacing || weight > room.min(share / 2) {
            return;
        }
        self.snapshots.push(Arc::new(sieve.snapshot()));
        self.bytes += weight;
        if self.snapshots.len() > MOST || self.bytes > share {
            self.thin();
        }
    }

    /// Drops every second snapshot. Whether there was one to drop.
    pub fn thin(&mut self) -> bool {
        if self.snapshots.len() == 1 {
            return false;
        }
        self.snapshots = self.snapshots.iter().step_by(2).cloned().collect();
        self.bytes = self.snapshots.iter().map(|snapshot| snapshot.bytes() + size_of::<Sieve>()).sum();
        self.spacing *= 2;
        true
    }

    /// The last snapshot that has not passed `position`.
    pub fn before(&self, position: u64) -> &Sieve {
        &self.snapshots[self.snapshots.partition_point(|snapshot| snapshot.tape().end() <= position) - 1]
    }
}

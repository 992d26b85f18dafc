//! Searches by key, of which the least recently used go first when room runs out.

use std::any::Any;
use std::sync::Arc;

use foldhash::fast::RandomState;
use lru::LruCache;

use super::key::Key;

/// A search that has cost less work than this, a third of a millisecond, is cheap to do again.
const CHEAP_WORK: u64 = 1 << 20;

/// Cheap searches get one part in this many of the room. So a flood of them cannot push out a costly search, and
/// cannot leave the heap full of small holes.
const CHEAP_SHARE: usize = 16;

/// What an entry weighs beside its key and its search: the slot and the allocator's headers.
const SLOT_BYTES: usize = 256;

/// What has gone into a search.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    /// Of two searches with one key, the one with more work has got further.
    pub work: u64,
    /// The digest of the goal, if all that work was for one goal.
    pub only_goal: Option<u64>,
}

#[derive(Clone)]
pub struct Entry {
    pub search: Arc<dyn Any + Send + Sync>,
    pub effort: Effort,
    bytes: usize,
}

impl Entry {
    pub fn new(key: &Key, search: Arc<dyn Any + Send + Sync>, search_bytes: usize, effort: Effort) -> Self {
        Self { search, effort, bytes: SLOT_BYTES + key.bytes + search_bytes }
    }

    pub fn is_cheap(&self) -> bool {
        self.effort.work < CHEAP_WORK
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }
}

struct Queue {
    entries: LruCache<Key, Entry, RandomState>,
    bytes: usize,
}

impl Queue {
    fn new() -> Self {
        Self { entries: LruCache::unbounded_with_hasher(RandomState::default()), bytes: 0 }
    }

    fn remove(&mut self, key: &Key) -> Option<Entry> {
        let entry = self.entries.pop(key)?;
        self.bytes -= entry.bytes;
        Some(entry)
    }

    fn remove_oldest(&mut self) -> Option<(Key, Entry)> {
        let (key, entry) = self.entries.pop_lru()?;
        self.bytes -= entry.bytes;
        Some((key, entry))
    }
}

pub struct Store {
    cheap: Queue,
    costly: Queue,
}

impl Store {
    pub fn new() -> Self {
        Self { cheap: Queue::new(), costly: Queue::new() }
    }

    pub fn bytes(&self) -> usize {
        self.cheap.bytes + self.costly.bytes
    }

    /// The entry, which now counts as the most recently used.
    pub fn get(&mut self, key: &Key) -> Option<Entry> {
        self.cheap.entries.get(key).or_else(|| self.costly.entries.get(key)).cloned()
    }

    /// The most recently used of the costly entries, and of the cheap ones.
    #[inline]
    pub fn latest(&self) -> impl Iterator<Item = &Entry> {
        [&self.costly, &self.cheap].into_iter().filter_map(|queue| Some(queue.entries.peek_mru()?.1))
    }

    pub fn remove(&mut self, key: &Key) -> Option<Entry> {
        self.cheap.remove(key).or_else(|| self.costly.remove(key))
    }

    /// Keeps `entry`, unless one that has got further is here. Returns the one of the two that is not kept.
    pub fn put(&mut self, key: Key, entry: Entry) -> Option<Entry> {
        let (kept, dropped) = match self.remove(&key) {
            Some(other) if other.effort.work >= entry.effort.work => (other, Some(entry)),
            other => (entry, other),
        };
        let queue = if kept.is_cheap() { &mut self.cheap } else { &mut self.costly };
        queue.bytes += kept.bytes;
        queue.entries.put(key, kept);
        dropped
    }

    /// Takes out entries until the rest weigh at most `bytes` + `more_for_costly`. The caller frees them, once it has
    /// let go of its lock.
    pub fn shrink_to(&mut self, bytes: usize, more_for_costly: usize) -> Vec<(Key, Entry)> {
        let mut dropped = Vec::new();
        while self.cheap.bytes > bytes / CHEAP_SHARE && self.cheap.entries.len() > 1 {
            dropped.extend(self.cheap.remove_oldest());
        }
        let bytes = bytes + more_for_costly;
        while self.bytes() > bytes {
            // A costly search that needs nearly all of the room takes that of the cheap ones too.
            let takes_cheap = self.costly.bytes <= bytes && self.costly.entries.len() <= 1;
            let queue = if takes_cheap { &mut self.cheap } else { &mut self.costly };
            dropped.extend(queue.remove_oldest());
        }
        dropped
    }
}

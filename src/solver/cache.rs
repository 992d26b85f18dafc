//! Searches kept between questions, by move set.
//!
//! An entry never changes. A question that needs more copies the search, carries it on with no lock held, and puts
//! the copy back, finished or not. So no question waits for another, and a cancelled one costs the others nothing.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use quick_cache::sync::DefaultLifecycle;
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};

use super::sequence::Kind;
use super::{Budget, Error, MoveSet, Rule};

/// What an entry weighs beside its search: the key, the slot and the allocator's headers.
const ENTRY_BYTES: usize = 512;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Key {
    Stones(MoveSet, Kind),
    Multiplication(MoveSet, Rule),
}

/// A search that can stop and go on later.
pub trait Search: Any + Send + Sync {
    fn bytes(&self) -> usize;

    /// Orders two searches of one key: the greater has got further.
    fn progress(&self) -> (u8, u64);
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<Key, Arc<dyn Search>> for ByBytes {
    fn weight(&self, _: &Key, search: &Arc<dyn Search>) -> u64 {
        (ENTRY_BYTES + search.bytes()) as u64
    }
}

/// The state of a [`Solver`](super::Solver)'s cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CacheStats {
    /// The weight of what it holds.
    pub bytes: u64,
    /// Look-ups that it answered with no more searching.
    pub hits: u64,
    /// Look-ups that began or resumed a search.
    pub misses: u64,
}

pub struct Cache {
    searches: quick_cache::sync::Cache<Key, Arc<dyn Search>, ByBytes>,
    hits: AtomicU64,
    misses: AtomicU64,
}

impl Cache {
    pub fn new(bytes: usize) -> Self {
        // One shard, because an entry heavier than a shard's share is dropped.
        let options = OptionsBuilder::new()
            .shards(1)
            .weight_capacity(bytes as u64)
            .estimated_items_capacity((bytes / 8192).clamp(1, 1 << 16))
            .build()
            .expect("both capacities are set");
        let (hasher, lifecycle) = (DefaultHashBuilder::default(), DefaultLifecycle::default());
        let searches = quick_cache::sync::Cache::with_options(options, ByBytes, hasher, lifecycle);
        Self { searches, hits: 0.into(), misses: 0.into() }
    }

    /// The search under `key`, carried on by `advance` unless it is `enough` already.
    pub fn search<S: Search + Clone>(
        &self,
        key: Key,
        budget: &mut Budget,
        start: impl FnOnce(&mut Budget) -> Result<S, Error>,
        enough: impl FnOnce(&S) -> bool,
        advance: impl FnOnce(&mut S, &mut Budget) -> Result<(), Error>,
    ) -> Result<Arc<S>, Error> {
        let known = self.searches.get(&key).and_then(|search| (search as Arc<dyn Any + Send + Sync>).downcast().ok());
        if let Some(known) = known.as_ref().filter(|known| enough(known)) {
            self.hits.fetch_add(1, Relaxed);
            return Ok(Arc::clone(known));
        }
        self.misses.fetch_add(1, Relaxed);
        let mut search = match known {
            Some(known) => {
                budget.spend(known.bytes() as u64 / 4)?;
                S::clone(&known)
            }
            None => start(budget)?,
        };
        let before = search.progress();
        let advanced = advance(&mut search, budget);
        let search = Arc::new(search);
        let best = self.searches.peek(&key).map_or(before, |other| other.progress());
        if search.progress() > best {
            self.searches.insert(key, search.clone());
        }
        advanced.map(|()| search)
    }

    /// What of `search` a question must count as its own memory. One that the cache can keep is the cache's: else a
    /// longer search by someone else could make an easy question too hard.
    pub fn bytes_beyond(&self, search: &impl Search) -> usize {
        if search.bytes() as u64 <= self.searches.capacity() { 0 } else { search.bytes() }
    }

    pub fn stats(&self) -> CacheStats {
        CacheStats { bytes: self.searches.weight(), hits: self.hits.load(Relaxed), misses: self.misses.load(Relaxed) }
    }
}

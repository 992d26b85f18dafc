//! Searches kept between questions.
//!
//! A cached search never changes. A question that needs more copies it, carries the copy on with no lock held, and
//! puts that back, finished or not. So no question waits for another, and a cancelled one costs the others nothing.

use std::any::Any;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use super::key::{Key, Topic};
use super::store::{Entry, Store};
use crate::solver::{Budget, Error, Reason, cost};

/// What a batch may keep for its other items while one item searches.
const BATCH_BYTES: usize = 16 << 20;

/// A search that can stop and go on later.
pub trait Search: Any + Clone + Send + Sync {
    fn bytes(&self) -> usize;

    /// The part of those bytes that a clone copies, and does not share.
    fn copied_bytes(&self) -> usize {
        self.bytes()
    }

    /// Frees what is only of use while the search runs, before it is cached.
    fn rest(&mut self) {}
}

/// The search, for changing. If the cache or another question has it too, this pays for a copy.
pub fn unshared<'a, S: Search>(search: &'a mut Arc<S>, budget: &mut Budget) -> Result<&'a mut S, Reason> {
    if Arc::strong_count(search) > 1 {
        budget.spend(search.copied_bytes() as u64 / cost::COPIED_BYTES_A_UNIT)?;
    }
    Ok(Arc::make_mut(search))
}

/// The state of a [`Solver`](crate::solver::Solver)'s cache.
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

struct Shared {
    store: Mutex<Store>,
    capacity: usize,
    /// A search that has taken less work than this is not kept.
    least_work: u64,
    hits: AtomicU64,
    misses: AtomicU64,
}

pub struct Cache {
    shared: Arc<Shared>,
    /// A batch's own searches: those too cheap to be worth sharing, and those too large to share.
    batch: Option<Mutex<Store>>,
}

/// A store is whole between its calls, so a panic elsewhere does not spoil it.
fn lock(store: &Mutex<Store>) -> MutexGuard<'_, Store> {
    store.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Cache {
    pub fn new(capacity: usize, least_work: u64) -> Self {
        let shared = Shared { store: Mutex::new(Store::new()), capacity, least_work, hits: 0.into(), misses: 0.into() };
        Self { shared: Arc::new(shared), batch: None }
    }

    pub fn for_batch(&self) -> Self {
        Self { shared: self.shared.clone(), batch: Some(Mutex::new(Store::new())) }
    }

    /// The search under `key`, carried on by `advance` unless it is `enough` already.
    pub fn search<S: Search>(
        &self,
        key: &Key,
        budget: &mut Budget,
        start: impl FnOnce(&mut Budget) -> Result<S, Reason>,
        enough: impl FnOnce(&S) -> bool,
        mut advance: impl FnMut(&mut S, &mut Budget) -> Result<(), Error>,
    ) -> Result<Arc<S>, Error> {
        let known = self.get::<S>(key, true);
        if let Some((search, _)) = known.as_ref().filter(|(search, _)| enough(search)) {
            self.shared.hits.fetch_add(1, Relaxed);
            return Ok(search.clone());
        }
        self.begin(key);
        let before = budget.work();
        let (mut search, work) = match known {
            Some(known) => known,
            None => (Arc::new(start(budget)?), 0),
        };
        let advanced = match unshared(&mut search, budget) {
            Ok(search) => {
                let advanced = budget.reporting(|budget| advance(search, budget));
                search.rest();
                advanced
            }
            Err(reason) => Err(reason.into()),
        };
        self.put(key.clone(), &search, work + (before - budget.work()));
        advanced.map(|()| search)
    }

    /// The search under `key`, and the work that has gone into it. Searches marked as recent are the last to be
    /// dropped.
    pub fn get<S: Search>(&self, key: &Key, marks_as_recent: bool) -> Option<(Arc<S>, u64)> {
        let own = self.batch.as_ref().and_then(|store| lock(store).get(key, marks_as_recent));
        let entry = own.or_else(|| lock(&self.shared.store).get(key, marks_as_recent))?;
        Some((entry.search.downcast().ok()?, entry.work))
    }

    /// Notes that the search under `key` is about to be worked on, and then [`put`](Self::put).
    ///
    /// A batch lets go of it meanwhile, which spares a copy, and frees the memory that the search may need.
    pub fn begin(&self, key: &Key) {
        self.shared.misses.fetch_add(1, Relaxed);
        if let Some(store) = &self.batch {
            let mut store = lock(store);
            store.remove(key);
            store.shrink_to(BATCH_BYTES);
        }
    }

    pub fn put<S: Search>(&self, key: Key, search: &Arc<S>, work: u64) {
        let entry = Entry::new(&key, search.clone(), search.bytes(), work);
        let fits = entry.bytes() <= self.shared.capacity && work >= self.shared.least_work;
        let _freed_after_the_lock = match &self.batch {
            Some(store) if entry.is_cheap() || !fits => (lock(store).put(key, entry), Vec::new()),
            _ if fits => {
                let mut store = lock(&self.shared.store);
                (store.put(key, entry), store.shrink_to(self.shared.capacity))
            }
            _ => return,
        };
    }

    /// What of `search` a question must count as its own memory while it lists its answer.
    ///
    /// The search may be a longer one than the question needed, and must not make it too hard. So it counts for nothing
    /// if the cache can keep it, and never for more than half of the `memory`.
    pub fn bytes_charged_to_caller(&self, search: &impl Search, memory: usize) -> usize {
        if search.bytes() <= self.shared.capacity { 0 } else { search.bytes().min(memory / 2) }
    }

    pub fn stats(&self) -> CacheStats {
        let Shared { store, hits, misses, .. } = &*self.shared;
        CacheStats { bytes: lock(store).bytes() as u64, hits: hits.load(Relaxed), misses: misses.load(Relaxed) }
    }
}

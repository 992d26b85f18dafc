//! Searches kept between questions.
//!
//! A cached search never changes. A question that needs more copies it, carries the copy on with no lock held, and
//! puts that back, finished or not. So no question waits for another, and a cancelled one costs the others nothing.
//!
//! A batch keeps the searches that it works on to itself, so that it can carry one on many times with no copy. It
//! shares each when it ends, or when it needs the room.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::key::digest;
use super::store::{Effort, Entry, Store};
use super::{Key, Search, Stored, unshared};
use crate::solver::{Budget, Error, Reason};

/// What a batch may keep for its other items while one item searches.
const BATCH_BYTES: usize = 16 << 20;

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

struct CommonStore {
    store: Mutex<Store>,
    capacity: usize,
    /// A search that has taken less work than this is not kept.
    least_work: u64,
    hits: AtomicU64,
    misses: AtomicU64,
}

pub struct Cache {
    common: Arc<CommonStore>,
    /// The searches that a batch has worked on, and has not yet shared.
    batch: Option<Mutex<Store>>,
}

/// A store is whole between its calls, so a panic elsewhere does not spoil it.
fn lock(store: &Mutex<Store>) -> MutexGuard<'_, Store> {
    store.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Cache {
    pub fn new(capacity: usize, least_work: u64) -> Self {
        let common =
            CommonStore { store: Mutex::new(Store::new()), capacity, least_work, hits: 0.into(), misses: 0.into() };
        Self { common: Arc::new(common), batch: None }
    }

    pub fn for_batch(&self) -> Self {
        Self { common: self.common.clone(), batch: Some(Mutex::new(Store::new())) }
    }

    /// Whether even the cheapest search is kept for the next question.
    pub fn keeps_cheap_searches(&self) -> bool {
        self.common.least_work == 0 || self.batch.is_some()
    }

    /// The search of `game`, carried on until it covers `goal`, and the key that it is kept under.
    ///
    /// A search that was shaped by other goals may hold more than this one needs. So if it runs out of memory, a new
    /// search gets a try. Earlier questions then never make a question need more memory.
    pub fn search<S: Search>(
        &self,
        game: S::Game,
        goal: &S::Goal,
        budget: &mut Budget,
    ) -> Result<(Arc<S>, Key), Error> {
        let game = Arc::new(game);
        let key = Key::new::<S, _>(game.clone());
        let mut known = self.get::<S>(&key);
        if let Some((search, _)) = known.as_ref().filter(|(search, _)| search.covers(goal)) {
            self.common.hits.fetch_add(1, Relaxed);
            return Ok((search.clone(), key));
        }
        let (only_this_goal, mut is_second_try) = (Effort { work: 0, only_goal: Some(digest(goal)) }, false);
        loop {
            self.begin(&key);
            let before = budget.work_left();
            let (mut search, earlier) = match known.take() {
                Some(known) => known,
                None => (Arc::new(budget.scoped(|budget| S::start(&game, goal, budget))?), only_this_goal),
            };
            let advanced = unshared(&mut search, budget).map_err(Error::from).and_then(|search| {
                let advanced = budget.reporting_progress(|budget| search.advance(goal, budget));
                search.drop_scratch();
                advanced
            });
            let is_out_of_memory = matches!(advanced, Err(Error::Stopped { reason: Reason::Memory, .. }));
            if is_second_try && !is_out_of_memory {
                let _freed_after_the_lock = lock(&self.common.store).remove(&key);
            }
            let only_goal = earlier.only_goal.filter(|&earlier| Some(earlier) == only_this_goal.only_goal);
            self.put(key.clone(), &search, Effort { work: earlier.work + (before - budget.work_left()), only_goal });
            if !is_out_of_memory || only_goal.is_some() {
                return advanced.map(|()| (search, key));
            }
            is_second_try = true;
        }
    }

    /// The search under `key`, and what has gone into it.
    pub fn get<S: Stored>(&self, key: &Key) -> Option<(Arc<S>, Effort)> {
        let own = self.batch.as_ref().and_then(|store| lock(store).get(key));
        let entry = own.or_else(|| lock(&self.common.store).get(key))?;
        Some((entry.search.downcast().ok()?, entry.effort))
    }

    /// Notes that the search under `key` is about to be worked on, and then [`put`](Self::put).
    ///
    /// A batch lets go of it meanwhile, which spares a copy, and frees the memory that the search may need.
    pub fn begin(&self, key: &Key) {
        self.common.misses.fetch_add(1, Relaxed);
        if let Some(store) = &self.batch {
            lock(store).remove(key);
        }
        self.shrink_batch_to(BATCH_BYTES);
    }

    pub fn put<S: Stored>(&self, key: Key, search: &Arc<S>, effort: Effort) {
        let entry = Entry::new(&key, search.clone(), search.bytes(), effort);
        match &self.batch {
            Some(store) => drop(lock(store).put(key, entry)),
            None => self.share(key, entry),
        }
    }

    fn share(&self, key: Key, entry: Entry) {
        if entry.bytes() <= self.common.capacity && entry.effort.work >= self.common.least_work {
            let _freed_after_the_lock = {
                let mut store = lock(&self.common.store);
                (store.put(key, entry), store.shrink_to(self.common.capacity))
            };
        }
    }

    /// Shares what the batch gives up, unless it is cheap to do again.
    fn shrink_batch_to(&self, bytes: usize) {
        let Some(store) = &self.batch else { return };
        let given_up = lock(store).shrink_to(bytes);
        given_up.into_iter().filter(|(_, entry)| !entry.is_cheap()).for_each(|(key, entry)| self.share(key, entry));
    }

    /// Counts `search` as the question's own memory while it lists its answer, and returns the bytes counted.
    ///
    /// It counts for nothing if the cache can keep it. Otherwise it leaves some room, and in a batch half, since there
    /// it may be a longer search than the question needed, and must not make the question too hard.
    pub fn keep_for_answer(&self, search: &impl Stored, budget: &mut Budget) -> usize {
        let most = budget.memory() - budget.memory() / if self.batch.is_some() { 2 } else { 16 };
        let bytes = if search.bytes() <= self.common.capacity { 0 } else { search.bytes().min(most) };
        budget.keep(bytes);
        bytes
    }

    /// A [search](Self::search) that is [kept](Self::keep_for_answer) while the answer is listed.
    pub fn search_and_keep<S: Search>(
        &self,
        game: S::Game,
        goal: &S::Goal,
        budget: &mut Budget,
    ) -> Result<Arc<S>, Error> {
        let (search, _) = self.search(game, goal, budget)?;
        self.keep_for_answer(&*search, budget);
        Ok(search)
    }

    pub fn stats(&self) -> CacheStats {
        let CommonStore { store, hits, misses, .. } = &*self.common;
        CacheStats { bytes: lock(store).bytes() as u64, hits: hits.load(Relaxed), misses: misses.load(Relaxed) }
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        self.shrink_batch_to(0);
    }
}

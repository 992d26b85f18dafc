//! Long computations that stop and resume, and are kept between questions.
//!
//! A cached search never changes. A question that needs more copies it, carries the copy on with no lock held, and
//! puts that back, finished or not. So no question waits for another, and a cancelled one costs the others nothing.
//!
//! A batch keeps the searches that it works on to itself, so that it can carry one on many times with no copy. It
//! shares each when it ends, or when it needs the room.
//!
//! | file | job |
//! |---|---|
//! | `search.rs` | what a computation must do to be kept here |
//! | `store.rs`, `key.rs` | searches of any type, by their game |
//! | `checkpoints.rs` | a table that has only its recent past, with snapshots along the way |
//! | `replay.rs` | reads what such a table has let go, by working it out again from a snapshot |

pub mod checkpoints;
mod key;
pub mod replay;
mod search;
mod store;

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use self::key::Key;
use self::key::digest;
pub use self::search::{Search, Stored};
use self::search::{copying_work, unshared};
use self::store::{Effort, Entry, Store};
use crate::solver::{Budget, Error, Reason};

/// What a batch may keep for its other items, beside the memory of the item that is searching.
const BATCH_BYTES: usize = 16 << 20;

/// A copy that takes this much work, that of a megabyte, is worth a try at doing without.
const LARGE_COPY_WORK: u64 = 1 << 18;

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
    /// What those weigh beyond [`BATCH_BYTES`]. Every question reads it, so it is kept outside the lock.
    batch_excess: AtomicUsize,
}

/// A store is whole between its calls, so a panic elsewhere does not spoil it.
fn lock(store: &Mutex<Store>) -> MutexGuard<'_, Store> {
    store.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Cache {
    pub fn new(capacity: usize, least_work: u64) -> Self {
        let common =
            CommonStore { store: Mutex::new(Store::new()), capacity, least_work, hits: 0.into(), misses: 0.into() };
        Self { common: Arc::new(common), batch: None, batch_excess: 0.into() }
    }

    pub fn for_batch(&self) -> Self {
        Self { common: self.common.clone(), batch: Some(Mutex::new(Store::new())), batch_excess: 0.into() }
    }

    /// Whether even the cheapest search is kept for the next question.
    pub fn keeps_cheap_searches(&self) -> bool {
        self.common.least_work == 0 || self.batch.is_some()
    }

    /// The search of `game`, carried on until it covers `goal`, and the key that it is kept under.
    ///
    /// Earlier questions never make a question need more memory. If the search runs out, a batch first gives up its
    /// other searches. Then, since a search that was shaped by other goals may take more than this goal needs, a new
    /// one gets a try.
    pub fn search<S: Search>(
        &self,
        game: S::Game,
        goal: &S::Goal,
        budget: &mut Budget,
    ) -> Result<(Arc<S>, Key), Error> {
        let game = Arc::new(game);
        let key = Key::new::<S, _>(game.clone());
        let known = self.get::<S>(&key);
        if let Some((search, _)) = &known
            && search.is_found_to_cover(goal, budget)?
        {
            self.common.hits.fetch_add(1, Relaxed);
            return Ok((search.clone(), key));
        }

        self.begin(&key, budget.memory() / 2);
        let this_goal = Some(digest(goal));
        if let Some((search, _)) = &known
            && let Some((new, effort)) = self.spare_a_copy(search, &game, goal, budget)?
        {
            // A batch goes on with the new search. The common store keeps the one that has had more work.
            self.put(key.clone(), &new, effort);
            return Ok((new, key));
        }
        let (mut search, mut effort) = match known {
            Some(known) => known,
            None => self.start::<S>(&game, goal, budget)?,
        };
        if effort.only_goal != this_goal {
            effort.only_goal = None;
        }
        let excess = self.batch_excess();
        let mut advanced = advance(&mut search, &mut effort, goal, &mut budget.scope().with(excess));
        if is_out_of_memory(&advanced) && excess > 0 {
            self.shrink_batch_to(BATCH_BYTES, 0);
            effort.only_goal = None;
            advanced = advance(&mut search, &mut effort, goal, budget);
        }
        self.put(key.clone(), &search, effort);

        if is_out_of_memory(&advanced) && effort.only_goal.is_none() {
            drop(search);
            self.begin(&key, 0);
            (search, effort) = self.start(&*game, goal, budget)?;
            advanced = advance(&mut search, &mut effort, goal, budget);
            if !is_out_of_memory(&advanced) {
                // The store would otherwise prefer the old search, which has had more work.
                let _freed_after_the_lock = lock(&self.common.store).remove(&key);
            }
            self.put(key.clone(), &search, effort);
        }
        advanced?;
        Ok((search, key))
    }

    /// A new search that covers `goal`, if that takes less work than a copy of the `known` one would.
    fn spare_a_copy<S: Search>(
        &self,
        known: &Arc<S>,
        game: &S::Game,
        goal: &S::Goal,
        budget: &mut Budget,
    ) -> Result<Option<(Arc<S>, Effort)>, Error> {
        let copying_work = copying_work(&**known);
        if !S::MAY_LACK_NEAR_GOALS || Arc::strong_count(known) == 1 || copying_work < LARGE_COPY_WORK {
            return Ok(None);
        }
        // A budget that could pay for the copy keeps most of its work for that.
        let work_left = budget.work_left();
        let allowance =
            if work_left < copying_work { work_left } else { copying_work.min((work_left - copying_work) / 4) };
        let searched = budget.run_within(allowance, |budget| {
            let (mut search, mut effort) = self.start::<S>(game, goal, budget)?;
            advance(&mut search, &mut effort, goal, &mut budget.scope().with(self.batch_excess()))?;
            Ok((search, effort))
        });
        match searched {
            Err(Error::Stopped { reason: Reason::Work | Reason::Memory, .. }) => Ok(None),
            searched => searched.map(Some),
        }
    }

    /// A new search. A batch makes room for it first, if it could not start otherwise.
    fn start<S: Search>(
        &self,
        game: &S::Game,
        goal: &S::Goal,
        budget: &mut Budget,
    ) -> Result<(Arc<S>, Effort), Reason> {
        let before = budget.work_left();
        let excess = self.batch_excess();
        let started = S::start(game, goal, &mut budget.scope().with(excess));
        match started {
            Err(Reason::Memory) if excess > 0 => {
                self.shrink_batch_to(BATCH_BYTES, 0);
                self.start(game, goal, budget)
            }
            started => {
                Ok((Arc::new(started?), Effort { work: before - budget.work_left(), only_goal: Some(digest(goal)) }))
            }
        }
    }

    /// What a batch keeps beyond [`BATCH_BYTES`]. That comes out of the memory of the present question.
    fn batch_excess(&self) -> usize {
        self.batch_excess.load(Relaxed)
    }

    /// Changes the store of a batch. Gives `None` if this is not a batch.
    fn change_batch<T>(&self, change: impl FnOnce(&mut Store) -> T) -> Option<T> {
        let mut store = lock(self.batch.as_ref()?);
        let result = change(&mut store);
        self.batch_excess.store(store.bytes().saturating_sub(BATCH_BYTES), Relaxed);
        Some(result)
    }

    /// The search of `game` as it stands, if there is one.
    pub fn peek<S: Search>(&self, game: S::Game) -> Option<Arc<S>> {
        Some(self.get(&Key::new::<S, _>(Arc::new(game)))?.0)
    }

    /// The search under `key`, and what has gone into it.
    pub fn get<S: Stored>(&self, key: &Key) -> Option<(Arc<S>, Effort)> {
        let own = self.batch.as_ref().and_then(|store| lock(store).get(key));
        let entry = own.or_else(|| lock(&self.common.store).get(key))?;
        Some((entry.search.downcast().ok()?, entry.effort))
    }

    /// What `read` makes of the searches of its type that were used last, if anything. It runs under a lock, so it must
    /// be quick. This needs no key, and so takes a few nanoseconds where making a key takes hundreds.
    #[inline]
    pub fn read_latest<S: Stored, T>(&self, read: impl Fn(&S) -> Option<T>) -> Option<T> {
        let mut stores = self.batch.iter().chain([&self.common.store]);
        stores.find_map(|store| lock(store).latest().find_map(|entry| read(entry.search.downcast_ref()?)))
    }

    /// Notes that the search under `key` is about to be worked on, and then [`put`](Self::put).
    ///
    /// A batch lets go of it meanwhile, which spares a copy. Of its other searches it keeps [`BATCH_BYTES`], and up to
    /// `most_excess` more of costly ones.
    pub fn begin(&self, key: &Key, most_excess: usize) {
        self.common.misses.fetch_add(1, Relaxed);
        self.change_batch(|store| store.remove(key));
        self.shrink_batch_to(BATCH_BYTES, most_excess);
    }

    pub fn put<S: Stored>(&self, key: Key, search: &Arc<S>, effort: Effort) {
        let entry = Entry::new(&key, search.clone(), search.bytes(), effort);
        if self.batch.is_some() {
            self.change_batch(|store| store.put(key, entry));
        } else {
            self.share(key, entry);
        }
    }

    fn share(&self, key: Key, entry: Entry) {
        if entry.bytes() <= self.common.capacity && entry.effort.work >= self.common.least_work {
            let mut store = lock(&self.common.store);
            let replaced = store.put(key, entry);
            let oldest = store.shrink_to(self.common.capacity, 0);
            // Freeing large searches takes time, so the lock goes first.
            drop(store);
            drop((replaced, oldest));
        }
    }

    /// Shares what the batch gives up, unless it is cheap to do again.
    fn shrink_batch_to(&self, bytes: usize, more_for_costly: usize) {
        let given_up = self.change_batch(|store| store.shrink_to(bytes, more_for_costly)).unwrap_or_default();
        for (key, entry) in given_up {
            if !entry.is_cheap() {
                self.share(key, entry);
            }
        }
    }

    /// The bytes that `search` counts for in a question's memory, while the question lists its answer.
    ///
    /// They are min(`own` + `others`, `most`), where:
    ///
    /// - `own` is the size of the search, or 0 if the cache can keep it, since then the cache's size covers it;
    /// - `others` is what a batch keeps of other searches, beyond its allowance;
    /// - `most` is 15/16 of the free memory, which leaves room for a short answer. In a batch it is a half, since the
    ///   searches there may be larger than this question needed, and must not make it too hard.
    pub fn bytes_to_hold(&self, search: &impl Stored, budget: &Budget) -> usize {
        let size = search.bytes();
        let own = if size <= self.common.capacity { 0 } else { size };
        let others = self.batch_excess().saturating_sub(size);
        let free = budget.memory();
        let most = if self.batch.is_some() { free / 2 } else { free - free / 16 };
        (own + others).min(most)
    }

    /// A [search](Self::search) that is [held](Self::bytes_to_hold) while the answer is listed.
    pub fn search_and_hold<S: Search>(
        &self,
        game: S::Game,
        goal: &S::Goal,
        budget: &mut Budget,
    ) -> Result<Arc<S>, Error> {
        let (search, _) = self.search(game, goal, budget)?;
        budget.hold_existing(self.bytes_to_hold(&*search, budget));
        Ok(search)
    }

    pub fn stats(&self) -> CacheStats {
        let CommonStore { store, hits, misses, .. } = &*self.common;
        CacheStats { bytes: lock(store).bytes() as u64, hits: hits.load(Relaxed), misses: misses.load(Relaxed) }
    }
}

/// Carries `search` on toward `goal`, and adds the work that this takes to its `effort`.
fn advance<S: Search>(
    search: &mut Arc<S>,
    effort: &mut Effort,
    goal: &S::Goal,
    budget: &mut Budget,
) -> Result<(), Error> {
    let before = budget.work_left();
    let search = unshared(search, budget)?;
    let advanced = budget.reporting_progress(|budget| search.advance(goal, budget));
    search.drop_scratch();
    effort.work += before - budget.work_left();
    advanced
}

fn is_out_of_memory(result: &Result<(), Error>) -> bool {
    matches!(result, Err(Error::Stopped { reason: Reason::Memory, .. }))
}

impl Drop for Cache {
    fn drop(&mut self) {
        self.shrink_batch_to(0, 0);
    }
}

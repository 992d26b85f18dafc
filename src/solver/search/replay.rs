//! Reads a [`Checkpointed`] table anywhere below its end.
//!
//! A position that the table has let go is replayed from the checkpoint before it. That replay is checkpointed too: it
//! leaves checkpoints of its own, is cached by the position that it starts from, and resumes after a stop. If it has
//! gone past the position asked for, the same is done inside it.
//!
//! This is why a long search in the cache cannot make a question dearer. However thin its checkpoints have become, the
//! piles between two of them are searched just as a solver with an empty cache would search them, from a head start.

use std::sync::{Arc, Weak};

use super::cache::Cache;
use super::checkpoints::{Checkpointed, Checkpoints, SlidingTable};
use super::store::Effort;
use super::{Key, unshared};
use crate::solver::{Budget, Reason};

pub struct Replayer<'a, T: SlidingTable> {
    pub cache: &'a Cache,
    pub key: Key,
    /// The table that was read last: the main one, or a replay.
    current: Arc<Checkpointed<T>>,
    /// The main table and its checkpoints, once `current` may be a replay. The table itself is not kept alive, so
    /// that a replay may use all of the question's memory.
    main: Option<(Weak<Checkpointed<T>>, Checkpoints<T>)>,
    /// If `current` is a replay: its key, and what has gone into it.
    replay: Option<(Key, Effort)>,
}

impl<'a, T: SlidingTable> Replayer<'a, T> {
    /// Reads `main`, whose replays are cached under variants of `key`.
    pub fn new(cache: &'a Cache, key: Key, main: Arc<Checkpointed<T>>) -> Self {
        Self { cache, key, current: main, main: None, replay: None }
    }

    /// The main table's checkpoints.
    pub fn checkpoints(&mut self) -> &Checkpoints<T> {
        &self.main.get_or_insert_with(|| (Arc::downgrade(&self.current), self.current.checkpoints.clone())).1
    }

    /// A table that holds `position`.
    #[inline]
    pub fn seek(&mut self, position: u64, budget: &mut Budget) -> Result<&T, Reason> {
        if !self.current.table.holds(position) {
            self.replay(position, budget)?;
        }
        debug_assert!(self.current.table.holds(position));
        Ok(&self.current.table)
    }

    fn replay(&mut self, position: u64, budget: &mut Budget) -> Result<(), Reason> {
        self.move_near(position, budget)?;
        let Some((_, effort)) = self.replay.as_mut().filter(|_| !self.current.table.holds(position)) else {
            return Ok(());
        };
        let before = budget.work_left();
        let replayed = unshared(&mut self.current, budget).and_then(|checkpointed| {
            while checkpointed.table.end() <= position {
                checkpointed.advance(position, budget)?;
            }
            Ok(())
        });
        effort.work += before - budget.work_left();
        replayed
    }

    /// Makes `current` a table that holds `position`, or else the one with the shortest way up to it.
    fn move_near(&mut self, position: u64, budget: &mut Budget) -> Result<(), Reason> {
        let mut origin = self.checkpoints().before(position).clone();
        let main = self.main.as_ref().and_then(|(main, _)| main.upgrade());
        if let Some(main) = main.filter(|main| main.table.holds(position)) {
            self.put_back();
            self.current = main;
            return Ok(());
        }
        let mut depth = 1;
        let (key, cached) = loop {
            let key = self.key.replay(depth, origin.end());
            match self.cache.get::<Checkpointed<T>>(&key, false) {
                Some((checkpointed, _))
                    if checkpointed.table.end() > position && !checkpointed.table.holds(position) =>
                {
                    (origin, depth) = (checkpointed.checkpoints.before(position).clone(), depth + 1);
                }
                cached => break (key, cached),
            }
        };
        let nearest = cached.as_ref().map_or(origin.end(), |(checkpointed, _)| checkpointed.table.end());
        if self.replay.is_some() && (nearest..=position).contains(&self.current.table.end()) {
            return Ok(());
        }
        // A replay that has gone past `position` is worth more than a new one under the same key, so look inside it.
        if self.replay.as_ref().is_some_and(|(own, _)| *own == key) && self.current.table.end() > position {
            let inside = self.current.checkpoints.before(position).clone();
            return self.switch_to(self.key.replay(depth + 1, inside.end()), None, inside, budget);
        }
        self.switch_to(key, cached, origin, budget)
    }

    fn switch_to(
        &mut self,
        key: Key,
        cached: Option<(Arc<Checkpointed<T>>, Effort)>,
        origin: Arc<T>,
        budget: &mut Budget,
    ) -> Result<(), Reason> {
        self.put_back();
        self.cache.begin(&key);
        let (checkpointed, effort) = match cached {
            Some(cached) => cached,
            None => budget
                .charge_memory(origin.bytes())
                .map(|()| (Arc::new(Checkpointed::new(origin)), Effort::default()))?,
        };
        (self.current, self.replay) = (checkpointed, Some((key, effort)));
        Ok(())
    }

    fn put_back(&mut self) {
        if let Some((key, effort)) = self.replay.take() {
            if let Some(checkpointed) = Arc::get_mut(&mut self.current) {
                checkpointed.table.drop_scratch();
            }
            self.cache.put(key, &self.current, effort);
        }
    }
}

impl<T: SlidingTable> Drop for Replayer<'_, T> {
    fn drop(&mut self) {
        self.put_back();
    }
}

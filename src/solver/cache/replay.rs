//! Reads a [`Checkpointed`] table anywhere below its end.
//!
//! A position that the table has let go is *replayed*: worked out again from the checkpoint before it. Replays are
//! cached, so that one goes on after a stop, and serves later positions too. A replay never goes back. If it has gone
//! past a position, another starts from the same checkpoint, and so no work is lost.

use std::sync::{Arc, Weak};

use super::checkpoints::{Checkpointed, Checkpoints, SlidingTable};
use super::store::Effort;
use super::{Cache, Key, unshared};
use crate::solver::{Budget, Reason};

pub struct Replayer<'a, T: SlidingTable> {
    pub cache: &'a Cache,
    pub key: Key,
    pub checkpoints: Checkpoints<T>,
    /// This does not keep the main table alive, so that a replay may use all of the question's memory.
    main: Weak<T>,
    /// The table that was read last: the main one, or a replay.
    current: Arc<T>,
    /// If `current` is a replay: its key, and what has gone into it.
    replay: Option<(Key, Effort)>,
}

impl<'a, T: SlidingTable> Replayer<'a, T> {
    /// Reads `main`, whose replays are cached under variants of `key`.
    pub fn new(cache: &'a Cache, key: Key, main: &Checkpointed<T>) -> Self {
        let Checkpointed { table, checkpoints } = main.clone();
        Self { cache, key, checkpoints, main: Arc::downgrade(&table), current: table, replay: None }
    }

    /// A table that holds `position`.
    #[inline]
    pub fn seek(&mut self, position: u64, budget: &mut Budget) -> Result<&T, Reason> {
        if !self.current.contains(position) {
            self.move_near(position);
            if self.current.end() <= position
                && let Some((_, effort)) = &mut self.replay
            {
                let before = budget.work_left();
                let target = if position == self.current.end() { position + T::READ_AHEAD } else { position };
                let replayed = unshared(&mut self.current, budget).and_then(|table| table.reach(target, budget));
                effort.work += before - budget.work_left();
                replayed?;
            }
        }
        debug_assert!(self.current.contains(position));
        Ok(&self.current)
    }

    /// Makes `current` a table that holds `position`, or else one with a short way up to it.
    fn move_near(&mut self, position: u64) {
        if let Some(main) = self.main.upgrade()
            && main.contains(position)
        {
            self.put_back();
            self.current = main;
            return;
        }
        let checkpoint = self.checkpoints.before(position);
        // The first replay from that checkpoint that has not gone past `position`, or else a new one.
        let mut number = 0;
        let (key, table, effort) = loop {
            let key = self.key.replay(checkpoint.end(), number);
            number += 1;
            if self.replay.as_ref().is_some_and(|(own, _)| *own == key) {
                continue;
            }
            match self.cache.get::<T>(&key) {
                Some((table, effort)) if table.end() <= position || table.contains(position) => {
                    break (key, table, effort);
                }
                Some(_) => {}
                None => break (key, checkpoint.clone(), Effort::default()),
            }
        };
        if !(table.end()..=position).contains(&self.current.end()) {
            self.put_back();
            self.cache.begin(&key, 0);
            self.current = table;
            self.replay = Some((key, effort));
        }
    }

    fn put_back(&mut self) {
        if let Some((key, effort)) = self.replay.take() {
            if let Some(table) = Arc::get_mut(&mut self.current) {
                table.drop_scratch();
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

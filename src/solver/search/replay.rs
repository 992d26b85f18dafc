//! Reads a [`Trail`] anywhere below its end.
//!
//! A position that the walker has let go is replayed from the checkpoint before it. That replay is a trail too: it
//! leaves checkpoints of its own, is cached by the position that it starts from, and resumes after a stop. If it has
//! gone past the position asked for, the same is done inside it.
//!
//! This is why a long search in the cache cannot make a question dearer. However thin its checkpoints have become, the
//! piles between two of them are searched just as a solver with an empty cache would search them, from a head start.

use std::sync::{Arc, Weak};

use super::cache::{Cache, Key, unshared};
use super::trail::{Checkpoints, Trail, Walker};
use crate::solver::{Budget, Reason};

pub struct Reader<'a, W: Walker> {
    cache: &'a Cache,
    key: Key,
    /// The trail that was read last: the main one, or a replay.
    current: Arc<Trail<W>>,
    /// The main trail and its checkpoints, once `current` may be another trail. The trail itself is not kept alive, so
    /// that a replay may use all of the question's memory.
    main: Option<(Weak<Trail<W>>, Checkpoints<W>)>,
    /// If `current` is a replay: its key, and the work that has gone into it.
    replay: Option<(Key, u64)>,
}

impl<'a, W: Walker> Reader<'a, W> {
    /// Reads `main`, whose replays are cached under variants of `key`.
    pub fn new(cache: &'a Cache, key: Key, main: Arc<Trail<W>>) -> Self {
        Self { cache, key, current: main, main: None, replay: None }
    }

    /// The main trail's checkpoints.
    pub fn checkpoints(&mut self) -> &Checkpoints<W> {
        &self.main.get_or_insert_with(|| (Arc::downgrade(&self.current), self.current.checkpoints.clone())).1
    }

    /// A walker that holds `position`.
    #[inline]
    pub fn seek(&mut self, position: u64, budget: &mut Budget) -> Result<&W, Reason> {
        if !self.current.walker.holds(position) {
            self.replay(position, budget)?;
        }
        debug_assert!(self.current.walker.holds(position));
        Ok(&self.current.walker)
    }

    fn replay(&mut self, position: u64, budget: &mut Budget) -> Result<(), Reason> {
        self.move_near(position, budget)?;
        let Some((_, work)) = self.replay.as_mut().filter(|_| !self.current.walker.holds(position)) else {
            return Ok(());
        };
        let before = budget.work();
        let replayed = unshared(&mut self.current, budget).and_then(|trail| {
            while trail.walker.end() <= position {
                trail.advance(position, budget)?;
            }
            Ok(())
        });
        *work += before - budget.work();
        replayed
    }

    /// Makes `current` a trail that holds `position`, or else the one with the shortest way up to it.
    fn move_near(&mut self, position: u64, budget: &mut Budget) -> Result<(), Reason> {
        let mut origin = self.checkpoints().before(position).clone();
        let main = self.main.as_ref().and_then(|(main, _)| main.upgrade());
        if let Some(main) = main.filter(|main| main.walker.holds(position)) {
            self.put_back();
            self.current = main;
            return Ok(());
        }
        let mut depth = 1;
        let (key, cached) = loop {
            let key = self.key.replay(depth, origin.end());
            match self.cache.get::<Trail<W>>(&key, false) {
                Some((trail, _)) if trail.walker.end() > position && !trail.walker.holds(position) => {
                    (origin, depth) = (trail.checkpoints.before(position).clone(), depth + 1);
                }
                cached => break (key, cached),
            }
        };
        let nearest = cached.as_ref().map_or(origin.end(), |(trail, _)| trail.walker.end());
        if self.replay.is_some() && (nearest..=position).contains(&self.current.walker.end()) {
            return Ok(());
        }
        // A replay that has gone past `position` is worth more than a new one under the same key, so look inside it.
        if self.replay.as_ref().is_some_and(|(own, _)| *own == key) && self.current.walker.end() > position {
            let inside = self.current.checkpoints.before(position).clone();
            return self.switch_to(self.key.replay(depth + 1, inside.end()), None, inside, budget);
        }
        self.switch_to(key, cached, origin, budget)
    }

    fn switch_to(
        &mut self,
        key: Key,
        cached: Option<(Arc<Trail<W>>, u64)>,
        origin: Arc<W>,
        budget: &mut Budget,
    ) -> Result<(), Reason> {
        self.put_back();
        self.cache.begin(&key);
        let (trail, work) = match cached {
            Some(cached) => cached,
            None => budget.allocate(origin.bytes()).map(|()| (Arc::new(Trail::new(origin)), 0))?,
        };
        (self.current, self.replay) = (trail, Some((key, work)));
        Ok(())
    }

    fn put_back(&mut self) {
        if let Some((key, work)) = self.replay.take() {
            if let Some(trail) = Arc::get_mut(&mut self.current) {
                trail.walker.rest();
            }
            self.cache.put(key, &self.current, work);
        }
    }
}

impl<W: Walker> Drop for Reader<'_, W> {
    fn drop(&mut self) {
        self.put_back();
    }
}

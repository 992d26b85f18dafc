use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{Error, Reason};

/// Work between two looks at the clock and the stop signal: well under a millisecond.
const POLL_INTERVAL: u64 = 1 << 18;

/// What a search may use before it gives up: work, time and memory.
///
/// The default has no limit on work or time, and allows 128 MiB. One budget may be spread over several calls.
///
/// ```
/// use perfect_play::solver::{Budget, Error, MoveSet, Reason, Rule, Solver, Stones};
///
/// let game = Stones::new(MoveSet::new([13, 24, 42, 53, 66])?, Rule::Normal);
/// let stopped = Solver::default().outcome_period(&game, &mut Budget::default().with_work(10_000));
/// assert!(matches!(stopped, Err(Error::Stopped { reason: Reason::Work, .. })));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    work: u64,
    until_poll: u64,
    memory: usize,
    time: Option<Duration>,
    started: Option<Instant>,
    stop: Option<Arc<AtomicBool>>,
}

impl Default for Budget {
    fn default() -> Self {
        Self { work: u64::MAX, until_poll: POLL_INTERVAL, memory: 128 << 20, time: None, started: None, stop: None }
    }
}

impl Budget {
    /// Allows this much more work. A unit is very roughly a processor cycle, and is counted, not timed.
    #[must_use]
    pub fn with_work(self, work: u64) -> Self {
        Self { work, ..self }
    }

    /// Allows this long, counted from when the work begins.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), started: None, ..self }
    }

    /// Allows a search to hold this many bytes.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Cancels the search soon after `stop` becomes true.
    #[must_use]
    pub fn with_stop_signal(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Pays for `work` before it is done. Work that is refused is not charged.
    #[inline]
    pub(crate) fn spend(&mut self, work: u64) -> Result<(), Reason> {
        let left = self.work.checked_sub(work).ok_or(Reason::Work)?;
        self.until_poll = self.until_poll.saturating_sub(work);
        if self.until_poll == 0 {
            self.poll()?;
        }
        self.work = left;
        Ok(())
    }

    /// Pays for `more` bytes before they are allocated, beside the `held` bytes that the search has already.
    pub(crate) fn allocate(&mut self, held: usize, more: usize) -> Result<(), Reason> {
        if held.saturating_add(more) > self.memory {
            return Err(Reason::Memory);
        }
        self.spend(more as u64)
    }

    /// Pays for `more` bytes in an answer's list that has `length` items of `held` bytes. A list that outgrows the
    /// memory is a matter of [`Reason::Size`].
    pub(crate) fn grow_list(&mut self, held: &mut usize, more: usize, length: usize, items: &str) -> Result<(), Error> {
        *held = held.saturating_add(more);
        if *held > self.memory {
            return Err(Reason::Size.after(format!("it has more than {length} {items}")));
        }
        self.spend(more as u64).map_err(|reason| reason.after(format!("listed {length} {items}, and there are more")))
    }

    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    pub(crate) fn memory(&self) -> usize {
        self.memory
    }

    /// A failed poll leaves `until_poll` at zero, so that every later charge fails too.
    #[cold]
    fn poll(&mut self) -> Result<(), Reason> {
        if self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed)) {
            return Err(Reason::Cancelled);
        }
        // The clock starts at the first poll, so a cheap question never reads it.
        if self.time.is_some_and(|time| self.started.get_or_insert_with(Instant::now).elapsed() >= time) {
            return Err(Reason::Time);
        }
        self.until_poll = POLL_INTERVAL;
        Ok(())
    }
}

#[cfg(feature = "service")]
impl Budget {
    /// Pays for work that finishes an answer, which is still wanted when the time is up.
    pub(crate) fn spend_overtime(&mut self, work: u64) -> Result<(), Reason> {
        self.spend(work).or_else(|reason| if reason == Reason::Time { Ok(()) } else { Err(reason) })
    }

    /// Sets `bytes` aside for something that is held beside every later search.
    pub(crate) fn hold(&mut self, bytes: usize) -> Result<(), Reason> {
        self.allocate(0, bytes)?;
        self.memory -= bytes;
        Ok(())
    }

    /// Runs `part` on at most `work` of what is left, and charges what it used. What it held is free again.
    pub(crate) fn lend<T>(&mut self, work: u64, part: impl FnOnce(&mut Self) -> T) -> T {
        let (kept, memory) = (self.work.saturating_sub(work), self.memory);
        self.work -= kept;
        let result = part(self);
        (self.work, self.memory) = (self.work + kept, memory);
        result
    }
}

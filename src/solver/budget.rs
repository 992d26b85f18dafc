//! What a question may use, and how work and memory are charged to it.
//!
//! Work has one verb, [`spend`](Budget::spend). Memory has three:
//!
//! - [`hold`](Budget::hold) pays for new memory, before it is allocated;
//! - [`reserve`](Budget::reserve) does the same for a list that grows;
//! - [`scope`](Budget::scope) says for how long. What is held in a [`Scope`] is free again when that is dropped.
//!
//! Nothing is given back by hand, so an early return cannot leave the count wrong. Two of those verbs have a rarer
//! form: [`hold_existing`](Budget::hold_existing) is for memory that is already allocated, such as a cached search, and
//! [`reserve_block`](Budget::reserve_block) is for a table whose owner chooses its new size.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use super::{Error, Reason, cost};

/// Work between two looks at the clock and the stop signal: well under a millisecond.
const POLL_INTERVAL: u64 = 1 << 18;

/// Work between two reports of progress: about a fifth of a second.
const REPORT_INTERVAL: u64 = 1 << 29;

/// Nobody is advised to raise the time limit beyond this.
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

/// While a block of memory is copied to a larger one, the two may pass the limit by one part in this many.
const COPYING_SHARE: usize = 8;

/// Freed memory is given back to the system whenever one part in this many of the limit has changed hands.
const TURNOVER_SHARE: usize = 16;

/// What a search may use before it gives up: work, time and memory.
///
/// The default has no limit on work or time, and allows 128 MiB. One budget may be spread over several calls.
///
/// ```
/// use perfect_play::solver::{Budget, Error, MoveItem, Moves, Reason, Rule, Solver, Subtraction};
///
/// let game = Subtraction::new(Moves::new([13, 24, 42, 53, 66].map(|k| MoveItem::Range(k, k)))?, Rule::Normal);
/// let stopped = Solver::default().period_of_outcomes(&game, &mut Budget::default().with_work(10_000));
/// assert!(matches!(stopped, Err(Error::Stopped { reason: Reason::Work, .. })));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    work: u64,
    until_poll: u64,
    memory: usize,
    /// The part of that memory that is in use.
    held: usize,
    /// The bytes that were allocated or freed since `give_back` last ran.
    turnover: usize,
    /// Has the allocator give freed memory back to the system.
    give_back: Option<fn()>,
    time: Option<Duration>,
    started: Option<Instant>,
    stop: Option<Arc<AtomicBool>>,
    progress: Option<Sender<String>>,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            work: u64::MAX,
            until_poll: POLL_INTERVAL,
            memory: 128 << 20,
            held: 0,
            turnover: 0,
            give_back: None,
            time: None,
            started: None,
            stop: None,
            progress: None,
        }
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

    /// Pays for `work` before it is done. Work that is refused is not charged, but it does bring the next look at the
    /// clock nearer, so that a run of refusals still stops on time.
    #[inline]
    pub(crate) fn spend(&mut self, work: u64) -> Result<(), Reason> {
        self.until_poll = self.until_poll.saturating_sub(work);
        if self.until_poll == 0 {
            self.poll()?;
        }
        self.work = self.work.checked_sub(work).ok_or(Reason::Work)?;
        Ok(())
    }

    /// Refuses at once `count` pieces of work, at `each` apiece, that could never be paid for. Nothing is charged.
    ///
    /// `why` says what needs that work.
    pub(crate) fn refuse_if_hopeless(&self, count: u64, each: u64, why: &str) -> Result<(), Error> {
        let work = u128::from(count) * u128::from(each);
        let least_nanoseconds = work / cost::MOST_UNITS_A_NANOSECOND;
        if least_nanoseconds > LONGEST_WAIT.as_nanos() {
            Err(Reason::Time.at_fixed_limit(&format!("{why}, which would take more than a day")))
        } else if self.time.is_some_and(|time| least_nanoseconds > time.as_nanos()) {
            Err(Reason::Time.after(why.into()))
        } else if work > self.work.into() {
            Err(Reason::Work.after(why.into()))
        } else {
            Ok(())
        }
    }

    /// Pays for `bytes` before they are allocated. They count as held until the end of the present
    /// [scope](Self::scope).
    #[inline]
    pub(crate) fn hold(&mut self, bytes: usize) -> Result<(), Reason> {
        if bytes > self.memory() {
            return Err(Reason::Memory);
        }
        self.turnover += bytes;
        self.spend(cost::CYCLE * bytes as u64)?;
        self.held += bytes;
        Ok(())
    }

    /// Pays for copying a held block of `old` bytes to a larger one of `new` bytes, which is held in its place.
    ///
    /// The old block is freed only after the copy, so for a moment there must be room for its bytes twice.
    pub(crate) fn reserve_block(&mut self, old: usize, new: usize) -> Result<(), Reason> {
        if old > self.memory() + self.memory / COPYING_SHARE {
            return Err(Reason::Memory);
        }
        self.hold(new - old)?;
        self.turnover += old;
        Ok(())
    }

    /// Makes room in `list` for `more` items, and [holds](Self::hold) the memory that this takes.
    #[inline]
    pub(crate) fn reserve<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<(), Reason> {
        if more > list.capacity() - list.len() {
            let capacity = self.pay_to_grow_list(list.capacity(), list.len().saturating_add(more), size_of::<T>())?;
            list.reserve_exact(capacity - list.len());
        }
        Ok(())
    }

    /// Chooses and pays for the next capacity of a list that has the capacity `old`, and needs room for `needed` items.
    #[inline(never)]
    fn pay_to_grow_list(&mut self, old: usize, needed: usize, item_bytes: usize) -> Result<usize, Reason> {
        let free = self.memory() / item_bytes;
        // Growing by a factor keeps the copying in proportion. Near the limit, the list takes half of what is left.
        let mut added = (old / 2).min(free / 2);
        if old + 2 * added > free + self.memory / COPYING_SHARE / item_bytes {
            // There will be no room to copy it again, so this growth is its last. It gets `share` of 15/16 of the free
            // memory, where `share` is its part of what is held. The rest is left for whatever else is growing.
            let share = (old * item_bytes) as f64 / self.held.max(old * item_bytes) as f64;
            added = ((free - free / 16) as f64 * share) as usize;
        }
        let new = needed.max(old + added.max(old / 16));
        self.reserve_block(old * item_bytes, new.saturating_mul(item_bytes))?;
        Ok(new)
    }

    /// [Holds](Self::hold) `bytes` that are already allocated, which takes no work and cannot fail.
    #[inline]
    pub(crate) fn hold_existing(&mut self, bytes: usize) {
        self.held = self.held.saturating_add(bytes);
    }

    /// This budget, until the result is dropped. All memory that was held meanwhile is then free again.
    #[inline]
    pub(crate) fn scope(&mut self) -> Scope<'_> {
        Scope { held_before: self.held, budget: self }
    }

    /// Runs `part` in a [scope](Self::scope), on at most `work` of what is left, and charges what it used.
    pub(crate) fn run_within<T>(&mut self, work: u64, part: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.work.saturating_sub(work);
        self.work -= kept;
        let result = part(&mut self.scope());
        self.work += kept;
        result
    }

    /// The same, for a `part` that has an alternative. Gives `None` if it ran out of memory, or out of that `work` while
    /// the budget has more.
    pub(crate) fn try_within<T>(
        &mut self,
        work: u64,
        part: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let is_the_whole = self.work <= work;
        match self.run_within(work, part) {
            Err(Error::Stopped { reason: Reason::Work, .. }) if !is_the_whole => Ok(None),
            Err(Error::Stopped { reason: Reason::Memory, .. }) => Ok(None),
            result => result.map(Some),
        }
    }

    /// Runs a `search` that can stop and go on. If someone is watching, it is stopped now and then to say how far it
    /// is.
    pub(crate) fn reporting_progress(
        &mut self,
        mut search: impl FnMut(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Some(watcher) = self.progress.clone() else { return search(self) };
        let mut allowance = REPORT_INTERVAL;
        loop {
            let before = self.work;
            match self.run_within(allowance, &mut search) {
                Err(Error::Stopped { reason: Reason::Work, progress, .. }) if before > allowance => {
                    // A watcher that has gone is no reason to stop.
                    let _ = watcher.send(progress.to_string());
                    // If the search used under half of its allowance, it stopped at one charge larger than what was
                    // left. Double the allowance, or it would stop there every time.
                    if before - self.work < allowance / 2 {
                        allowance = allowance.saturating_mul(2);
                    }
                }
                result => return result,
            }
        }
    }

    /// The work that is left, so that what a call used is the difference before and after it.
    pub fn work_left(&self) -> u64 {
        self.work
    }

    /// The bytes that are not yet held.
    #[inline]
    pub(crate) fn memory(&self) -> usize {
        self.memory.saturating_sub(self.held)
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
        if let Some(give_back) = self.give_back
            && self.turnover > self.memory / TURNOVER_SHARE
        {
            give_back();
            self.turnover = 0;
        }
        self.until_poll = POLL_INTERVAL;
        Ok(())
    }
}

/// A [`Budget`] that goes back to its earlier count of memory when this is dropped. Work stays spent.
#[must_use]
pub(crate) struct Scope<'a> {
    budget: &'a mut Budget,
    held_before: usize,
}

impl Scope<'_> {
    /// Counts `bytes` that are already allocated, such as those of a search that is about to take a step.
    #[inline]
    pub fn with(self, bytes: usize) -> Self {
        self.budget.hold_existing(bytes);
        self
    }

    /// Leaves out `bytes` that are held, because they are freed or counted afresh in this scope.
    #[inline]
    pub fn without(self, bytes: usize) -> Self {
        self.budget.held = self.budget.held.saturating_sub(bytes);
        self
    }
}

impl Drop for Scope<'_> {
    #[inline]
    fn drop(&mut self) {
        self.budget.held = self.held_before;
    }
}

impl Deref for Scope<'_> {
    type Target = Budget;

    #[inline]
    fn deref(&self) -> &Budget {
        self.budget
    }
}

impl DerefMut for Scope<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Budget {
        self.budget
    }
}

#[cfg(feature = "service")]
impl Budget {
    /// Whether the time is up, or the search was cancelled, as of the last look at the clock.
    pub(crate) fn is_out_of_time(&self) -> bool {
        self.until_poll == 0
    }

    /// Runs `part` on one share in `shares` of the work and the time that are left.
    pub(crate) fn run_on_share<T>(&mut self, shares: u32, part: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.time;
        let used = self.started.get_or_insert_with(Instant::now).elapsed();
        self.time = whole.map(|whole| used + whole.saturating_sub(used) / shares);
        let result = self.run_within(self.work / u64::from(shares), part);
        self.time = whole;
        if self.is_out_of_time() {
            // Only the share may have run out. If the whole has too, this leaves it so.
            let _ = self.poll();
        }
        result
    }

    /// Pays for work that finishes an answer, which is still wanted when the time is up.
    pub(crate) fn spend_overtime(&mut self, work: u64) -> Result<(), Reason> {
        match self.spend(work) {
            Err(Reason::Time) => Ok(()),
            paid => paid,
        }
    }

    /// Calls `give_back` now and then while much memory changes hands. An allocator keeps freed blocks for a while,
    /// and those of a growing search would otherwise add up to more than the search itself.
    pub(crate) fn with_give_back(self, give_back: fn()) -> Self {
        Self { give_back: Some(give_back), ..self }
    }

    /// Has a long search send `watcher` a line on how far it has got, a few times a second.
    pub(crate) fn with_progress(self, watcher: Sender<String>) -> Self {
        Self { progress: Some(watcher), ..self }
    }
}

#[cfg(all(test, feature = "service"))]
mod tests {
    use super::*;

    #[test]
    fn refused_work_still_meets_the_stop_signal() {
        let mut budget = Budget::default().with_work(0).with_stop_signal(Arc::new(true.into()));
        assert_eq!(budget.spend(POLL_INTERVAL / 2), Err(Reason::Work));
        assert_eq!(budget.spend(POLL_INTERVAL / 2), Err(Reason::Cancelled));
    }

    #[test]
    fn a_list_grows_to_nearly_the_limit_with_room_for_each_copy() {
        for limit in (100_000..200_000).step_by(7919) {
            let mut budget = Budget::default().with_memory(limit);
            let mut list = Vec::<u8>::new();
            loop {
                let old = list.capacity();
                if budget.reserve(&mut list, 1).is_err() {
                    break;
                }
                assert!(list.capacity() == old || 2 * old <= limit + limit / COPYING_SHARE);
                list.push(0);
            }
            assert!((limit * 9 / 10..=limit).contains(&list.len()), "{} of {limit}", list.len());
        }
    }

    #[test]
    fn a_watched_search_gets_past_a_charge_larger_than_a_turn() {
        let (watcher, reports) = std::sync::mpsc::channel();
        let searched = Budget::default()
            .with_progress(watcher)
            .reporting_progress(|budget| Ok(budget.spend(5 * REPORT_INTERVAL)?));
        assert_eq!((searched, reports.iter().count()), (Ok(()), 3));
    }
}

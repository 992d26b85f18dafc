//! The scores of consecutive piles, each worked out from the best of its options.
//!
//! A long run of moves has a queue, which knows its best option. The best option by the other moves, the *singles*, is
//! found in one of three ways:
//!
//! - by trying each, for several piles at a time;
//! - where there are many, and few piles lose, by marking forward from those piles (`losers.rs`);
//! - where there are very many, and the outcomes repeat, by going through the best piles (`leaders.rs`).

use std::collections::VecDeque;
use std::sync::Arc;

use super::leaders::Leaders;
use super::losers::{Losers, count_lost, mark_from};
use crate::solver::cache::Stored;
use crate::solver::cache::checkpoints::SlidingTable;
use crate::solver::games::stones::moves::{ActiveMoves, MoveRun};
use crate::solver::search::Score;
use crate::solver::{Budget, Moves, Outcome, Reason, Rule, cost};

/// Piles are worked out this many at a time, so that each move at least this large reads them in one pass.
const LANES: usize = 8;

/// A run of moves this long costs less through a queue than one move at a time.
const SHORTEST_RUN: u64 = 32;

/// Marking forward is for at least `MANY_SINGLES`, where fewer than one in `FEW_LOSE` of the last `SAMPLE` piles lost.
const MANY_SINGLES: usize = 48;
const FEW_LOSE: usize = 8;
const SAMPLE: usize = 2048;

/// Leaders are for at least `VERY_MANY_SINGLES`, in a family whose outcomes have at most the period `LONGEST_PERIOD`.
const VERY_MANY_SINGLES: usize = 512;
const LONGEST_PERIOD: u64 = 6;

/// The most piles and the most work in one step.
const STEP_PILES: u64 = 1 << 14;
const STEP_WORK: u64 = 1 << 22;

/// A distance must leave the upper half of its score free, for a drift.
const FURTHEST: u64 = 1 << 31;

/// The options that a run of moves sees, which slide up with the pile.
#[derive(Clone)]
struct RunOptions {
    run: MoveRun,
    /// The piles in view that are better than every later one, ascending. So the first is the best of all.
    piles: VecDeque<u64>,
    /// The first pile that has not come into view.
    next: u64,
}

#[derive(Clone)]
pub struct DistanceTable {
    active: ActiveMoves,
    /// The moves that are not in a queue's run, ascending.
    singles: Arc<[usize]>,
    queues: Vec<RunOptions>,
    /// There are none if memory was too short for them.
    losers: Option<Losers>,
    leaders: Option<Leaders>,
    rule: Rule,
    window: u64,
    /// [`LANES`] scores that stand for piles below 0, and then those of the piles from `start`.
    scores: Vec<Score>,
    start: u64,
}

/// The outcome of a pile that no move fits.
pub fn stuck_outcome(rule: Rule, is_empty: bool) -> Outcome {
    Outcome::loss_if(rule == Rule::Normal || (rule == Rule::LastStoneLoses && !is_empty))
}

impl DistanceTable {
    pub fn new(moves: &Moves, rule: Rule) -> Self {
        let active = ActiveMoves::none_of(moves);
        let window = moves.largest().unwrap_or(Moves::LARGEST);
        let scores = vec![Score::WORST; LANES];
        Self {
            active,
            singles: Arc::default(),
            queues: Vec::new(),
            losers: Some(Losers::default()),
            leaders: None,
            rule,
            window,
            scores,
            start: 0,
        }
    }

    /// A table that ends where this one does, but whose last window has these scores.
    pub fn with_window(&self, window: impl Iterator<Item = Score>) -> Self {
        let scores: Vec<Score> = [Score::WORST; LANES].into_iter().chain(window).collect();
        let start = self.end() - (scores.len() - LANES) as u64;
        // Empty queues are filled from the window before the next step.
        let queues =
            self.queues.iter().map(|queue| RunOptions { run: queue.run, piles: VecDeque::new(), next: 0 }).collect();
        Self {
            active: self.active.clone(),
            singles: self.singles.clone(),
            queues,
            losers: Some(Losers::default()),
            leaders: None,
            scores,
            start,
            ..*self
        }
    }

    /// The moves that have been taken in, which include all that fit a pile of the table.
    pub fn runs(&self) -> &[MoveRun] {
        self.active.runs()
    }

    /// The number of moves that fit a pile of the table.
    pub fn option_count(&self, pile: u64) -> u64 {
        let runs = self.queues.iter().map(|queue| queue.run).take_while(|run| run.first <= pile);
        self.fitting_singles(pile) as u64 + runs.map(|run| run.last.min(pile) - run.first + 1).sum::<u64>()
    }

    pub fn long_run_count(&self) -> usize {
        self.queues.len()
    }

    fn fitting_singles(&self, pile: u64) -> usize {
        self.singles.partition_point(|&k| k as u64 <= pile)
    }

    /// The scores from `pile`, which the table holds, to the end.
    pub fn scores_from(&self, pile: u64) -> &[Score] {
        &self.scores[LANES + (pile - self.start) as usize..]
    }

    /// The scores of the last window, or of all piles if there are fewer.
    pub fn last_window(&self) -> &[Score] {
        self.scores_from(self.end().saturating_sub(self.window))
    }

    fn take_in(&mut self, needed: u64, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let Some(active) = self.active.widened(needed, target, u32::MAX.into(), budget)? else { return Ok(()) };
        let (short, long): (Vec<MoveRun>, Vec<MoveRun>) =
            active.runs().iter().partition(|run| run.len() < SHORTEST_RUN);
        let count: u64 = short.iter().map(|run| run.len()).sum();
        budget.hold(size_of::<usize>() * count as usize)?;
        self.singles = short.iter().flat_map(|run| run.first as usize..=run.last as usize).collect();
        self.queues = long.into_iter().map(|run| RunOptions { run, piles: VecDeque::new(), next: 0 }).collect();
        self.active = active;
        self.leaders = None;
        Ok(())
    }

    /// Makes room for `count` more piles, by letting go of old ones or by growing.
    fn make_room(&mut self, count: usize, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let stored = (self.scores.len() - LANES) as u64;
        // Keeping more than a window lets a game be played down a long way with no replay.
        let spare = (self.window / 8).max(4 * STEP_PILES);
        let full = self.window + 2 * spare;
        if stored + count as u64 > full {
            let dropped = stored - self.window - spare;
            self.scores.drain(LANES..LANES + dropped as usize);
            self.start += dropped;
        }
        let needed = self.scores.len() + count + LANES;
        if needed > self.scores.capacity() {
            // The allocator holds the old buffer beside the new one, so the last step to the full size is a long one.
            let whole = (target - self.start).min(full);
            let is_near_whole = whole <= 16 * needed as u64;
            let is_affordable = cost::CYCLE * size_of::<Score>() as u64 * whole <= budget.work_left() / 2;
            let room = (self.scores.capacity() + budget.memory() / size_of::<Score>()) as u64;
            let mut piles =
                if is_near_whole && is_affordable && whole < room { whole } else { whole.min(needed as u64 * 2) };
            if 2 * piles > room && full <= piles + piles / 3 && full + 2 * (LANES as u64) < room {
                // There will be no room to copy it again, and it is nearly full, so it takes its full size now.
                piles = full;
            }
            let capacity = (piles as usize + 2 * LANES + 1).max(needed + needed / 16);
            budget.reserve_block(size_of::<Score>() * self.scores.capacity(), size_of::<Score>() * capacity)?;
            self.scores.reserve_exact(capacity - self.scores.len());
        }
        Ok(())
    }

    /// Brings each queue up to the table's end, and makes room in it for `count` more piles.
    fn prepare_queues(&mut self, count: u64, budget: &mut Budget) -> Result<(), Reason> {
        let end = self.end();
        let score = |pile: u64| self.scores[LANES + (pile - self.start) as usize];
        for queue in &mut self.queues {
            // A queue that is new, or that came from a snapshot, may be a whole run behind.
            queue.next = queue.next.max(end.saturating_sub(queue.run.last));
            loop {
                let behind = end.saturating_sub(queue.run.first).saturating_sub(queue.next).min(STEP_PILES);
                let needed = (queue.piles.len() as u64 + behind.max(count)).min(queue.run.len() + 1) as usize;
                if needed > queue.piles.capacity() {
                    budget.hold(size_of::<u64>() * (needed + needed / 8 - queue.piles.capacity()))?;
                    queue.piles.reserve_exact(needed + needed / 8 - queue.piles.len());
                }
                if behind == 0 {
                    break;
                }
                budget.spend(cost::DIVISION * behind)?;
                queue.admit_below(queue.next + behind, score);
            }
        }
        Ok(())
    }

    /// Adds the next pile, given its best option by a single. Returns its score.
    #[inline(always)]
    fn push(&mut self, mut best: Score, smallest_move: u64) -> Score {
        let pile = self.end();
        for queue in &mut self.queues {
            best = best.min(queue.best(pile, |pile| self.scores[LANES + (pile - self.start) as usize]));
        }
        let is_stuck = pile < smallest_move;
        let score = if is_stuck { Score::new(stuck_outcome(self.rule, pile == 0), 0) } else { best.one_move_earlier() };
        self.scores.push(score);
        score
    }

    /// The best option of the next pile by any of `moves`, which all fit it.
    #[inline]
    fn try_each(&self, moves: &[usize]) -> Score {
        moves.iter().fold(Score::WORST, |best, &k| best.min(self.scores[self.scores.len() - k]))
    }

    /// Works out up to `most` more piles, by trying each single.
    fn fill_by_lanes(&mut self, most: u64, budget: &mut Budget) -> Result<(), Reason> {
        let fitting = self.fitting_singles(self.end() + most - 1) as u64;
        let per_pile = cost::CYCLE * (8 + fitting * 2 / 3) + cost::TEST * self.queues.len() as u64;
        let count = (STEP_WORK.min(budget.work_left()) / per_pile).max(LANES as u64).min(most);
        self.prepare_queues(count, budget)?;
        budget.spend(count * per_pile)?;

        let singles = self.singles.clone();
        let (near, far) = singles.split_at(singles.partition_point(|&k| k < LANES));
        let smallest = self.active.all().smallest();
        let length = self.scores.len() + count as usize;
        while self.scores.len() < length {
            let index = self.scores.len();
            let first = self.end();
            let mut best = [Score::WORST; LANES];
            for &k in far.iter().take_while(|&&k| (k as u64) < first + LANES as u64) {
                let options: &[Score; LANES] = self.scores[index - k..].first_chunk().expect("k is at least LANES");
                best = std::array::from_fn(|lane| best[lane].min(options[lane]));
            }
            for best in best.into_iter().take(length - index) {
                self.push(best.min(self.try_each(near)), smallest);
            }
        }
        Ok(())
    }

    /// Works out up to `most` more piles, by marking forward. Returns false if that does not suit them.
    fn fill_by_losers(&mut self, most: u64, budget: &mut Budget) -> Result<bool, Reason> {
        let end = self.end();
        let fitting = self.fitting_singles(end + most - 1);
        if fitting < MANY_SINGLES {
            return Ok(false);
        }
        let Some(losers) = &mut self.losers else { return Ok(false) };
        let first = end.saturating_sub(self.window);
        let window = &self.scores[LANES + (first - self.start) as usize..];
        let sample = &window[window.len().saturating_sub(SAMPLE)..];
        budget.spend(cost::CYCLE * sample.len() as u64)?;
        let lost = count_lost(sample);
        if FEW_LOSE * lost >= sample.len() {
            return Ok(false);
        }
        let per_pile = cost::TEST * (1 + self.queues.len() + fitting * lost / sample.len()) as u64;
        let count = (STEP_WORK.min(budget.work_left() / 2) / per_pile).max(LANES as u64).min(most);
        let mut prepare_marks = || {
            losers.catch_up(first, window, budget)?;
            budget.hold(size_of::<Score>() * count as usize)
        };
        match prepare_marks() {
            Err(Reason::Memory) => {
                self.losers = None;
                return Ok(false);
            }
            paid => paid?,
        }
        budget.spend(cost::TEST * losers.count() as u64 + cost::READ * fitting as u64)?;
        let singles = self.singles.clone();
        let mut marked = vec![Score::WORST; count as usize];
        let marks = losers.mark(&singles, &mut marked);
        budget.spend(cost::READ * marks as u64)?;
        self.prepare_queues(count, budget)?;

        let smallest = self.active.all().smallest();
        let per_pile = cost::TEST * (1 + self.queues.len() as u64);
        let mut place = 0;
        fill_while_paid_for(count, budget, |work| {
            *work += per_pile;
            let mut best = marked[place];
            if best.outcome() == Outcome::Win {
                let fitting = &singles[..self.fitting_singles(self.end())];
                *work += 2 * cost::READ * fitting.len() as u64;
                best = self.try_each(fitting);
            }
            let score = self.push(best, smallest);
            if score.outcome() == Outcome::Loss {
                *work += cost::READ * mark_from(0, score, &singles, &mut marked[place..]) as u64;
            }
            place += 1;
        });
        Ok(true)
    }

    /// Works out up to `most` more piles, by going through the best piles. Returns false if that does not suit them.
    fn fill_by_leaders(&mut self, most: u64, budget: &mut Budget) -> Result<bool, Reason> {
        if self.leaders.is_none()
            && self.singles.len() >= VERY_MANY_SINGLES
            && let Some(smaller) = self.active.all().smaller_game().filter(|smaller| smaller.period <= LONGEST_PERIOD)
        {
            self.leaders = Some(Leaders::new(&self.singles, smaller.period as usize, budget)?);
        }
        let Some(leaders) = &mut self.leaders else { return Ok(false) };
        // The moves are endless, so the table has every pile from 0.
        leaders.catch_up(&self.scores[LANES..], budget)?;
        self.prepare_queues(most, budget)?;
        budget.spend(cost::SET_UP)?;
        let Some(mut leaders) = self.leaders.take() else { return Ok(false) };
        let smallest = self.active.all().smallest();
        fill_while_paid_for(most, budget, |work| {
            let best = leaders.best_option(&self.scores[LANES..], work).unwrap_or_else(|| {
                let fitting = &self.singles[..self.fitting_singles(self.end())];
                *work += cost::READ * fitting.len() as u64;
                self.try_each(fitting)
            });
            leaders.add(self.push(best, smallest));
        });
        self.leaders = Some(leaders);
        Ok(true)
    }
}

/// Calls `add_pile` up to `most` times, until the work that it counts is that of a step, or all that is left.
#[inline(always)]
fn fill_while_paid_for(most: u64, budget: &mut Budget, mut add_pile: impl FnMut(&mut u64)) {
    let allowance = STEP_WORK.min(budget.work_left());
    let mut work = 0;
    for _ in 0..most {
        add_pile(&mut work);
        if work >= allowance {
            break;
        }
    }
    // A step that has added piles must not fail. If the time is up, the next charge fails too.
    let _ = budget.spend(work.min(budget.work_left()));
}

impl RunOptions {
    /// The best option of `pile` by this run. Piles are asked for in ascending order.
    fn best(&mut self, pile: u64, score: impl Fn(u64) -> Score) -> Score {
        let Some(highest) = pile.checked_sub(self.run.first) else { return Score::WORST };
        self.piles.pop_front_if(|oldest| *oldest < pile.saturating_sub(self.run.last));
        self.admit_below(highest + 1, &score);
        score(self.piles[0])
    }

    fn admit_below(&mut self, end: u64, score: impl Fn(u64) -> Score) {
        for entering in self.next..end {
            while self.piles.pop_back_if(|last| score(*last) >= score(entering)).is_some() {}
            self.piles.push_back(entering);
        }
        self.next = end;
    }
}

impl SlidingTable for DistanceTable {
    const READ_AHEAD: u64 = 255;

    fn end(&self) -> u64 {
        self.start + (self.scores.len() - LANES) as u64
    }

    fn contains(&self, pile: u64) -> bool {
        pile < self.end() && pile.saturating_sub(self.window) >= self.start
    }

    fn window(&self) -> u64 {
        self.window
    }

    fn snapshot(&self) -> Self {
        self.with_window(self.last_window().iter().copied())
    }

    fn snapshot_bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.last_window()) + size_of_val(&self.queues[..])
    }

    fn shared_bytes(&self) -> usize {
        self.active.bytes() + size_of_val(&*self.singles)
    }

    fn step(&mut self, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let end = self.end();
        debug_assert!(end <= target);
        let last = target.min(end + STEP_PILES - 1);
        // The greatest distance grows by at most 1 a pile, so one check a step catches it long before 2^32.
        if end > FURTHEST {
            let latest = self.scores_from(end.saturating_sub(STEP_PILES).max(self.start));
            if latest.iter().any(|score| u64::from(score.distance() as u32) > FURTHEST) {
                return Err(Reason::Size);
            }
        }
        self.take_in(last, target, budget)?;
        let most = last - end + 1;
        self.make_room(most as usize, target, budget)?;
        if !self.fill_by_leaders(most, budget)? && !self.fill_by_losers(most, budget)? {
            self.fill_by_lanes(most, budget)?;
        }
        Ok(())
    }
}

impl Stored for DistanceTable {
    fn bytes(&self) -> usize {
        let queued: usize = self.queues.iter().map(|queue| size_of::<RunOptions>() + 8 * queue.piles.capacity()).sum();
        let losers = self.losers.as_ref().map_or(0, Losers::bytes);
        let leaders = self.leaders.as_ref().map_or(0, Leaders::bytes);
        size_of::<Self>() + size_of::<Score>() * self.scores.capacity() + queued + losers + leaders
    }
}

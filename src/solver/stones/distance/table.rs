//! The scores of consecutive piles, each worked out from the best of its options.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::solver::play::analysis::Score;
use crate::solver::search::trail::Walker;
use crate::solver::stones::moves::{Run, Taken};
use crate::solver::{Budget, Moves, Outcome, Reason, Rule, cost};

/// Piles are worked out this many at a time, so that each move at least this large reads them in one pass.
const LANES: usize = 8;

/// A run of moves this long costs less through a queue than one move at a time.
const SHORTEST_RUN: u64 = 32;

/// The most piles and the most work in one step.
const STEP_PILES: u64 = 1 << 14;
const STEP_WORK: u64 = 1 << 22;

/// A distance must leave the upper half of its score free, for a drift.
const FURTHEST: u64 = 1 << 31;

/// The options that a run of moves sees, which slide up with the pile.
#[derive(Clone)]
struct Queue {
    run: Run,
    /// The piles in view that are better than every later one, ascending. So the first is the best of all.
    piles: VecDeque<u64>,
    /// The first pile that has not come into view.
    next: u64,
}

#[derive(Clone)]
pub struct Table {
    taken: Taken,
    /// The moves that are not in a queue's run, ascending.
    singles: Arc<[usize]>,
    queues: Vec<Queue>,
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

impl Table {
    pub fn new(moves: &Moves, rule: Rule) -> Self {
        let (taken, window) = (Taken::none_of(moves), moves.largest().unwrap_or(Moves::LARGEST));
        let scores = vec![Score::WORST; LANES];
        Self { taken, singles: Arc::default(), queues: Vec::new(), rule, window, scores, start: 0 }
    }

    /// A table that ends where this one does, but whose last window has these scores.
    pub fn with_window(&self, window: impl Iterator<Item = Score>) -> Self {
        let scores: Vec<Score> = [Score::WORST; LANES].into_iter().chain(window).collect();
        let start = self.end() - (scores.len() - LANES) as u64;
        // An empty queue fills itself from the window.
        let queues =
            self.queues.iter().map(|queue| Queue { run: queue.run, piles: VecDeque::new(), next: 0 }).collect();
        Self { taken: self.taken.clone(), singles: self.singles.clone(), queues, scores, start, ..*self }
    }

    pub fn moves(&self) -> &Moves {
        self.taken.all()
    }

    /// The moves that have been taken in, which include all that fit a pile of the table.
    pub fn runs(&self) -> &[Run] {
        self.taken.runs()
    }

    /// The scores from `pile`, which the table holds, to the end.
    pub fn scores_from(&self, pile: u64) -> &[Score] {
        &self.scores[LANES + (pile - self.start) as usize..]
    }

    /// The scores of the last window, or of all piles if there are fewer.
    pub fn last_window(&self) -> &[Score] {
        self.scores_from(self.end().saturating_sub(self.window))
    }

    /// The bytes that snapshots share, so that they count once for a whole trail.
    pub fn shared_bytes(&self) -> usize {
        self.taken.bytes() + size_of_val(&*self.singles)
    }

    fn take_in(&mut self, needed: u64, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let held = self.bytes();
        let Some(taken) = budget.holding(held, |budget| self.taken.widened(needed, target, u32::MAX.into(), budget))?
        else {
            return Ok(());
        };
        let (short, long): (Vec<Run>, Vec<Run>) = taken.runs().iter().partition(|run| run.len() < SHORTEST_RUN);
        let count: u64 = short.iter().map(|run| run.len()).sum();
        budget.allocate_more(held + taken.bytes(), size_of::<usize>() * count as usize)?;
        self.singles = short.iter().flat_map(|run| run.first as usize..=run.last as usize).collect();
        self.queues = long.into_iter().map(|run| Queue { run, piles: VecDeque::new(), next: 0 }).collect();
        self.taken = taken;
        Ok(())
    }

    /// Makes room for `count` more piles, by letting go of old ones or by growing.
    fn make_room(&mut self, count: usize, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let held = (self.scores.len() - LANES) as u64;
        // Keeping more than a window lets a game be played down a long way with no replay.
        let spare = (self.window / 8).max(4 * STEP_PILES);
        let full = self.window + 2 * spare;
        if held + count as u64 > full {
            let dropped = held - self.window - spare;
            self.scores.drain(LANES..LANES + dropped as usize);
            self.start += dropped;
        }
        let needed = self.scores.len() + count + LANES;
        if needed > self.scores.capacity() {
            let to_target = (target - self.start).min(full).min(needed as u64 * 2) as usize + 2 * LANES + 1;
            let capacity = to_target.max(needed + needed / 16);
            budget.allocate_more(
                self.bytes() + self.shared_bytes(),
                size_of::<Score>() * (capacity - self.scores.capacity()),
            )?;
            self.scores.reserve_exact(capacity - self.scores.len());
        }
        Ok(())
    }

    /// Works out `count` more piles.
    fn fill(&mut self, count: usize) {
        let (near, far) = self.singles.split_at(self.singles.partition_point(|&k| k < LANES));
        let smallest = self.taken.all().smallest();
        let length = self.scores.len() + count;
        while self.scores.len() < length {
            let (index, first) = (self.scores.len(), self.end());
            let mut best = [Score::WORST; LANES];
            for &k in far.iter().take_while(|&&k| (k as u64) < first + LANES as u64) {
                let options: &[Score; LANES] = self.scores[index - k..].first_chunk().expect("k is at least LANES");
                best = std::array::from_fn(|lane| best[lane].min(options[lane]));
            }
            for (pile, mut best) in (first..).zip(best).take(length - index) {
                best = near.iter().fold(best, |best, &k| best.min(self.scores[self.scores.len() - k]));
                for queue in &mut self.queues {
                    best = best.min(queue.best(pile, |pile| self.scores[LANES + (pile - self.start) as usize]));
                }
                let is_stuck = pile < smallest;
                self.scores.push(if is_stuck {
                    Score::new(stuck_outcome(self.rule, pile == 0), 0)
                } else {
                    best.one_move_earlier()
                });
            }
        }
    }
}

impl Queue {
    /// The best option of `pile` by this run. Piles are asked for in ascending order.
    fn best(&mut self, pile: u64, score: impl Fn(u64) -> Score) -> Score {
        let Some(highest) = pile.checked_sub(self.run.first) else { return Score::WORST };
        let lowest = pile.saturating_sub(self.run.last);
        self.piles.pop_front_if(|oldest| *oldest < lowest);
        for entering in self.next.max(lowest)..=highest {
            while self.piles.pop_back_if(|last| score(*last) >= score(entering)).is_some() {}
            self.piles.push_back(entering);
        }
        self.next = highest + 1;
        score(self.piles[0])
    }
}

impl Walker for Table {
    fn end(&self) -> u64 {
        self.start + (self.scores.len() - LANES) as u64
    }

    fn holds(&self, pile: u64) -> bool {
        pile < self.end() && pile.saturating_sub(self.window) >= self.start
    }

    fn window(&self) -> u64 {
        self.window
    }

    fn bytes(&self) -> usize {
        let queued: usize = self.queues.iter().map(|queue| size_of::<Queue>() + 8 * queue.piles.capacity()).sum();
        size_of::<Self>() + size_of::<Score>() * self.scores.capacity() + queued
    }

    fn snapshot(&self) -> Self {
        self.with_window(self.last_window().iter().copied())
    }

    fn snapshot_bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.last_window()) + size_of_val(&self.queues[..])
    }

    fn advance(&mut self, target: u64, budget: &mut Budget) -> Result<(), Reason> {
        let end = self.end();
        debug_assert!(end <= target);
        let last = target.min(end + STEP_PILES - 1);
        // The greatest distance grows by at most 1 a pile, so one check a step catches it long before 2^32.
        if end > FURTHEST
            && self
                .scores_from(end.saturating_sub(STEP_PILES).max(self.start))
                .iter()
                .any(|score| score.distance() as u32 as u64 > FURTHEST)
        {
            return Err(Reason::Size);
        }
        self.take_in(last, target, budget)?;
        let fitting = self.singles.partition_point(|&k| k as u64 <= last) as u64;
        let per_pile = cost::DISTANCE_PILE
            + cost::DISTANCE_THREE_MOVES * fitting / 3
            + cost::DISTANCE_RUN * self.queues.len() as u64;
        self.make_room((last - end + 1) as usize, target, budget)?;
        let count = (STEP_WORK.min(budget.work()) / per_pile).max(LANES as u64).min(last - end + 1);
        budget.spend(count * per_pile)?;
        self.fill(count as usize);
        Ok(())
    }
}

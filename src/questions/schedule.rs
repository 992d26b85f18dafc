//! Which item of a batch gets work next, and how much.
//!
//! What an item costs is known only once it is answered. So each is first given a small slice of work, and moves up a
//! *level* whenever it uses a slice up. Each level's slice is four times the one below, and a stopped search resumes.
//!
//! The next try goes to the level that promises the most answers for its work, going by what the levels have yielded
//! so far (the Gittins index). So:
//!
//! - Where many items are easy, they are all answered first.
//! - Where the items cost about the same, each is carried straight through to its answer, as in a judge's file.
//! - Where nothing is being answered, the levels get equal work, so an endless item cannot starve a merely slow one.
//!
//! Slices do not suit an item whose work does not resume, and counted work is only roughly time. So the last few items
//! each get one *fair turn* first: an equal share, by the clock and in one piece, of half of what is left.

use std::collections::VecDeque;

/// The first slice: enough for a judge's game, and a second or so for a full batch.
const FIRST_SLICE: u64 = 1 << 15;
const GROWTH: u64 = 4;

/// Each level starts as if it had given one answer, so that it gets tried at all. The first starts with this many. So
/// while nothing is being answered it gets half of the work, and an easy item is found among endless ones.
const FIRST_LEVEL_PRIOR_ANSWERS: f64 = 8.0;

/// The most neighbouring items that are tried one after another. Neighbours are often about one game.
const LONGEST_GROUP: usize = 16;

/// The items that get a fair turn. For many more, turns would be too short to be worth half of the time.
const MOST_FAIR_TURNS: usize = 16;

struct Level {
    waiting: VecDeque<usize>,
    slice: u64,
    tries: f64,
    answers: f64,
    work: f64,
}

impl Level {
    fn new(slice: u64, prior_answers: f64) -> Self {
        Self {
            waiting: VecDeque::new(),
            slice,
            tries: prior_answers,
            answers: prior_answers,
            work: prior_answers * slice as f64,
        }
    }
}

/// One try of one item.
pub struct Turn {
    pub item: usize,
    /// The most work that it may take.
    pub slice: u64,
    level: usize,
}

/// How a turn ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnResult {
    Answered,
    Refused,
    NeedsMoreWork,
}

pub struct Schedule {
    /// The last level has not been tried yet.
    levels: Vec<Level>,
}

impl Schedule {
    pub fn new(items: usize) -> Self {
        // Groups are taken from all over the batch, so that what the levels learn does not depend on the items' order.
        let group = (items / 64).clamp(1, LONGEST_GROUP);
        let mut starts: Vec<usize> = (0..items).step_by(group).collect();
        starts.sort_unstable_by_key(|start| (start / group).reverse_bits());
        let waiting = starts.into_iter().flat_map(|start| start..items.min(start + group)).collect();
        Self { levels: vec![Level { waiting, ..Level::new(FIRST_SLICE, FIRST_LEVEL_PRIOR_ANSWERS) }] }
    }

    /// The items that are still waiting, if they are few enough for fair turns.
    pub fn last_few(&self) -> Option<Vec<usize>> {
        let count: usize = self.levels.iter().map(|level| level.waiting.len()).sum();
        (count <= MOST_FAIR_TURNS).then(|| self.levels.iter().flat_map(|level| &level.waiting).copied().collect())
    }

    /// Takes out an item that was answered or refused in its fair turn.
    pub fn remove(&mut self, item: usize) {
        self.levels.iter_mut().for_each(|level| level.waiting.retain(|&other| other != item));
    }

    /// The next turn, or `None` once every item is answered or refused.
    pub fn next_turn(&mut self) -> Option<Turn> {
        let occupied = (0..self.levels.len()).filter(|&level| !self.levels[level].waiting.is_empty());
        let best = occupied.map(|level| (self.best_yield(level), level)).max_by(|a, b| a.0.0.total_cmp(&b.0.0));
        let ((_, slice), level) = best?;
        let item = self.levels[level].waiting.pop_front()?;
        let is_last = self.levels.iter().all(|level| level.waiting.is_empty());
        Some(Turn { item, slice: if is_last { u64::MAX } else { slice }, level })
    }

    /// The answers for each unit of work to be expected of an item at `level`, if it is carried up through as many
    /// levels as pays best. Also the slices of those levels together.
    fn best_yield(&self, level: usize) -> (f64, u64) {
        let (mut still_open, mut work, mut slices, mut best) = (1.0, 0.0, 0u64, (0.0, 0));
        for level in &self.levels[level..] {
            work += still_open * level.work / level.tries;
            still_open *= 1.0 - level.answers / level.tries;
            slices = slices.saturating_add(level.slice);
            if (1.0 - still_open) / work > best.0 {
                best = ((1.0 - still_open) / work, slices);
            }
        }
        best
    }

    /// Records how `turn` ended, and shares the `work` that it took among the levels that it went through.
    pub fn finish(&mut self, turn: &Turn, turn_result: TurnResult, mut work: u64) {
        let (mut index, mut unused) = (turn.level, turn.slice);
        loop {
            if index + 1 == self.levels.len() {
                self.levels.push(Level::new(self.levels[index].slice.saturating_mul(GROWTH), 1.0));
            }
            let level = &mut self.levels[index];
            level.tries += 1.0;
            level.work += work.min(level.slice) as f64;
            // An unfinished item counts as having used its whole slice, even if a large charge stopped it early.
            let left_to_assign = if turn_result == TurnResult::NeedsMoreWork { unused } else { work };
            if left_to_assign <= level.slice {
                level.answers += f64::from(turn_result == TurnResult::Answered);
                break;
            }
            (index, work, unused) = (index + 1, work.saturating_sub(level.slice), unused - level.slice);
        }
        if turn_result == TurnResult::NeedsMoreWork {
            self.levels[index + 1].waiting.push_back(turn.item);
        }
    }

    /// The items that are still waiting.
    pub fn into_waiting(self) -> impl Iterator<Item = usize> {
        self.levels.into_iter().flat_map(|level| level.waiting)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The work of a second, and of the default time limit.
    const SECOND: u64 = 3_000_000_000;
    const LIMIT: u64 = 5 * SECOND;
    const ENDLESS: u64 = u64::MAX;

    /// Which items of these costs are answered within the limit.
    fn answered(costs: &[u64]) -> Vec<bool> {
        let (mut schedule, mut needs, mut left) = (Schedule::new(costs.len()), costs.to_vec(), LIMIT);
        while let Some(turn) = schedule.next_turn().filter(|_| left > 0) {
            let work = needs[turn.item].min(turn.slice).min(left);
            (needs[turn.item], left) = (needs[turn.item] - work, left - work);
            schedule.finish(
                &turn,
                if needs[turn.item] == 0 { TurnResult::Answered } else { TurnResult::NeedsMoreWork },
                work,
            );
        }
        needs.iter().map(|&need| need == 0).collect()
    }

    /// The number answered, as a share of what could be if every cost were known.
    fn share_of_the_best(costs: &[u64]) -> f64 {
        let mut sorted = costs.to_vec();
        sorted.sort_unstable();
        let best = sorted.iter().scan(LIMIT, |left, &cost| left.checked_sub(cost).map(|rest| *left = rest)).count();
        answered(costs).iter().filter(|&&is_answered| is_answered).count() as f64 / best as f64
    }

    #[test]
    fn every_item_gets_its_turn() {
        for count in [0, 1, 2, 63, 64, 129, 1000, 4097] {
            assert_eq!(answered(&vec![100_000; count]), vec![true; count]);
        }
    }

    #[test]
    fn endless_items_do_not_starve_a_slow_or_an_easy_one() {
        for place in 0..3 {
            let mut costs = [ENDLESS; 3];
            costs[place] = SECOND * 6 / 10;
            assert!(answered(&costs)[place]);
        }
        let mut costs = vec![ENDLESS; 100_000];
        costs[99_999] = 20_000;
        assert!(answered(&costs)[99_999]);
    }

    #[test]
    fn items_of_one_cost_are_carried_through_and_not_all_left_half_done() {
        for (count, cost, share) in
            [(100_000, 300_000, 0.95), (100_000, SECOND / 1000, 0.95), (1000, SECOND / 20, 0.85)]
        {
            assert!(share_of_the_best(&vec![cost; count]) >= share, "{count} of {cost}");
        }
    }

    #[test]
    fn cheap_items_are_found_wherever_they_stand() {
        let mut rng = fastrand::Rng::with_seed(11);
        let halves = [vec![SECOND / 100; 5000], vec![300_000; 5000]].concat();
        let spread: Vec<u64> = (0..100_000).map(|_| 10_000 << rng.u32(..14)).collect();
        for mut costs in [halves, spread] {
            costs.sort_unstable();
            let rising = share_of_the_best(&costs);
            costs.reverse();
            let falling = share_of_the_best(&costs);
            assert!(rising.min(falling) >= 0.6 && (rising - falling).abs() < 0.05, "{rising} and {falling}");
        }
    }
}

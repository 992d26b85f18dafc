//! Answers the items of a JSON batch, so that hard ones do not starve the others.
//!
//! What an item costs is known only once it is answered. So the items wait in a ring and take turns, and a search that
//! was stopped resumes in its next turn.
//!
//! 1. Every item gets a small slice of work, which answers the easy ones wherever they stand.
//! 2. While many are left, they go round on a larger slice, which grows until a third of the turns end in an answer. So
//!    items of one cost are carried through to their answers, and not all left half done.
//! 3. The last few get turns by the clock, since counted work is only roughly time, and not all work can resume.

use std::collections::VecDeque;

use serde::Serialize;
use utoipa::ToSchema;

use super::limits::LARGEST_ANSWER;
use super::output::{too_large, write_json};
use super::problem::Problem;
use crate::solver::text::Fault;
use crate::solver::{Budget, Message, Reason, cost};

/// Enough for a judge's game, and a second or so for a full batch.
const FIRST_SLICE: u64 = 1 << 15;
const GROWTH: u64 = 4;
/// This many neighbours take their turns one after another, since they are often about one game.
const NEIGHBOURS: usize = 16;
/// The most items that get turns by the clock. For many more, those turns would be too short to be of use.
const FEW: usize = 16;

/// Stands in a batch's answer for an item that has none.
#[derive(Serialize, ToSchema)]
pub struct BatchError {
    error: Problem,
}

/// The answers to `count` items as a JSON array, and how many of them are errors.
///
/// `answer_item` writes the answer of the item with the given index. If the batch as a whole runs short of work, it
/// was being tried on a small budget. It then fails with [`Reason::Work`], so that a worker runs it again.
pub fn answer_all(
    count: usize,
    budget: &mut Budget,
    answer_item: impl Fn(usize, &mut Budget, &mut Vec<u8>) -> Result<(), Fault>,
) -> Result<(Vec<u8>, usize), Fault> {
    let mut waiting: VecDeque<_> = (0..count).map(|item| (item, Message::default())).collect();
    // Reversing the bits of the index spreads the turns over the batch, so that the first turns of a round are a fair
    // sample of it.
    waiting.make_contiguous().sort_by_key(|(item, _)| (item / NEIGHBOURS).reverse_bits());
    let mut ring = Ring { waiting, answers: vec![Box::default(); count], length: count.max(1) + 1, failed: 0 };

    // A round is given up after `patience` turns with no answer, and each answer earns it two more.
    let mut slice = FIRST_SLICE;
    let mut patience = count;
    while ring.waiting.len() > FEW && !budget.is_out_of_time() {
        for _ in 0..ring.waiting.len() {
            if patience == 0 || ring.waiting.len() <= FEW {
                break;
            }
            if budget.work_left() < slice {
                return Err(Reason::Work.into());
            }
            let has_stopped = ring.take_turn(Turn::Slice(slice), budget, &answer_item)?;
            patience = if has_stopped { patience - 1 } else { patience + 2 };
        }
        slice = slice.saturating_mul(GROWTH).min(u64::MAX / 2);
        patience = FEW;
    }

    // The last few go round three times. In the first round their turns are equal, and together take half of the time.
    // In the second, each has half of what is then left, and in the third all of it.
    let few = ring.waiting.len().min(FEW) as u32;
    if few > 1 {
        for index in 0..few {
            ring.take_turn(Turn::OneShareIn(2 * few - index), budget, &answer_item)?;
        }
    }
    for _ in 1..ring.waiting.len() {
        ring.take_turn(Turn::OneShareIn(2), budget, &answer_item)?;
    }
    for _ in 0..ring.waiting.len() {
        ring.take_turn(Turn::Last, budget, &answer_item)?;
    }

    while let Some((item, progress)) = ring.waiting.pop_front() {
        ring.refuse(item, Fault::from(Reason::Time).with_advice(progress), budget)?;
    }
    let mut array = ring.answers.join(&b',');
    array.reserve_exact(2);
    array.insert(0, b'[');
    array.push(b']');
    Ok((array, ring.failed))
}

/// How much of the budget a turn may use.
#[derive(Clone, Copy)]
enum Turn {
    /// This much work.
    Slice(u64),
    /// One share in this many of the time and the work that are left.
    OneShareIn(u32),
    /// All that is left.
    Last,
}

struct Ring {
    /// Each unanswered item, and how far its search has got, for its error if the time runs out.
    waiting: VecDeque<(usize, Message)>,
    answers: Vec<Box<[u8]>>,
    /// The length of the array, with its brackets and commas.
    length: usize,
    failed: usize,
}

impl Ring {
    /// Gives the next item its turn, if there is time. Returns whether it stopped, and so waits for another.
    fn take_turn(
        &mut self,
        turn: Turn,
        budget: &mut Budget,
        answer_item: impl Fn(usize, &mut Budget, &mut Vec<u8>) -> Result<(), Fault>,
    ) -> Result<bool, Fault> {
        if budget.is_out_of_time() {
            return Ok(false);
        }
        let Some((item, progress)) = self.waiting.pop_front() else { return Ok(false) };
        let before = budget.work_left();
        // Each answer is written by itself, so that one that is too large fails alone.
        let mut out = Vec::with_capacity(256);
        let answer = |budget: &mut Budget| answer_item(item, budget, &mut out);
        let result = match turn {
            Turn::Slice(work) => budget.run_within(work, answer),
            Turn::OneShareIn(shares) => budget.run_on_share(shares, answer),
            Turn::Last => budget.run_within(u64::MAX, answer),
        };
        let Err(fault) = result else {
            self.add(item, out)?;
            return Ok(false);
        };
        match (fault.stopped_by(), turn) {
            (Some(Reason::Cancelled), _) | (Some(Reason::Work), Turn::Last) => return Err(fault),
            (Some(Reason::Work), _) | (Some(Reason::Time), Turn::OneShareIn(_)) => {}
            (Some(Reason::Time), _) if budget.is_out_of_time() => {}
            _ => {
                self.refuse(item, fault, budget)?;
                return Ok(false);
            }
        }
        // A refused charge costs nothing. If turns that stop could be free too, a batch would never leave a small budget.
        let used = before - budget.work_left();
        budget.spend_overtime(FIRST_SLICE.saturating_sub(used))?;
        let latest = fault.into_progress();
        self.waiting.push_back((item, if latest.is_empty() { progress } else { latest }));
        Ok(true)
    }

    fn add(&mut self, item: usize, answer: Vec<u8>) -> Result<(), Fault> {
        self.length += answer.len();
        if self.length > LARGEST_ANSWER {
            return Err(too_large().with_advice("send the batch in parts, or ask for less in each item"));
        }
        self.answers[item] = answer.as_slice().into();
        Ok(())
    }

    /// Refusals are written even when the time is up.
    fn refuse(&mut self, item: usize, fault: Fault, budget: &mut Budget) -> Result<(), Fault> {
        budget.spend_overtime(3 * cost::SET_UP)?;
        let mut out = Vec::with_capacity(256);
        write_json(&mut out, &BatchError { error: fault.into() }, &mut Budget::default())?;
        self.failed += 1;
        self.add(item, out)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// The work of a second, and of the default time limit.
    const SECOND: u64 = 3_000_000_000;
    const LIMIT: u64 = 5 * SECOND;
    const NEVER_ENOUGH: u64 = u64::MAX;

    /// Which items of these costs are answered within the limit.
    fn answered(costs: &[u64]) -> Vec<bool> {
        let needs: Vec<_> = costs.iter().copied().map(Cell::new).collect();
        let _ = answer_all(costs.len(), &mut Budget::default().with_work(LIMIT), |item, budget, _| {
            let work = needs[item].get().min(budget.work_left());
            budget.spend(work)?;
            needs[item].update(|need| need - work);
            if needs[item].get() == 0 { Ok(()) } else { Err(Reason::Work.into()) }
        });
        needs.iter().map(|need| need.get() == 0).collect()
    }

    /// The number answered, as a share of what could be if every cost were known.
    fn share_of_the_best(costs: &[u64]) -> f64 {
        let mut sorted = costs.to_vec();
        sorted.sort_unstable();
        let best = sorted.iter().scan(LIMIT, |left, &cost| left.checked_sub(cost).map(|rest| *left = rest)).count();
        answered(costs).iter().filter(|&&is_answered| is_answered).count() as f64 / best as f64
    }

    #[test]
    fn turns_whose_first_charge_is_refused_still_use_up_a_small_budget() {
        let turns = Cell::new(0);
        let batch = answer_all(1000, &mut Budget::default().with_work(10 * FIRST_SLICE), |_, budget, _| {
            turns.update(|turns| turns + 1);
            Ok(budget.spend(SECOND)?)
        });
        assert_eq!(batch.unwrap_err().stopped_by(), Some(Reason::Work));
        assert_eq!(turns.get(), 10);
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
            let mut costs = [NEVER_ENOUGH; 3];
            costs[place] = SECOND * 6 / 10;
            assert!(answered(&costs)[place]);
        }
        let mut costs = vec![NEVER_ENOUGH; 100_000];
        costs[99_999] = 20_000;
        assert!(answered(&costs)[99_999]);
    }

    #[test]
    fn items_of_one_cost_are_carried_through_and_not_all_left_half_done() {
        for (count, cost, share) in
            [(100_000, 300_000, 0.85), (100_000, SECOND / 1000, 0.75), (1000, SECOND / 20, 0.75)]
        {
            assert!(share_of_the_best(&vec![cost; count]) >= share, "{count} of {cost}");
        }
    }

    #[test]
    fn cheap_items_are_found_wherever_they_stand() {
        let mut rng = fastrand::Rng::with_seed(11);
        let halves = [vec![SECOND / 100; 5000], vec![300_000; 5000]].concat();
        let spread: Vec<u64> = (0..100_000).map(|_| 10_000 << rng.u32(..14)).collect();
        for (mut costs, share) in [(halves, 0.9), (spread, 0.3)] {
            costs.sort_unstable();
            let rising = share_of_the_best(&costs);
            costs.reverse();
            let falling = share_of_the_best(&costs);
            assert!(rising.min(falling) >= share && (rising - falling).abs() < 0.1, "{rising} and {falling}");
        }
    }
}

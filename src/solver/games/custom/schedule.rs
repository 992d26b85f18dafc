//! Shares a question's budget between the search and a proof. Either gives the same answer.
//!
//! A proof may not exist, so it gets only a small share of the work that the search is expected to take. For a huge
//! pile that share is still more than any budget. The two then take turns, with the small share for the search, in case
//! the estimate is too high. In case it is too low, a proof gets a last turn when the search has failed.

use std::ops::RangeInclusive;

use super::proof::{Coverage, PatternKind, Proof, Task};
use super::{Custom, CustomPile};
use crate::solver::game::{NumberColumn, TakeMoves, give_moves, list_moves};
use crate::solver::{Budget, Error, Reason, Solver, cost};

/// A proof gets one part in so many of the work that is expected of the search.
const SEARCH_FOR_A_PROOF: u64 = 16;
/// With fewer piles below the start than this, or a smaller share than this, no proof is tried before the search.
const FEWEST_PILES: u64 = 1 << 12;
const LEAST_SHARE: u64 = 200_000;
/// The work of a proof's first turn. Each turn is this many times the one before.
const FIRST_TURN: u64 = 32_000_000;
const GROWTH_OF_TURNS: u64 = 8;

/// The last turn has half the work that the search took, and at least this.
const LEAST_LAST_TURN: u64 = 8_000_000;

/// A name is small in a question if it has no value above the first of these, and no more values than the second.
const LARGEST_SMALL_NUMBER: u64 = 1 << 16;
const MOST_SMALL_VALUES: u64 = 64;

/// The estimate follows a line of play for so many moves, looking at so many moves on each pile, for at most so much work.
const PROBED_STEPS: u64 = 8;
const PROBED_MOVES: u64 = 128;
const PROBE_WORK: u64 = 100_000;

/// What the sharing of one question depends on.
pub struct Schedule<'a> {
    pub game: &'a Custom,
    pub solver: &'a Solver,
    /// What a proof would have to give. `None` if none can serve.
    pub kind: Option<PatternKind>,
    /// Where the first numbers of the question's piles lie.
    pub sides: &'a [RangeInclusive<u64>],
    /// How many numbers the starts of the most general proof give.
    pub given: usize,
    /// A few of its piles, the largest first.
    pub samples: &'a [CustomPile],
    /// How many piles or starts it has.
    pub count: usize,
}

/// The proofs that might answer a question, the most general first.
struct Candidates<'a> {
    solver: &'a Solver,
    tasks: Vec<Task>,
    /// Why the first that failed did.
    failure: Option<Error>,
}

impl Schedule<'_> {
    /// Answers by `search`, or by what `read` makes of a proof. That gives `None` if the proof is not about these piles.
    pub fn answer<T>(
        &self,
        budget: &mut Budget,
        mut search: impl FnMut(&mut Budget) -> Result<T, Error>,
        mut read: impl FnMut(&Proof, &mut Budget) -> Result<Option<T>, Error>,
    ) -> Result<T, Error> {
        let Some(kind) = self.kind else { return search(budget) };
        let mut candidates = None;
        let mut share = 0;
        if piles_below(&self.samples[0]) >= FEWEST_PILES {
            let candidates = candidates.insert(self.candidates(kind));
            if let Some(answer) = candidates.try_each(0, &mut read, budget)? {
                return Ok(answer);
            }
            if !candidates.tasks.is_empty() {
                let mut expected = (self.count as u64).saturating_mul(cost::ALLOCATION);
                for pile in self.samples {
                    expected = expected.max(self.expected_work(pile, budget)?);
                }
                share = expected / SEARCH_FOR_A_PROOF;
            }
        }

        let work_before = budget.work_left();
        let mut turn = FIRST_TURN.min(share);
        while let Some(candidates) = candidates.as_mut().filter(|open| !open.tasks.is_empty() && turn >= LEAST_SHARE) {
            if turn < share {
                match budget.try_within(turn / SEARCH_FOR_A_PROOF, &mut search) {
                    Ok(Some(answer)) => return Ok(answer),
                    Ok(None) => {}
                    Err(Error::InvalidField { .. }) => break,
                    Err(error) => return Err(error),
                }
            }
            if let Some(answer) = candidates.try_each(turn, &mut read, budget)? {
                return Ok(answer);
            }
            turn = if turn == share { 0 } else { turn.saturating_mul(GROWTH_OF_TURNS).min(share) };
        }

        let stop = match budget.run_within(u64::MAX, &mut search) {
            // A fault may be only an overflow, which a proof does not meet.
            Err(stop @ (Error::Stopped { reason: Reason::Memory, .. } | Error::InvalidField { .. })) => stop,
            Err(stop) => return Err(with_reason_for_no_proof(stop, candidates.and_then(|closed| closed.failure))),
            Ok(answer) => return Ok(answer),
        };
        // The search cannot succeed, however it was estimated.
        let mut candidates = candidates.unwrap_or_else(|| self.candidates(kind));
        let last_turn = ((work_before - budget.work_left()) / 2).max(LEAST_LAST_TURN);
        match candidates.try_each(last_turn, &mut read, budget) {
            Ok(Some(answer)) => Ok(answer),
            Err(error @ Error::Stopped { reason: Reason::Work | Reason::Cancelled | Reason::Size, .. }) => Err(error),
            _ => Err(with_reason_for_no_proof(stop, candidates.failure)),
        }
    }

    fn candidates(&self, kind: PatternKind) -> Candidates<'_> {
        let largest = self.sides.iter().map(|side| *side.end()).max();
        let is_small = |side: &&RangeInclusive<u64>| {
            Some(*side.end()) < largest
                && *side.end() <= LARGEST_SMALL_NUMBER
                && side.end() - side.start() < MOST_SMALL_VALUES
        };
        let mut coverages: Vec<Coverage> = vec![vec![None; self.given]];
        coverages.push(self.sides.iter().map(|side| Some(side).filter(is_small).cloned()).collect());
        coverages.dedup();
        let tasks = coverages.into_iter().map(|coverage| Task::new(self.game, kind, coverage)).collect();
        Candidates { solver: self.solver, tasks, failure: None }
    }

    /// A rough guess at the work of the search. It follows the moves that lower the pile least, to see how long a game
    /// can last, and takes the search to fill a box of that side.
    fn expected_work(&self, start: &CustomPile, budget: &mut Budget) -> Result<u64, Error> {
        let size_of_pile = |pile: &CustomPile| pile.numbers().map(u128::from).sum::<u128>();
        let mut pile = start.clone();
        let mut steps = 0;
        let mut move_count = 0;
        let probed = budget.try_within(PROBE_WORK, |budget| {
            while steps < PROBED_STEPS && move_count < PROBED_MOVES {
                let mut slowest: Option<CustomPile> = None;
                move_count = 0;
                list_moves(self.game, &pile, budget, |_, leaves, _| {
                    slowest = slowest.iter().chain(leaves).max_by_key(|leaf| size_of_pile(leaf)).cloned();
                    move_count += 1;
                    Ok(move_count < PROBED_MOVES)
                })?;
                let Some(next) = slowest else { break };
                pile = next;
                steps += 1;
            }
            Ok(())
        });
        let has_many_moves = match probed {
            Err(stop @ Error::Stopped { .. }) => return Err(stop),
            // The search will soon meet this fault.
            Err(_) => return Ok(0),
            Ok(finished) => finished.is_none() || move_count == PROBED_MOVES,
        };
        if has_many_moves {
            // The middle of the box stands for the average pile, unless it has far fewer moves than the start.
            let halves: Vec<u64> = start.numbers().map(|number| number / 2).collect();
            let middle = self.game.pile(&halves, budget)?;
            let average = self.listing_work(&middle, budget)?.max(self.listing_work(start, budget)? / 4);
            // Play is taken to reach half of the box.
            return Ok((piles_below(start) / 2).saturating_mul(average));
        }
        let size = size_of_pile(start);
        let drop = size.saturating_sub(size_of_pile(&pile)).max(1);
        let game_length = u64::try_from(size * u128::from(steps) / drop).unwrap_or(u64::MAX);
        let piles = piles_below(start).min(game_length.saturating_pow(self.game.names().len() as u32));
        Ok(piles.saturating_mul(cost::LOOKUP + cost::DIVISION * move_count))
    }

    /// The work that the search takes to go through the moves of `pile`. If that is too much to measure, the pile is
    /// taken to have a loop as long as its largest number.
    fn listing_work(&self, pile: &CustomPile, budget: &mut Budget) -> Result<u64, Error> {
        let work_before = budget.work_left();
        match budget.try_within(PROBE_WORK, |budget| give_moves(self.game, pile, &mut DropMoves, budget)) {
            Err(stop @ Error::Stopped { .. }) => Err(stop),
            Ok(None) => Ok(pile.numbers().max().unwrap_or(0).saturating_mul(cost::READ).max(PROBE_WORK)),
            // A fault only cuts the listing short. The search will report it.
            Ok(Some(())) | Err(_) => Ok(work_before - budget.work_left()),
        }
    }
}

/// Takes moves as cheaply as the search does, and keeps nothing.
struct DropMoves;

impl TakeMoves<Custom> for DropMoves {
    fn take(&mut self, _: usize, _: &[CustomPile], _: &mut Budget) -> Result<bool, Reason> {
        Ok(true)
    }

    fn take_by_number(&mut self, _: &[NumberColumn], _: u64) -> u64 {
        0
    }
}

impl Candidates<'_> {
    /// Shares `allowance` among the tasks, and drops those that turn out to be of no use.
    fn try_each<T>(
        &mut self,
        allowance: u64,
        read: &mut impl FnMut(&Proof, &mut Budget) -> Result<Option<T>, Error>,
        budget: &mut Budget,
    ) -> Result<Option<T>, Error> {
        // A later task with no small names has the same rules to prove as the first, so it waits until that has failed.
        let is_worth_trying =
            |task: &Task, earlier: &[Task]| earlier.is_empty() || task.coverage.iter().any(Option::is_some);
        let tasks = std::mem::take(&mut self.tasks);
        let sharers = (0..tasks.len()).filter(|&index| is_worth_trying(&tasks[index], &tasks[..index])).count();
        let allowance = allowance / sharers.max(1) as u64;
        for task in tasks {
            let found = match task.known_proof(self.solver) {
                Some(known) => known.map(Some),
                None if allowance == 0 || !is_worth_trying(&task, &self.tasks) => Ok(None),
                None => budget.try_within(allowance, |budget| task.proof(self.solver, budget)),
            };
            match found {
                Ok(None) => self.tasks.push(task),
                Ok(Some(proof)) => {
                    if let Some(answer) = read(&proof, budget)? {
                        return Ok(Some(answer));
                    }
                }
                Err(stop @ Error::Stopped { is_fixed_limit: false, .. }) => return Err(stop),
                Err(failure) => {
                    self.failure.get_or_insert(failure);
                }
            }
        }
        Ok(None)
    }
}

/// How many piles have no number above this one's.
fn piles_below(pile: &CustomPile) -> u64 {
    pile.numbers().fold(1, |count, number| count.saturating_mul(number + 1))
}

fn with_reason_for_no_proof(stop: Error, failure: Option<Error>) -> Error {
    match failure {
        Some(Error::Unsupported(why)) => stop.with_advice(why),
        Some(_) => stop.with_advice("no rule was proved for every size"),
        None => stop,
    }
}

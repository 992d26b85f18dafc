//! Runs legs until the target, a period, or the point at which the sieve would be quicker.

use std::sync::Arc;

use super::leg::{Leg, LegEnd};
use super::list::StretchList;
use super::period;
use super::wide::{LONGEST_LISTED_RUN, next_effect};
use crate::solver::cache::{Search, Stored};
use crate::solver::games::stones::moves::{MoveRun, fitting};
use crate::solver::theory::{Repeat, ValueKind};
use crate::solver::{Budget, Error, Moves, Reason, cost};

/// Stretches may spend one unit of work for this many positions before they yield to the sieve.
const SIEVED_POSITIONS_A_UNIT: u128 = 16;

/// Stretches that weigh more than this have multiplied, and are given up.
const MOST_BYTES: usize = 24 << 20;

/// Beyond any position that stretches reach.
const NEVER: u128 = u128::MAX;

/// The positions of a leg that are worked out between two charges.
const POSITIONS_AT_ONCE: usize = 256;

#[derive(Hash)]
pub struct StretchGoal {
    pub target: u128,
    /// Whether to give up once the sieve would have been quicker.
    pub competes_with_sieve: bool,
    /// The piles that one position stands for, to say how far the search has got.
    pub divisor: u64,
}

#[derive(Clone)]
pub struct StretchSearch {
    /// Ascending: the near moves, and then the far ones. There is at least one far move or one wide range.
    pub moves: Arc<[u64]>,
    pub wide: Arc<[MoveRun]>,
    /// The largest move.
    window: u128,
    near_count: usize,
    kind: ValueKind,
    pub list: StretchList,
    leg: Option<Leg>,
    pub repeat: Option<Repeat>,
    /// The work so far, and the work at which to look for a period again.
    work: u64,
    next_look: u64,
    /// The positions at which stretches fell behind the sieve, and at which they took too much memory.
    fell_behind_at: u128,
    multiplied_at: u128,
}

impl Search for StretchSearch {
    type Game = (Moves, ValueKind);
    type Goal = StretchGoal;

    fn start(&(ref moves, kind): &Self::Game, _: &StretchGoal, budget: &mut Budget) -> Result<Self, Reason> {
        let runs = moves.runs_up_to(Moves::LARGEST, budget)?;
        let (wide, listed): (Vec<MoveRun>, Vec<MoveRun>) = runs.iter().partition(|run| run.len() > LONGEST_LISTED_RUN);
        let moves: Arc<[u64]> = fitting(&listed, Moves::LARGEST).collect();
        let largest = runs[runs.len() - 1].last;
        // A leg costs about the near moves' window, and there is about one leg for each smallest far move.
        let effort = |&near_count: &usize| {
            let window = moves[..near_count].last().copied().unwrap_or(0);
            (u128::from(window) + 16) * u128::from(largest / moves.get(near_count).unwrap_or(&largest))
        };
        let near_count = (0..moves.len() + usize::from(!wide.is_empty())).min_by_key(effort).expect("there is a move");
        let list = StretchList::default();
        Ok(Self {
            moves,
            wide: wide.into(),
            window: largest.into(),
            near_count,
            kind,
            list,
            leg: None,
            repeat: None,
            work: 0,
            next_look: 0,
            fell_behind_at: NEVER,
            multiplied_at: NEVER,
        })
    }

    /// Stretches are also done with a target that they have given up on, which is left to the sieve.
    fn covers(&self, goal: &StretchGoal) -> bool {
        let given_up_at = self.multiplied_at.min(if goal.competes_with_sieve { self.fell_behind_at } else { NEVER });
        self.knows(goal.target) || (given_up_at != NEVER && goal.target >= given_up_at)
    }

    fn advance(&mut self, goal: &StretchGoal, budget: &mut Budget) -> Result<(), Error> {
        self.by_steps(goal, budget, Self::step_or_give_up).map_err(|reason| {
            let piles = self.list.end().saturating_mul(goal.divisor.into());
            reason.after(format!("solved {piles} piles, and found no period"))
        })
    }
}

impl StretchSearch {
    pub fn knows(&self, target: u128) -> bool {
        target < self.list.end() || self.repeat.is_some()
    }

    fn step_or_give_up(&mut self, goal: &StretchGoal, budget: &mut Budget) -> Result<(), Reason> {
        let end = self.list.end();
        let near_window = self.moves[..self.near_count].last().copied().unwrap_or(0);
        let has_multiplied = self.bytes() > MOST_BYTES || near_window > MOST_BYTES as u64;
        let is_behind =
            goal.competes_with_sieve && u128::from(self.work) > end.max(self.window) / SIEVED_POSITIONS_A_UNIT;
        if has_multiplied || is_behind {
            if has_multiplied {
                self.multiplied_at = end;
            } else {
                self.fell_behind_at = end;
            }
            // Only the place of giving up is kept, so that the sieve has the cache to itself.
            self.list = StretchList::default();
            self.leg = None;
            self.work = 0;
            self.next_look = 0;
            return Ok(());
        }
        let before = budget.work_left();
        // The vectors may be half empty, and a leg that ends is copied into the list.
        self.step(&mut budget.scope().with(2 * self.bytes() + 2 * near_window as usize))?;
        self.work += before - budget.work_left();
        Ok(())
    }

    fn step(&mut self, budget: &mut Budget) -> Result<(), Reason> {
        let window = self.window;
        let (near, far) = self.moves.split_at(self.near_count);
        let Some(leg) = &mut self.leg else {
            if self.work >= self.next_look && self.list.end() > 2 * window {
                self.repeat = period::find(&self.list, window, budget)?;
                self.next_look = self.work + self.work / 2 + 1;
                return Ok(());
            }
            let near_window = near.last().map_or(0, |&k| k as usize);
            budget.hold(near_window)?;
            budget.spend(cost::LOOKUP * (far.len() as u64 + 2) + cost::READ * near_window as u64)?;
            let effects = self.wide.iter().map(|&range| next_effect(&self.list, range, budget));
            self.leg = Some(Leg::new(&self.list, near_window, far, &effects.collect::<Result<Vec<_>, _>>()?));
            return Ok(());
        };
        // Most legs end after a few positions. So it takes no more than the budget can pay for, and pays when it is
        // known how many there were.
        let per_position = cost::DIVISION + cost::READ * self.moves.len() as u64;
        budget.hold(POSITIONS_AT_ONCE)?;
        let affordable = (budget.work_left() / per_position).min(POSITIONS_AT_ONCE as u64) as usize;
        if affordable == 0 {
            return Err(Reason::Work);
        }
        let (ending, positions) = leg.run(&mut self.list, near, self.kind, affordable);
        if ending.is_some() {
            self.leg = None;
        }
        if let Some(LegEnd::ForEver) = ending
            && let Some(&last) = self.list.stretches().last()
        {
            let repeat = Repeat::new(last.start + window, last.pattern_length as u128);
            self.list.prolong(repeat.preperiod + repeat.period);
            self.repeat = Some(repeat);
        }
        budget.spend(per_position * positions as u64)
    }
}

impl Stored for StretchSearch {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.list.bytes() + self.leg.as_ref().map_or(0, Leg::bytes)
    }
}

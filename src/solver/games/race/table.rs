//! The outcome and the distance of every single pile, from the target outward.

use super::rules::{Division, Race};
use crate::solver::cache::{Search, Stored};
use crate::solver::natural::{saturate, saturate_wide};
use crate::solver::search::Score;
use crate::solver::weight::capacity_bytes;
use crate::solver::{Backend, Budget, Error, Outcome, Reason, cost};

/// The additions or subtractions of one run that a unit of work reads.
const MOVES_A_UNIT: u64 = 4;

/// A table's target and its length are below these, so that its piles fit a word and its scores half of one.
pub const TARGET_LIMIT: u64 = 1 << 62;
pub const GAP_LIMIT: u64 = 1 << 31;

/// The most work between two charges.
const STEP_WORK: u64 = 1 << 18;

#[derive(Clone)]
pub struct ScoreTable {
    race: Race,
    backend: Backend,
    target: u64,
    ceiling: u128,
    /// The packed score of the pile at each gap from the target.
    scores: Vec<u32>,
}

impl ScoreTable {
    /// The score of a pile that is not at the target or past it.
    pub fn at_gap(&self, gap: u64) -> Score {
        Score::from_packed(self.scores[gap as usize])
    }

    /// The packed score of a pile that the table has, or that ends the game.
    #[inline(always)]
    fn packed_score(&self, pile: u128) -> u32 {
        if pile > self.ceiling {
            return Score::new(Outcome::Win, 0).packed();
        }
        let pile = pile.min(u64::MAX.into()) as u64;
        let target = self.target;
        let gap = if self.race.goes_up { target.saturating_sub(pile) } else { pile.saturating_sub(target) };
        self.scores[gap as usize]
    }

    #[inline(always)]
    fn next_score(&self) -> Score {
        let race = &self.race;
        let gap = self.scores.len() as u64;
        let pile = if race.goes_up { self.target - gap } else { self.target + gap };
        // Above any packed score, until some move is legal.
        let mut best = u64::MAX;
        for &(first, last) in race.steps.iter() {
            let first = u64::from(first);
            let last = if race.goes_up { last.into() } else { pile.min(last.into()) };
            let by = |step: u64| self.packed_score(if race.goes_up { pile + step } else { pile - step }.into());
            if first == last {
                best = best.min(by(first).into());
            } else if first < last {
                // Of the steps that end the game, only the shortest and the longest can differ, by the ceiling.
                let ends = by(first).min(by(last)).min(by(gap.clamp(first, last)));
                let between = gap.saturating_sub(last).max(1) as usize..gap.saturating_sub(first).max(1) as usize;
                best = best.min(self.scores[between].iter().fold(ends, |best, &score| best.min(score)).into());
            }
        }
        for &k in race.factors.iter() {
            let after = match race.division {
                _ if race.goes_up => u128::from(pile) * u128::from(k),
                Division::Up => pile.div_ceil(k.into()).into(),
                Division::Exact if !pile.is_multiple_of(k.into()) => continue,
                Division::Down | Division::Exact => (pile / u64::from(k)).into(),
            };
            if after != pile.into() {
                best = best.min(self.packed_score(after).into());
            }
        }
        match u32::try_from(best) {
            Ok(best) => Score::from_packed(best).one_move_earlier(),
            // With no legal move, the pile is as finished as the target.
            Err(_) => self.at_gap(0),
        }
    }

    fn step(&mut self, &gap: &u64, budget: &mut Budget) -> Result<(), Reason> {
        let steps: u64 = self.race.steps.iter().map(|&(first, last)| u64::from(last - first).min(gap)).sum();
        let moves = (self.race.steps.len() + self.race.factors.len()) as u64;
        let pile_work = cost::TEST + cost::TEST * moves + steps / MOVES_A_UNIT;
        let count = (STEP_WORK.min(budget.work_left() / 2) / pile_work).clamp(1, gap + 1 - self.scores.len() as u64);
        budget.reserve(&mut self.scores, count as usize)?;
        budget.spend(pile_work * count)?;
        self.backend.run(
            #[inline(always)]
            || {
                for _ in 0..count {
                    self.scores.push(self.next_score().packed());
                }
            },
        );
        Ok(())
    }
}

impl Search for ScoreTable {
    type Game = (Race, Backend);
    /// The largest gap that is wanted.
    type Goal = u64;

    fn start((race, backend): &Self::Game, _: &u64, _: &mut Budget) -> Result<Self, Reason> {
        let target = saturate(&race.target);
        let ceiling = race.ceiling.as_ref().map_or(u128::MAX, saturate_wide);
        let scores = vec![Score::new(race.finished_outcome(), 0).packed()];
        Ok(Self { race: race.clone(), backend: *backend, target, ceiling, scores })
    }

    fn covers(&self, &gap: &u64) -> bool {
        gap < self.scores.len() as u64
    }

    fn advance(&mut self, gap: &u64, budget: &mut Budget) -> Result<(), Error> {
        self.by_steps(gap, budget, Self::step).map_err(|reason| {
            reason.after(format!("solved the {} piles that are nearest to the target", self.scores.len()))
        })
    }
}

impl Stored for ScoreTable {
    fn bytes(&self) -> usize {
        size_of::<Self>() + capacity_bytes(&self.scores)
    }
}

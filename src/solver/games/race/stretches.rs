//! The outcomes of one pile going up, at any size, as *stretches*: runs of piles that repeat a short pattern.
//!
//! The search works down from the target. A multiplier k reads an earlier stretch at every k-th pile, which is periodic
//! again. So during a *leg*, in which each multiplier stays in one stretch, only the additions' short window matters.
//! It is followed pile by pile until it recurs, and the rest of the leg is then one stretch.

use std::collections::VecDeque;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::rules::Race;
use crate::solver::cache::{Search, Stored};
use crate::solver::natural::{ceil_div, saturate};
use crate::solver::theory::{Recurrence, joint_period, shortest_pattern};
use crate::solver::weight::bytes_of;
use crate::solver::{Budget, Error, Outcome, Reason, cost};

/// A pile's outcome, as a byte of a pattern.
const LOST: u8 = 0;
const WON: u8 = 1;

/// The piles from `lowest` up to the stretch before. A pile's place in the pattern is its remainder by the length.
#[derive(Clone)]
struct PileStretch {
    lowest: UBig,
    pattern: Box<[u8]>,
}

impl PileStretch {
    fn bytes(&self) -> usize {
        // The list of stretches may be half empty.
        2 * size_of::<Self>() + bytes_of(&self.lowest) + self.pattern.len()
    }

    fn phase(&self, pile: &UBig) -> usize {
        if self.pattern.len() == 1 { 0 } else { pile % self.pattern.len() }
    }
}

/// The stretch that a multiplier reads.
#[derive(Clone)]
struct ReadStretch {
    /// Its index, counting the stretches that have been dropped.
    stretch: usize,
    /// The lowest pile whose product is known to lie in it.
    down_to: UBig,
    /// Whether the stretch was the last when that was worked out, so that it may have grown since.
    may_grow: bool,
}

#[derive(Clone)]
pub struct RaceStretches {
    race: Race,
    /// Stretches above this pile are dropped once no multiplier reads them.
    kept_up_to: UBig,
    /// Descending. The first ones are the piles at which the game is over.
    stretches: VecDeque<PileStretch>,
    /// How many stretches have been dropped from the front.
    dropped: usize,
    stretch_bytes: usize,
    /// One for each multiplier.
    readings: Vec<ReadStretch>,
    /// The outcomes of the lowest piles so far, descending: as many as the largest addition.
    window: Vec<u8>,
}

impl RaceStretches {
    /// The outcome of a pile that the search has passed and kept.
    pub fn outcome(&self, pile: &UBig) -> Outcome {
        let stretch = &self.stretches[self.stretches.partition_point(|stretch| stretch.lowest > *pile)];
        Outcome::loss_if(stretch.pattern[stretch.phase(pile)] == LOST)
    }

    fn last(&self) -> &PileStretch {
        self.stretches.back().expect("the end of the game is a stretch")
    }

    /// Gives the piles from `lowest` up to the last stretch this pattern.
    fn record(&mut self, lowest: UBig, pattern: &[u8]) {
        let stretch = PileStretch { lowest, pattern: pattern.into() };
        if let Some(same) = self.stretches.pop_back_if(|last| last.pattern == stretch.pattern) {
            self.stretch_bytes -= same.bytes();
        }
        self.stretch_bytes += stretch.bytes();
        self.stretches.push_back(stretch);
    }

    /// Moves each multiplier on to the stretch that holds its product with `top`, and drops those that none needs.
    fn find_readings(&mut self, top: &UBig, budget: &mut Budget) -> Result<(), Reason> {
        for (reading, &k) in self.readings.iter_mut().zip(self.race.factors.iter()) {
            while reading.down_to > *top {
                budget.spend(cost::few_passes(top))?;
                if !reading.may_grow {
                    reading.stretch += 1;
                }
                reading.down_to = ceil_div(&self.stretches[reading.stretch - self.dropped].lowest, &k.into());
                reading.may_grow = reading.stretch + 1 == self.dropped + self.stretches.len();
            }
        }
        // The largest multiplier reads the highest stretch.
        let needed = self.readings.last().map_or(0, |reading| reading.stretch);
        while let Some(old) = self.stretches.pop_front_if(|old| self.dropped < needed && old.lowest > self.kept_up_to) {
            self.stretch_bytes -= old.bytes();
            self.dropped += 1;
        }
        Ok(())
    }

    /// Works out `length` piles from `top` down, or else as many as it takes to recur. Also gives the period, if so.
    fn follow(&self, top: &UBig, length: u64, budget: &mut Budget) -> Result<(Recurrence, Option<usize>), Reason> {
        // For each multiplier: the pattern that it reads, its place in that, and how far that falls with each pile.
        let mut inputs = Vec::new();
        let mut input_period = 1;
        // Multiplying is not legal on the empty pile.
        let readings = if top.is_zero() { &[] } else { &self.readings[..] };
        for (reading, &k) in readings.iter().zip(self.race.factors.iter()) {
            let stretch = &self.stretches[reading.stretch - self.dropped];
            let pattern = &*stretch.pattern;
            let stride = k as usize % stretch.pattern.len();
            budget.spend(cost::TEST + if pattern.len() > 1 { cost::linear(top) } else { 0 })?;
            let place = (stretch.phase(top) as u128 * stride as u128 % pattern.len() as u128) as usize;
            inputs.push((pattern, place, stride));
            input_period = joint_period(input_period, pattern.len() / num_integer::gcd(stride, pattern.len()));
        }
        let is_stuck = inputs.is_empty() && self.race.steps.is_empty();
        let moves = (inputs.len() + self.race.steps.len()) as u64;
        let pile_work = cost::TEST + cost::TEST * moves + self.window.len() as u64 / 32;
        budget.hold(self.window.len())?;
        let mut recent = Recurrence::new(self.window.clone());
        loop {
            budget.spend(pile_work)?;
            let end = recent.values.len();
            // The outcomes are copied twice more when the leg is recorded.
            budget.hold(2)?;
            budget.reserve(&mut recent.values, 16)?;
            let mut wins = is_stuck && self.race.finished_outcome() == Outcome::Win;
            wins |= self
                .race
                .steps
                .iter()
                .any(|&(first, last)| recent.values[end - last as usize..=end - first as usize].contains(&LOST));
            for (pattern, place, stride) in &mut inputs {
                wins |= pattern[*place] == LOST;
                *place = if *place >= *stride { *place - *stride } else { *place + pattern.len() - *stride };
            }
            let period = recent.push(if wins { WON } else { LOST }, input_period);
            if period.is_some() || recent.pushed().len() as u64 == length {
                return Ok((recent, period));
            }
        }
    }

    /// One leg, which goes no lower than `goal`. A stop loses only this leg.
    fn leg(&mut self, goal: &UBig, budget: &mut Budget) -> Result<(), Reason> {
        let top = &self.last().lowest - 1u8;
        budget.spend(cost::ALLOCATION + cost::few_passes(&top))?;
        // Multiplying is not legal on the empty pile, so that is a leg by itself.
        let bottom = if top.is_zero() {
            UBig::ZERO
        } else {
            self.find_readings(&top, budget)?;
            self.readings.iter().map(|reading| &reading.down_to).fold(goal.max(&UBig::ONE), Ord::max).clone()
        };
        let (mut recent, period) = self.follow(&top, saturate(&(&top - &bottom + 1u8)), budget)?;
        let outcomes = recent.pushed();
        let Some(period) = period else {
            self.record_one_by_one(&top, outcomes, budget)?;
            self.keep_window(&recent);
            return Ok(());
        };

        let length = shortest_pattern(&outcomes[outcomes.len() - period..]);
        let last_to_break_it = (0..outcomes.len() - length).rfind(|&at| outcomes[at] != outcomes[at + length]);
        let before_pattern = last_to_break_it.map_or(0, |last| last + 1);
        budget.hold(length)?;
        self.record_one_by_one(&top, &outcomes[..before_pattern], budget)?;

        // The outcomes descend, and a stretch's pattern ascends from the remainder 0.
        let mut pattern: Vec<u8> = outcomes[before_pattern..][..length].iter().rev().copied().collect();
        let top_phase = &top % length;
        pattern.rotate_right((top_phase + 1 + length - before_pattern % length) % length);

        // The next leg needs the window at `bottom`. Whole patterns change nothing, so only the remainder is added:
        // (top + 1 − bottom − the piles followed) mod length.
        let remainder = (top_phase + 1 + 2 * length - &bottom % length - outcomes.len() % length) % length;
        for _ in 0..remainder {
            recent.values.push(recent.values[recent.values.len() - length]);
        }
        self.record(bottom, &pattern);
        self.keep_window(&recent);
        Ok(())
    }

    /// Records the `outcomes` of the piles from `top` down. The first of them may continue the last stretch, and each run
    /// of equal ones after that is a stretch of its own. It also pays for one stretch more.
    fn record_one_by_one(&mut self, top: &UBig, outcomes: &[u8], budget: &mut Budget) -> Result<(), Reason> {
        let last = self.last().clone();
        let expected = last.pattern[..=last.phase(top)].iter().rev().chain(last.pattern.iter().rev().cycle());
        let mut recorded = expected.zip(outcomes).take_while(|(a, b)| a == b).count();
        let runs = outcomes[recorded..].chunk_by(|a, b| a == b);
        let bytes_each = last.bytes() - last.pattern.len();
        budget.hold((runs.clone().count() + 1) * bytes_each)?;
        if recorded > 0 {
            self.record(top + 1u8 - recorded, &last.pattern);
        }
        for run in runs {
            recorded += run.len();
            self.record(top + 1u8 - recorded, &run[..1]);
        }
        Ok(())
    }

    fn keep_window(&mut self, recent: &Recurrence) {
        let start = recent.values.len() - self.window.len();
        self.window.copy_from_slice(&recent.values[start..]);
    }
}

impl Search for RaceStretches {
    /// The race, and the highest pile that may be asked about.
    type Game = (Race, UBig);
    /// The lowest pile that is wanted.
    type Goal = UBig;

    fn start((race, kept_up_to): &Self::Game, _: &UBig, budget: &mut Budget) -> Result<Self, Reason> {
        let reading = ReadStretch { stretch: 0, down_to: race.target.clone(), may_grow: true };
        budget.hold(
            race.largest_step() as usize + race.factors.len() * (size_of::<ReadStretch>() + bytes_of(&race.target)),
        )?;
        let finished = if race.finished_outcome() == Outcome::Loss { LOST } else { WON };
        let up_to_ceiling = race.ceiling.as_ref().map_or(u64::MAX, |ceiling| saturate(&(ceiling - &race.target)));
        let window = (0..race.largest_step())
            .rev()
            .map(|above| if up_to_ceiling < above.into() { WON } else { finished })
            .collect();

        let mut search = Self {
            race: race.clone(),
            kept_up_to: kept_up_to.clone(),
            stretches: VecDeque::new(),
            dropped: 0,
            stretch_bytes: 0,
            readings: vec![reading; race.factors.len()],
            window,
        };
        if let Some(ceiling) = &race.ceiling {
            search.record(ceiling + 1u8, &[WON]);
        }
        search.record(race.target.clone(), &[finished]);
        Ok(search)
    }

    fn covers(&self, goal: &UBig) -> bool {
        self.last().lowest <= *goal
    }

    fn advance(&mut self, goal: &UBig, budget: &mut Budget) -> Result<(), Error> {
        self.by_steps(goal, budget, Self::leg).map_err(|reason| {
            reason.after(format!("solved every pile from 2^{} up to the target", self.last().lowest.bit_len()))
        })
    }
}

impl Stored for RaceStretches {
    fn bytes(&self) -> usize {
        let readings = self.readings.len() * (size_of::<ReadStretch>() + bytes_of(&self.race.target));
        size_of::<Self>() + self.stretch_bytes + readings + self.window.len()
    }
}

//! The outcome and the distance of every ratio, found run by run in exact integers.
//!
//! A move `k` reads the run (a, b] while the ratio is in (k·a, k·b]. So the best option, and with it the score, stays
//! the same until some move passes from one run to the next.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::solver::cache::{Search, Stored};
use crate::solver::search::Score;
use crate::solver::weight::bytes_of;
use crate::solver::{Budget, Error, MoveSet, Outcome, Reason, cost};

/// A move, and the run that it reads.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Reading {
    /// The last ratio at which it is sure to read that run.
    until: UBig,
    multiplier: u32,
    run: usize,
}

#[derive(Clone)]
pub struct DistanceSweep {
    /// The last ratio of each run, ascending, and the run's score.
    runs: Vec<(UBig, Score)>,
    runs_bytes: usize,
    /// One for each move, the soonest to end first.
    readings: BinaryHeap<Reverse<Reading>>,
    /// How many moves now lead to each score.
    options: BTreeMap<Score, usize>,
}

impl Search for DistanceSweep {
    /// The multipliers, and the outcome once the game is over.
    type Game = (MoveSet, Outcome);
    /// The highest ratio that is wanted.
    type Goal = UBig;

    fn start((moves, finished): &Self::Game, _: &UBig, budget: &mut Budget) -> Result<Self, Reason> {
        let moves = moves.as_slice();
        let score = Score::new(*finished, 0);
        budget.hold(size_of::<Reading>() * moves.len())?;
        let readings = moves.iter().map(|&k| Reverse(Reading { until: k.into(), multiplier: k, run: 0 })).collect();
        Ok(Self { runs: vec![(UBig::ONE, score)], runs_bytes: 0, readings, options: [(score, moves.len())].into() })
    }

    fn covers(&self, t: &UBig) -> bool {
        self.frontier() >= t
    }

    fn advance(&mut self, t: &UBig, budget: &mut Budget) -> Result<(), Error> {
        self.by_steps(t, budget, Self::step).map_err(|reason| {
            reason.after(format!("found the distance of every n / p up to 2^{}", self.frontier().bit_len() - 1))
        })
    }
}

impl DistanceSweep {
    /// Every ratio up to this one is settled.
    fn frontier(&self) -> &UBig {
        &self.runs[self.runs.len() - 1].0
    }

    fn step(&mut self, _: &UBig, budget: &mut Budget) -> Result<(), Reason> {
        budget.spend(cost::few_passes(self.frontier()))?;
        let Some(Reverse(soonest)) = self.readings.peek() else { unreachable!("there is a move") };
        if soonest.until > *self.frontier() {
            return self.settle(soonest.until.clone(), budget);
        }
        self.pass_reading();
        Ok(())
    }

    /// Gives the ratios from the frontier to `until` the score that the present options make.
    fn settle(&mut self, until: UBig, budget: &mut Budget) -> Result<(), Reason> {
        let score = self.options.keys().next().expect("there is a move").one_move_earlier();
        if self.runs[self.runs.len() - 1].1 == score {
            self.runs.pop();
        } else {
            // A number's buffer has an eighth to spare, and the list of runs may be half empty.
            let more = bytes_of(&until) * 9 / 8 + size_of::<(UBig, Score)>();
            budget.hold(more)?;
            self.runs_bytes += more;
        }
        self.runs.push((until, score));
        Ok(())
    }

    fn pass_reading(&mut self) {
        let Some(Reverse(mut reading)) = self.readings.pop() else { return };
        reading.until = &self.runs[reading.run].0 * reading.multiplier;
        // The run may have grown since the move began to read it. If not, the move goes on to the next.
        if reading.until <= *self.frontier() {
            let (_, left) = self.runs[reading.run];
            let (last, entered) = &self.runs[reading.run + 1];
            *self.options.entry(*entered).or_default() += 1;
            self.options.entry(left).and_modify(|count| *count -= 1);
            if self.options[&left] == 0 {
                self.options.remove(&left);
            }
            reading.until = last * reading.multiplier;
            reading.run += 1;
        }
        self.readings.push(Reverse(reading));
    }

    /// The score of a ratio that is settled.
    pub fn score(&self, t: &UBig) -> Score {
        self.runs[self.runs.partition_point(|(last, _)| last < t)].1
    }
}

impl Stored for DistanceSweep {
    fn bytes(&self) -> usize {
        self.runs_bytes + self.readings.len() * (size_of::<Reading>() + bytes_of(self.frontier()))
    }

    /// Each number is allocated by itself, which makes a copy about twice as slow as one of a table.
    fn copied_bytes(&self) -> usize {
        2 * self.bytes()
    }
}

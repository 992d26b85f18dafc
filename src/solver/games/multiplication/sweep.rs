//! The losing ratios of any multiplication game, found run by run in exact integers.
//!
//! A losing run (a, b] makes (k·a, k·b] winning for each move `k`. Going upward, whatever no such interval covers is
//! the next losing run, and it lasts until an interval starts: at the latest its own first, at (smallest move)·a.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::solver::cache::{Search, Stored};
use crate::solver::natural::saturate;
use crate::solver::{Budget, Error, MoveSet, Outcome, Reason, Rule, cost};

/// The ratios above `after`, up to and including `last`.
#[derive(Clone)]
struct LosingRun {
    after: UBig,
    last: UBig,
}

#[derive(Clone)]
pub struct Sweep {
    moves: MoveSet,
    /// Ascending, with a winning ratio between any two.
    losing: Vec<LosingRun>,
    /// Every ratio up to this one is settled.
    frontier: UBig,
    /// For each losing run that has moves left: where its next winning interval starts, and the run's index.
    intervals: BinaryHeap<Reverse<(UBig, usize)>>,
    bytes: usize,
}

impl Search for Sweep {
    type Game = (MoveSet, Rule);
    /// The highest ratio that is wanted.
    type Goal = UBig;

    fn start((moves, rule): &Self::Game, _: &UBig, _: &mut Budget) -> Result<Self, Reason> {
        let (losing, frontier) = match rule {
            Rule::Normal => (vec![LosingRun { after: UBig::ZERO, last: UBig::ONE }], moves.largest().into()),
            _ => (Vec::new(), UBig::ONE),
        };
        Ok(Self { bytes: 0, moves: moves.clone(), losing, frontier, intervals: BinaryHeap::new() })
    }

    fn covers(&self, t: &UBig) -> bool {
        self.frontier >= *t
    }

    fn advance(&mut self, t: &UBig, budget: &mut Budget) -> Result<(), Error> {
        self.by_steps(t, budget, Self::step).map_err(|reason| {
            let runs = self.losing.len();
            let bits = self.frontier.bit_len() - 1;
            reason.after(format!("found {runs} losing runs, which settle every n / p up to 2^{bits}"))
        })
    }
}

impl Sweep {
    fn step(&mut self, _: &UBig, budget: &mut Budget) -> Result<(), Reason> {
        budget.spend(cost::few_passes(&self.frontier))?;
        let next_start = self.intervals.peek().map(|Reverse((start, _))| start);
        if next_start.is_some_and(|start| *start <= self.frontier) {
            self.pass_interval();
            return Ok(());
        }
        // A run adds three numbers: its two ends and its next interval. Their vectors may be half empty.
        let more = 3 * (2 * size_of::<UBig>() + size_of_val(self.frontier.as_words()) * 9 / 8 + 16);
        budget.hold(more)?;
        self.bytes += more;
        let own_start = &self.frontier * self.moves.smallest();
        let last = next_start.map_or(&own_start, |start| start.min(&own_start)).clone();
        let after = std::mem::replace(&mut self.frontier, last.clone());
        self.intervals.push(Reverse((own_start, self.losing.len())));
        self.losing.push(LosingRun { after, last });
        Ok(())
    }

    /// Moves the frontier past the next winning interval. Several intervals of its losing run may have started by now.
    /// The largest move's reaches furthest, so the others are skipped.
    fn pass_interval(&mut self) {
        let Some(Reverse((_, index))) = self.intervals.pop() else { return };
        let run = &self.losing[index];
        let started = self.moves.up_to(saturate(&(&self.frontier / &run.after)));
        let reach = &run.last * started[started.len() - 1];
        if let Some(&k) = self.moves.as_slice().get(started.len()) {
            self.intervals.push(Reverse((&run.after * k, index)));
        }
        if reach > self.frontier {
            self.frontier = reach;
        }
    }

    /// The outcome at a ratio that the sweep covers.
    pub fn outcome(&self, t: &UBig) -> Outcome {
        self.run_at(t).0
    }

    /// The outcome at `t`, and then `after` and `last` such that every ratio in (after, last] is known to share it.
    pub fn run_at(&self, t: &UBig) -> (Outcome, &UBig, &UBig) {
        static ONE: UBig = UBig::ONE;
        let (below, above) = self.losing.split_at(self.losing.partition_point(|run| run.last < *t));
        match above.first() {
            Some(run) if run.after < *t => (Outcome::Loss, &run.after, &run.last),
            next => (
                Outcome::Win,
                below.last().map_or(&ONE, |run| &run.last),
                next.map_or(&self.frontier, |run| &run.after),
            ),
        }
    }
}

impl Stored for Sweep {
    fn bytes(&self) -> usize {
        self.bytes
    }
}

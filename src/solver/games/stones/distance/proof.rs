//! Proves that distances grow linearly for ever, along each residue class of some period `P`.
//!
//! Give each pile of a window a *drift*: a guess at how much its distance grows with each `P` piles. Put the drift in
//! the upper half of the pile's score, above its distance, and run the usual recurrence on those scores for `P` piles.
//! Each pile then takes the option that would be best after very many periods, and that option's drift.
//!
//! The guess is proved if both of these hold:
//!
//! 1. Each of the `P` piles gets its true outcome and distance. So the option that is best in the long run is best
//!    now too. Both distances are linear in the number of periods, so it is best at every time in between.
//! 2. The window at the end is the one at the start, with the same drifts, and each distance grown by its drift. So the
//!    next `P` piles start from where these did, one period on, and so on for ever.
//!
//! How the guess is made does not matter to the proof.

use std::sync::Arc;

use super::table::DistanceTable;
use crate::solver::cache::checkpoints::{Checkpointed, SlidingTable};
use crate::solver::search::Score;
use crate::solver::{Budget, Reason, cost};

/// The drift and the distance in a score. A plain score has the drift 0.
pub fn drift_and_distance(score: Score) -> (u64, u64) {
    (score.distance() >> 32, score.distance() & u64::from(u32::MAX))
}

fn with_drift(score: Score, drift: u64, distance: u64) -> Score {
    Score::new(score.outcome(), drift << 32 | distance)
}

/// The piles from `start` for one `period`, with their drifts.
#[derive(Clone)]
pub struct Drifts {
    pub start: u64,
    pub period: u64,
    pub checkpointed: Checkpointed<DistanceTable>,
}

pub enum ProofState {
    Open,
    Refuted,
    Proven,
}

impl Drifts {
    /// Carries the drifts on toward the end of `table`, which still holds the piles that they have not reached.
    pub fn check(&mut self, table: &DistanceTable, budget: &mut Budget) -> Result<ProofState, Reason> {
        let checkpointed = &mut self.checkpointed;
        let from = checkpointed.table.end();
        checkpointed.step(table.end() - 1, budget)?;
        let agrees =
            |(&drifting, &plain): (&Score, &Score)| with_drift(drifting, 0, drift_and_distance(drifting).1) == plain;
        if !checkpointed.table.scores_from(from).iter().zip(table.scores_from(from)).all(agrees) {
            return Ok(ProofState::Refuted);
        }
        if checkpointed.table.end() < self.start + self.period {
            return Ok(ProofState::Open);
        }
        debug_assert_eq!(checkpointed.table.end(), self.start + self.period);
        let one_period_on = |&score: &Score| {
            let (drift, distance) = drift_and_distance(score);
            with_drift(score, drift, drift + distance)
        };
        let expected = checkpointed.checkpoints.origin().last_window().iter().map(one_period_on);
        Ok(if expected.eq(checkpointed.table.last_window().iter().copied()) {
            ProofState::Proven
        } else {
            ProofState::Refuted
        })
    }
}

/// Guesses a period and its drifts, from three evenly spaced windows whose distances rise by equal steps.
///
/// As in Brent's method, the first of the three is an anchor that moves up as the search doubles. Of the windows after
/// it only a checksum is kept. The checksum is linear in the scores, so it takes equal steps whenever they do.
#[derive(Clone)]
pub struct Guesser {
    /// The piles between two windows: a multiple of the outcomes' period.
    stride: u64,
    anchor: Arc<[Score]>,
    anchor_end: u64,
    /// The checksum of the anchor, and then that of each window since.
    checksums: Vec<u64>,
}

/// The most windows after one anchor. A longer period would need a table beyond any time limit.
const MOST_WINDOWS: usize = 1 << 17;

impl Guesser {
    /// A guesser whose first anchor is the next whole window of `table`.
    pub fn new(table: &DistanceTable, outcome_period: u64) -> Self {
        // Closer windows than this would cost more to sum than the piles between them cost to work out.
        let stride = (table.window() / 2).max(32).next_multiple_of(outcome_period);
        Self { stride, anchor: Arc::default(), anchor_end: table.end().max(table.window()), checksums: Vec::new() }
    }

    /// The end of the next window to look at.
    pub fn next_look(&self) -> u64 {
        self.anchor_end.saturating_add(self.stride.saturating_mul(self.checksums.len() as u64))
    }

    /// Looks at the last window of `table`, and makes a guess if it `may_guess` and there is a good one.
    pub fn look(
        &mut self,
        table: &DistanceTable,
        may_guess: bool,
        budget: &mut Budget,
    ) -> Result<Option<Drifts>, Reason> {
        debug_assert_eq!(table.end(), self.next_look());
        let window = table.last_window();
        let strides = self.checksums.len();
        budget.spend(cost::TEST * window.len() as u64)?;
        let checksum =
            window.iter().fold(0u64, |sum, score| sum.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(score.0));
        let is_even = strides > 0 && strides.is_multiple_of(2);
        let mut guess = None;
        if may_guess
            && is_even
            && self.checksums[0].wrapping_add(checksum) == self.checksums[strides / 2].wrapping_mul(2)
        {
            budget.hold(2 * table.snapshot_bytes())?;
            guess = self.guess(table, strides as u64 / 2 * self.stride);
        }
        if strides == 0 || (is_even && (table.end() >= 2 * self.anchor_end || strides >= MOST_WINDOWS)) {
            budget.scope().without(size_of_val(&*self.anchor)).hold(size_of_val(window))?;
            self.anchor = window.into();
            self.anchor_end = table.end();
            self.checksums.clear();
        }
        self.checksums.push(checksum);
        Ok(guess)
    }

    fn guess(&self, table: &DistanceTable, period: u64) -> Option<Drifts> {
        let drift =
            |(now, anchor): (&Score, &Score)| now.distance().checked_sub(anchor.distance()).map(|grown| grown / 2);
        let pairs = || table.last_window().iter().zip(self.anchor.iter());
        if pairs().any(|pair| drift(pair).is_none()) {
            return None;
        }
        let window = pairs().map(|(now, anchor)| with_drift(*now, drift((now, anchor)).unwrap_or(0), now.distance()));
        Some(Drifts { start: table.end(), period, checkpointed: Checkpointed::new(table.with_window(window)) })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.anchor) + size_of::<u64>() * self.checksums.capacity()
    }
}

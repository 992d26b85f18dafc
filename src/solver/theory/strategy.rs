//! The rule for winning a game whose outcomes repeat: the remainders that lose, and the piles that are exceptions.
//!
//! A set of piles is kept here as its *edges*: the ascending piles at which it starts and stops, in turn. The piles on
//! which two sets differ then have the edges that are in just one of them.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use dashu_int::UBig;

use super::pile_values::PileValues;
use super::summary::{RUNS_FOR_A_SUMMARY, Wording, summary};
use crate::solver::patterns::{OutcomePattern, Period, Strategy};
use crate::solver::{Budget, Error, Natural, Outcome, Reason};

/// The edges that are read at once, in looking for exceptions.
const EDGES_AT_ONCE: usize = 4096;

/// What a theory has proved about single piles.
pub struct ProvedPattern<V> {
    pub values: V,
    /// The pile `n` is lost exactly when `n − shift` is cold.
    pub shift: u64,
    /// The least preperiod and period of the outcomes, with that shift.
    pub preperiod: UBig,
    pub period: UBig,
    /// How the nim-values go on, if that was asked.
    pub nim_values: Option<Period>,
}

impl<V: PileValues> ProvedPattern<V> {
    /// The strategy, with at most `max_runs` in each of its lists.
    pub fn into_strategy(self, max_runs: usize, wording: Wording, budget: &mut Budget) -> Result<Strategy, Error> {
        let Self { values, shift, preperiod, period, nim_values } = self;

        let most = max_runs.max(RUNS_FOR_A_SUMMARY);
        let mut lost = LostPiles { values, shift };
        // One run more than is wanted tells whether a list is whole.
        let most_edges = most.saturating_add(1).saturating_mul(2);
        // The first multiple of the period from which there is no exception.
        let settled = (&preperiod + &period - 1u8) / &period * &period;
        let stopped = |reason: Reason| reason.after(format!("proved the period {period}, and was listing its pattern"));
        let remainders = lost.edges(&settled..&(&settled + &period), most_edges, budget).map_err(stopped)?;
        let exceptions = lost.exceptions(&preperiod, &settled, most_edges, budget).map_err(stopped)?;
        let mut outcomes = OutcomePattern {
            losing_remainders: runs(remainders.into_iter().map(|edge| edge - &settled), &period),
            exceptions: runs(exceptions.into_iter().take(most_edges), &preperiod),
            preperiod: Natural(preperiod),
            period: Natural(period),
            complete: true,
        };
        let summary = summary(&outcomes, most, nim_values.as_ref(), wording);
        for list in [&mut outcomes.losing_remainders, &mut outcomes.exceptions] {
            outcomes.complete &= list.len() <= max_runs;
            list.truncate(max_runs);
        }
        Ok(Strategy { summary, outcomes, nim_values })
    }
}

/// The runs that have these edges. The last one goes on to just below `end`, if it has no edge to stop it.
fn runs(mut edges: impl Iterator<Item = UBig>, end: &UBig) -> Vec<RangeInclusive<Natural>> {
    let mut runs = Vec::new();
    while let Some(first) = edges.next() {
        let stop = edges.next().unwrap_or_else(|| end.clone());
        runs.push(Natural(first)..=Natural(stop - 1u8));
    }
    runs
}

/// The piles that the player to move loses.
struct LostPiles<V> {
    values: V,
    shift: u64,
}

impl<V: PileValues> LostPiles<V> {
    /// The first `most` edges of those in `range`.
    fn edges(&mut self, range: Range<&UBig>, most: usize, budget: &mut Budget) -> Result<Vec<UBig>, Reason> {
        let mut edges = Vec::new();
        let mut wanted = Outcome::Loss;
        let mut pile = range.start.clone().max(self.shift.into());
        while edges.len() < most && pile < *range.end {
            let first = &pile - self.shift;
            let last = range.end - 1u8 - self.shift;
            let Some(found) = self.values.first_with(wanted, &first, &last, budget)? else { break };
            pile = found + self.shift;
            wanted = wanted.opposite();
            // An edge is held in a growing list here, and then once more as the end of a run.
            budget.hold(3 * size_of::<UBig>())?;
            edges.push(pile.clone());
        }
        Ok(edges)
    }

    /// The edges of the piles below `end` whose outcome differs from that of the pile `distance` above them. It stops
    /// once it has more than `most`.
    fn exceptions(
        &mut self,
        end: &UBig,
        distance: &UBig,
        most: usize,
        budget: &mut Budget,
    ) -> Result<BTreeSet<UBig>, Reason> {
        let mut found = BTreeSet::new();
        let mut from = UBig::ZERO;
        while from < *end && found.len() <= most {
            // Skip the piles that are quickly seen to agree.
            if from >= self.shift.into() {
                let low = &from - self.shift;
                from += self.values.alike_for(&low, &(&low + distance), budget)?;
            }
            // A full list of edges says nothing of what follows its last.
            let known_below = |edges: &[UBig], end: UBig| edges.get(EDGES_AT_ONCE - 1).cloned().unwrap_or(end);
            let low = self.edges(&from..end, EDGES_AT_ONCE, &mut budget.scope())?;
            let until = known_below(&low, end.clone()) + distance;
            let high = self.edges(&(&from + distance)..&until, EDGES_AT_ONCE, &mut budget.scope())?;
            let until = known_below(&high, until) - distance;
            // Both sets are cut off at `until`. Their difference has the edges that are in just one of them.
            for mut edges in [low, high.into_iter().map(|edge| edge - distance).collect()] {
                edges.retain(|edge| *edge < until);
                if edges.len() % 2 == 1 {
                    edges.push(until.clone());
                }
                for edge in edges {
                    if !found.remove(&edge) {
                        found.insert(edge);
                    }
                }
            }
            from = until;
        }
        Ok(found)
    }
}

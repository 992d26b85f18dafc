//! The formula that solves most sets of multipliers, and the choice of sweep for the others.

use std::sync::Arc;

use dashu_int::UBig;

use super::distances::DistanceSweep;
use super::rules::Multiplication;
use super::sweep::Sweep;
use crate::solver::natural::{ceil_div, saturate};
use crate::solver::search::{ByScore, SolvedPositions};
use crate::solver::theory::{Shortcut, Theory};
use crate::solver::{
    Budget, Error, Listing, Natural, Outcome, PileMove, Player, Reason, Rule, Solution, Solver, Starts, cost,
};

impl Theory<Self> for Multiplication {
    /// A judge's file asks this a million times, so the usual case is small enough to inline.
    #[inline(always)]
    fn winner(&self, solver: &Solver, piles: &[Natural], budget: &mut Budget) -> Shortcut<Player> {
        let [t] = piles else { return Ok(None) };
        let outcome = match (self.factor, t.to_u64()) {
            (Some(factor), Some(t)) => self.repeating_outcome(factor, t.max(1).into()),
            (Some(factor), None) => self.repeating_outcome(factor, shrink(&t.0, factor, budget)?),
            (None, Some(0)) => self.finished_outcome(),
            (None, _) => self.sweep(solver, &t.0, budget)?.outcome(&t.0),
        };
        Ok(Some(outcome.winner()))
    }

    fn solution(
        &self,
        solver: &Solver,
        piles: &[Natural],
        listing: Listing,
        budget: &mut Budget,
    ) -> Shortcut<Solution> {
        let [Natural(t)] = piles else { return Ok(None) };
        if saturate(t) <= 1 {
            return Ok(Some(Solution::new(self.finished_outcome().winner(), Vec::new(), None, listing, 0.into())));
        }
        let played = |k: u32| PileMove { pile_index: 0, take: u64::from(k).into() };
        let winning: Vec<_> = self.winning_multipliers(solver, t, budget)?.into_iter().map(played).collect();
        let winner = Outcome::loss_if(winning.is_empty()).winner();
        let count = (winning.len() as u64).into();
        Ok(Some(Solution::new(winner, winning, Some(played(self.moves.smallest())), listing, count)))
    }

    fn search<'a>(
        &'a self,
        solver: &'a Solver,
        starts: &Starts,
        has_distances: bool,
        budget: &mut Budget,
    ) -> Shortcut<Box<dyn SolvedPositions<Self> + 'a>> {
        let Some((_, largest)) = starts.as_row() else { return Ok(None) };
        budget.spend(cost::TEST * self.moves.as_slice().len() as u64)?;
        let sweep = solver.cache.search_and_hold::<DistanceSweep>(
            (self.moves.clone(), self.finished_outcome()),
            largest,
            budget,
        )?;
        let score_of = move |piles: &[&Natural], budget: &mut Budget| {
            budget.spend(cost::few_passes(&piles[0].0))?;
            Ok(sweep.score(&piles[0].0))
        };
        Ok(Some(Box::new(ByScore { game: self, has_distances, score_of })))
    }
}

impl Multiplication {
    /// The losing ratios, up to `t`.
    pub(super) fn sweep(&self, solver: &Solver, t: &UBig, budget: &mut Budget) -> Result<Arc<Sweep>, Error> {
        budget.spend(cost::TEST * self.moves.as_slice().len() as u64)?;
        Ok(solver.cache.search((self.moves.clone(), self.rule), t, budget)?.0)
    }

    /// The multipliers that win at the ratio `t`, which is above 1.
    fn winning_multipliers(&self, solver: &Solver, t: &UBig, budget: &mut Budget) -> Result<Vec<u32>, Error> {
        let moves = self.moves.as_slice().iter().copied();
        let Some(factor) = self.factor else {
            let sweep = self.sweep(solver, t, budget)?;
            budget.spend(cost::few_passes(t) * moves.len() as u64)?;
            return Ok(moves.filter(|&k| sweep.outcome(&ceil_div(t, &k.into())) == Outcome::Loss).collect());
        };
        budget.spend(cost::LOOKUP * moves.len() as u64)?;
        let mut t = shrink(t, factor, budget)?;
        // Shrinking all the way is cheaper once here than once for each move.
        while t > u128::from(factor).pow(2) {
            t = t.div_ceil(factor.into());
        }
        Ok(moves.filter(|&k| self.repeating_outcome(factor, t.div_ceil(k.into())) == Outcome::Loss).collect())
    }

    /// The outcome at the ratio `t`, given the game's `factor`.
    #[inline(always)]
    fn repeating_outcome(&self, factor: u64, mut t: u128) -> Outcome {
        while t > u64::MAX.into() {
            t = t.div_ceil(factor.into());
        }
        let t = t as u64;
        if t == 1 {
            return self.finished_outcome();
        }
        // The largest power below `t`. No two powers have the same number of bits, so it is one of these two.
        let bits = (t - 1).ilog2() as usize + 1;
        let power = self.powers[if self.powers[bits] < t { bits } else { bits - 1 }];
        Outcome::loss_if(match self.rule {
            Rule::Normal => t > power.saturating_mul(self.moves.largest().into()),
            _ => t <= power.saturating_mul(self.moves.smallest().into()),
        })
    }
}

/// A ratio that fits 128 bits and has the same outcome as `t`, before and after any one move.
#[inline]
fn shrink(t: &UBig, factor: u64, budget: &mut Budget) -> Result<u128, Reason> {
    if let Ok(small) = u128::try_from(t) {
        return Ok(small);
    }
    budget.spend(cost::quadratic(t))?;
    let factor = UBig::from(factor);
    let spare = factor.pow((t - 1u8).ilog(&factor) - 1);
    Ok(u128::try_from(ceil_div(t, &spare)).expect("at most the square of a 64-bit factor"))
}

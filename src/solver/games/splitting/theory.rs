//! The questions about a splitting game that its table of nim-values answers.

use dashu_int::UBig;

use super::rules::Splitting;
use super::splits::Variant;
use super::values::{Cut, SplittingValues};
use crate::solver::natural::saturate;
use crate::solver::search::wins_and_then_the_rest;
use crate::solver::theory::{NumberValues, ProvedPattern, Shortcut, Sum, Theory, Values, Wording};
use crate::solver::{
    Budget, Error, Listing, Natural, PileMove, Player, Position, Rule, Solution, Solver, Strategy, cost,
};

impl Theory<Self> for Splitting {
    fn winner(&self, solver: &Solver, piles: &[Natural], budget: &mut Budget) -> Shortcut<Player> {
        Ok(self.wins(solver, piles, 0, budget)?.map(|(winner, _)| winner))
    }

    fn solution(
        &self,
        solver: &Solver,
        piles: &[Natural],
        listing: Listing,
        budget: &mut Budget,
    ) -> Shortcut<Solution> {
        let Some((winner, wins)) = self.wins(solver, piles, listing.most.max(1), budget)? else { return Ok(None) };
        let mut count = UBig::ZERO;
        if listing.is_counted && winner == Player::First {
            let mut sum = self.sum(solver, piles, budget)?;
            let nim_sum = sum.nim_sum.clone();
            count = sum.total(|values, pile, value| values.count_moves_to(pile, &(&nim_sum ^ value), budget))?;
        }
        // With no wins put ahead of them, the options come in the game's order.
        let first_option = wins_and_then_the_rest(self, piles, std::iter::empty(), 1, budget)?.pop();
        let any_legal = first_option.map(|option| PileMove { pile_index: option.pile_index, take: option.r#move });
        let winning = wins.into_iter().map(|(pile_index, cut)| PileMove { pile_index, take: cut.take.into() });
        Ok(Some(Solution::new(winner, winning.collect(), any_legal, listing, Natural(count))))
    }

    fn position(&self, solver: &Solver, piles: &[Natural], most: usize, budget: &mut Budget) -> Shortcut<Position> {
        let Some((winner, wins)) = self.wins(solver, piles, most, budget)? else { return Ok(None) };
        let wins = wins.into_iter().map(|(index, cut)| (index, cut.take.into(), cut.leaves(&piles[index].0)));
        let options = wins_and_then_the_rest(self, piles, wins, most, budget)?;
        Ok(Some(Position::new(winner, None, Natural(self.splits.option_count(piles, budget)?), options)))
    }

    fn values<'a>(&'a self, solver: &'a Solver) -> impl Values<Natural> {
        NumberValues {
            search: move |_, reach: &UBig, budget: &mut Budget| self.values_up_to(solver, reach, budget),
            shift: (self.rule == Rule::Normal).then_some(0),
        }
    }

    fn strategy(
        &self,
        solver: &Solver,
        max_runs: usize,
        has_nim_values: bool,
        budget: &mut Budget,
    ) -> Result<Strategy, Error> {
        if self.rule != Rule::Normal {
            return Err(Error::unsupported("under misere, a splitting game has no nim-values to prove a pattern by"));
        }
        if self.splits.variant == Variant::Grundy {
            return Err(Error::unsupported("no period is known for Grundy's game"));
        }
        let values = self.values_up_to(solver, &u64::MAX.into(), budget)?;
        let outcomes = values.table().outcome_repeat(budget)?;
        let nim_values = if has_nim_values { values.table().repeat } else { None };
        let pattern = ProvedPattern {
            values,
            shift: 0,
            preperiod: outcomes.preperiod.into(),
            period: outcomes.period.into(),
            nim_values: nim_values.map(Into::into),
        };
        pattern.into_strategy(max_runs, Wording::LostPiles, budget)
    }
}

impl Splitting {
    /// Searches the nim-values up to the pile `reach`.
    fn values_up_to(&self, solver: &Solver, reach: &UBig, budget: &mut Budget) -> Result<SplittingValues<'_>, Error> {
        budget.spend(cost::TEST * self.splits.takes.len() as u64)?;
        let (search, _) = solver.cache.search((self.splits.clone(), solver.backend), &saturate(reach), budget)?;
        Ok(SplittingValues { splits: &self.splits, search })
    }

    fn sum<'a>(
        &'a self,
        solver: &Solver,
        piles: &'a [Natural],
        budget: &mut Budget,
    ) -> Result<Sum<'a, SplittingValues<'a>>, Error> {
        let largest = piles.iter().max().cloned().unwrap_or_default();
        Sum::new(self.values_up_to(solver, &largest.0, budget)?, piles, budget)
    }

    /// The winner, and the first `most` winning moves with the indexes of their piles, if nim-values tell them.
    fn wins(
        &self,
        solver: &Solver,
        piles: &[Natural],
        most: usize,
        budget: &mut Budget,
    ) -> Shortcut<(Player, Vec<(usize, Cut)>)> {
        if self.rule != Rule::Normal {
            return Ok(None);
        }
        let budget = &mut budget.scope();
        let mut sum = self.sum(solver, piles, budget)?;
        let nim_sum = sum.nim_sum.clone();
        if nim_sum.is_zero() {
            return Ok(Some((Player::Second, Vec::new())));
        }
        let wins = sum.winning_moves(|value| &nim_sum ^ value, most, budget)?;
        Ok(Some((Player::First, wins)))
    }
}

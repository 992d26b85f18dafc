//! A splitting game as a [`Game`].

use dashu_int::UBig;

use super::splits::{LEAVES_ONE, LEAVES_TWO, Splits, Variant};
use super::values::{Cut, SplittingValues};
use crate::solver::natural::{saturate, saturating_sub};
use crate::solver::play::{self, Sum, Wording, wins_and_then_the_rest};
use crate::solver::{
    Budget, Error, Game, Listing, LosingPiles, Natural, Options, Outcome, PileMove, Player, Position, Rule, Shortcut,
    Solution, Solver, Starts, Strategy, cost,
};

/// A game in which a move takes stones from one pile, and may leave the rest as two piles.
///
/// Under [`Rule::Misere`] there are no nim-values to go by. Piles are then solved by the game tree, and a strategy is
/// [`Error::Unsupported`], as it is for Grundy's game. An option leaves the parts that are not empty, the smaller first.
///
/// ```
/// use perfect_play::solver::{Budget, Ranking, Rule, Solver, Splits, Splitting};
///
/// let kayles = Splitting::new(Splits::octal(&[0, 7, 7])?, Rule::Normal)?;
/// let (ranking, budget) = (Ranking::default(), &mut Budget::default());
/// let position = Solver::default().position(&kayles, &[5.into()], ranking, budget)?;
/// assert_eq!(position.options[0].leaves, [2.into(), 2.into()]);
/// # Ok::<(), perfect_play::solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splitting {
    splits: Splits,
    rule: Rule,
}

impl Splitting {
    /// Fails if the rule is [`Rule::LastStoneLoses`].
    pub fn new(splits: Splits, rule: Rule) -> Result<Self, Error> {
        if rule == Rule::LastStoneLoses {
            return Err(Error::invalid("the rules of a splitting game are normal and misere"));
        }
        Ok(Self { splits, rule })
    }

    /// How the game ends.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// A function that searches the nim-values up to the pile that it is given.
    fn values<'a>(&'a self, solver: &Solver) -> impl FnOnce(&UBig, &mut Budget) -> Result<SplittingValues<'a>, Error> {
        |reach, budget| {
            budget.spend(cost::TEST * self.splits.takes.len() as u64)?;
            let (search, _) = solver.cache.search((self.splits.clone(), solver.backend), &saturate(reach), budget)?;
            Ok(SplittingValues { splits: &self.splits, search })
        }
    }

    fn sum<'a>(
        &'a self,
        solver: &Solver,
        piles: &'a [Natural],
        budget: &mut Budget,
    ) -> Result<Sum<'a, SplittingValues<'a>>, Error> {
        let largest = piles.iter().max().cloned().unwrap_or_default();
        Sum::new(self.values(solver)(&largest.0, budget)?, piles, budget)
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
        budget.scoped(|budget| {
            let mut sum = self.sum(solver, piles, budget)?;
            let nim_sum = sum.nim_sum.clone();
            let wins = sum.winning_moves(|value| &nim_sum ^ value, if nim_sum.is_zero() { 0 } else { most }, budget)?;
            Ok(Some((Outcome::loss_if(nim_sum.is_zero()).winner(), wins)))
        })
    }
}

impl Game for Splitting {
    type Pile = Natural;
    /// The number of stones taken.
    type Move = Natural;

    const ALWAYS_ENDS: bool = true;

    fn moves(&self, Natural(pile): &Natural, options: &mut Options<'_, Self>) -> Result<(), Error> {
        for (take, digit) in self.splits.takes_up_to(saturate(pile)) {
            options.spend(cost::few_passes(pile))?;
            for part in self.splits.smaller_parts(digit, &(pile - take)) {
                options.spend(cost::few_passes(pile))?;
                options.add(take.into(), &Cut { take, part }.leaves(pile))?;
            }
        }
        Ok(())
    }

    fn outcome_when_stuck(&self) -> Outcome {
        Outcome::loss_if(self.rule == Rule::Normal)
    }

    fn is_spent(&self, pile: &Natural) -> bool {
        saturate(&pile.0) < self.splits.smallest_in_play()
    }

    /// A pile can be cut into several equal ones, and each of those can then be split in many ways.
    fn independent_choices(&self, piles: &[Natural], _: bool) -> impl Iterator<Item = u64> {
        let smallest_to =
            |leave| self.splits.takes.iter().find(|take| take.digit & leave > 0).map(|take| u64::from(take.stones));
        let splitting = smallest_to(LEAVES_TWO);
        let shrinking = smallest_to(LEAVES_ONE);
        let spent = self.splits.smallest_in_play();
        piles.iter().flat_map(move |Natural(pile)| {
            let (parts, choices) = match (splitting, shrinking) {
                (Some(take), _) => {
                    let parts = (saturate(pile) / (2 * take + 2 * spent)).isqrt().max(1);
                    (parts, saturating_sub(&(pile / parts / 2u8), &(take + spent).into()))
                }
                (None, take) => (1, take.map_or(UBig::ZERO, |take| pile / take)),
            };
            std::iter::repeat_n(saturate(&choices).max(1), parts as usize)
        })
    }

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

    fn nim_values(&self, solver: &Solver, piles: &[Natural], budget: &mut Budget) -> Shortcut<Vec<Natural>> {
        Ok(Some(self.sum(solver, piles, budget)?.nim_values))
    }

    fn outcome_column(&self, solver: &Solver, starts: &Starts, budget: &mut Budget) -> Shortcut<Vec<Outcome>> {
        if self.rule == Rule::Normal { play::outcome_column(self.values(solver), 0, starts, budget) } else { Ok(None) }
    }

    fn nim_column(&self, solver: &Solver, starts: &Starts, budget: &mut Budget) -> Shortcut<Vec<Natural>> {
        play::nim_column(self.values(solver), starts, budget)
    }

    fn losing_piles(
        &self,
        solver: &Solver,
        starts: &Starts,
        most: usize,
        budget: &mut Budget,
    ) -> Shortcut<LosingPiles> {
        if self.rule == Rule::Normal {
            play::losing_piles(self.values(solver), 0, starts, most, budget)
        } else {
            Ok(None)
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
        let values = self.values(solver)(&u64::MAX.into(), budget)?;
        let outcomes = values.table().outcome_repeat(budget)?;
        let nim_values = if has_nim_values { values.table().repeat } else { None };
        let period = (outcomes.preperiod.into(), outcomes.period.into());
        Strategy::of((values, 0), period, nim_values.map(Into::into), (max_runs, Wording::LostPiles), budget)
    }
}

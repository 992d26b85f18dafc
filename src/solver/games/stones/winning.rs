//! Who wins some piles of stones, and by which moves.
//!
//! One pile needs only outcomes. Several need nim-values. Under `misere` their outcome is that of `normal`, except that
//! it flips when no nim-value exceeds 1. That is Ferguson's result for subtraction games, and it is false for most
//! other games.

use dashu_int::UBig;

use super::found_moves::FoundMoves;
use super::sieve::small;
use super::values::StoneValues;
use crate::solver::natural::saturate;
use crate::solver::theory::{PileValues, Sum, ValueKind, while_reading};
use crate::solver::{Budget, Error, Listing, Moves, Natural, Outcome, PileMove, Player, Rule, Solution, Solver};

/// The number of smallest piles that the rule makes wins, before the cold sequence starts.
pub fn shift(moves: &Moves, rule: Rule) -> u64 {
    match rule {
        Rule::Normal => 0,
        Rule::LastStoneLoses => 1,
        Rule::Misere => moves.smallest(),
    }
}

/// The pile that has, under `normal`, the outcome of `pile` under `rule`. `None` if the rule makes it a win.
fn shifted(moves: &Moves, rule: Rule, pile: &UBig) -> Option<UBig> {
    (saturate(pile) >= shift(moves, rule)).then(|| pile - shift(moves, rule))
}

pub fn pile_winner(
    solver: &Solver,
    moves: &Moves,
    rule: Rule,
    pile: &UBig,
    budget: &mut Budget,
) -> Result<Player, Error> {
    let Some(pile) = shifted(moves, rule, pile) else { return Ok(Player::First) };
    if !solver.cache.keeps_cheap_searches()
        && let Some(is_cold) = small::is_cold(moves, saturate(&pile), solver.backend, budget)?
    {
        return Ok(Outcome::loss_if(is_cold).winner());
    }
    let value = StoneValues::up_to(solver, moves, ValueKind::Outcomes, &pile, budget)?.value(&pile, budget);
    Ok(Outcome::loss_if(value.map_err(while_reading)?.is_zero()).winner())
}

/// Piles that there is a method for.
pub struct Piles<'a> {
    moves: &'a Moves,
    rule: Rule,
    piles: &'a [Natural],
    /// The index of the one pile that matters, if the others make no difference.
    pub lone: Option<usize>,
}

impl<'a> Piles<'a> {
    pub fn new(moves: &'a Moves, rule: Rule, piles: &'a [Natural]) -> Result<Self, Error> {
        if piles.is_empty() {
            return Err(Error::invalid("a game needs at least one pile"));
        }
        // Stones that no move fits still matter if the last stone loses, since then nobody can take it.
        let least = if rule == Rule::LastStoneLoses { 1 } else { moves.smallest() };
        let mut that_matter = (0..piles.len()).filter(|&index| saturate(&piles[index].0) >= least);
        let first = that_matter.next().unwrap_or(0);
        let lone = if that_matter.next().is_none() { Some(first) } else { None };
        if lone.is_none() && least != moves.smallest() {
            return Err(Error::unsupported(
                "several piles under last_stone_loses need the move 1; the rules normal and misere work with any moves",
            ));
        }
        Ok(Self { moves, rule, piles, lone })
    }

    pub fn sum(&self, solver: &'a Solver, budget: &mut Budget) -> Result<Sum<'a, StoneValues<'a>>, Error> {
        let largest = &self.piles.iter().max().expect("there is a pile").0;
        Sum::new(StoneValues::up_to(solver, self.moves, ValueKind::NimValues, largest, budget)?, self.piles, budget)
    }

    pub fn winner(&self, solver: &Solver, budget: &mut Budget) -> Result<Player, Error> {
        match self.lone {
            Some(index) => pile_winner(solver, self.moves, self.rule, &self.piles[index].0, budget),
            None => Ok(how_to_win(&self.sum(solver, budget)?, self.rule).0.winner()),
        }
    }

    pub fn solution(&self, solver: &Solver, listing: Listing, budget: &mut Budget) -> Result<Solution, Error> {
        // The best move is wanted even if none is listed.
        let finding = listing.with_most(listing.most.max(1));
        let (outcome, winning, count, nim_values) = if let Some(pile_index) = self.lone {
            // The search for nim-values comes first, so that it has the memory that the list of moves will take.
            let nim_values =
                if listing.has_nim_values { Some(self.sum(solver, &mut budget.scope())?.nim_values) } else { None };
            let (outcome, mut found) = self.moves_of_one_pile(solver, &self.piles[pile_index].0, finding, budget)?;
            for played in found.listed.iter_mut() {
                played.pile_index = pile_index;
            }
            (outcome, found.listed, found.count, nim_values)
        } else {
            let mut sum = self.sum(solver, budget)?;
            let (outcome, wanted) = how_to_win(&sum, self.rule);
            let winning = sum.winning_moves(&wanted, if outcome == Outcome::Win { finding.most } else { 0 }, budget)?;
            let count = if listing.is_counted && winning.len() == finding.most {
                let only_count = listing.with_most(0);
                sum.total(|values, pile, value| {
                    Ok(values.find_moves(pile, &wanted(value), only_count, &mut budget.scope())?.count)
                })?
            } else {
                winning.len().into()
            };
            let winning = winning.into_iter().map(|(pile_index, played)| PileMove { pile_index, ..played });
            (outcome, winning.collect(), count, Some(sum.nim_values))
        };
        let smallest = self.moves.smallest();
        let first_to_fit = self.piles.iter().position(|pile| saturate(&pile.0) >= smallest);
        let any_legal = first_to_fit.map(|pile_index| PileMove { pile_index, take: smallest.into() });
        Ok(Solution { nim_values, ..Solution::new(outcome.winner(), winning, any_legal, listing, Natural(count)) })
    }

    fn moves_of_one_pile(
        &self,
        solver: &Solver,
        pile: &UBig,
        listing: Listing,
        budget: &mut Budget,
    ) -> Result<(Outcome, FoundMoves), Error> {
        let Some(pile) = shifted(self.moves, self.rule, pile) else {
            return Ok((Outcome::Win, FoundMoves::new(listing)));
        };
        let mut values = StoneValues::up_to(solver, self.moves, ValueKind::Outcomes, &pile, budget)?;
        if values.value(&pile, budget).map_err(while_reading)?.is_zero() {
            return Ok((Outcome::Loss, FoundMoves::new(listing)));
        }
        Ok((Outcome::Win, values.find_moves(&pile, &UBig::ZERO, listing, budget)?))
    }
}

/// The outcome of a sum, and a function from a pile's value to the value that a winning move leaves in its place.
fn how_to_win(sum: &Sum<StoneValues>, rule: Rule) -> (Outcome, impl Fn(&UBig) -> UBig + use<>) {
    let is_misere = rule != Rule::Normal;
    let large_piles = if is_misere { sum.nim_values.iter().filter(|value| value.0 > UBig::ONE).count() } else { 0 };
    // The nim-sum that loses, when this many piles have a value above 1.
    let losing_sum = move |large_piles: usize| if is_misere && large_piles == 0 { UBig::ONE } else { UBig::ZERO };
    let nim_sum = sum.nim_sum.clone();
    let outcome = Outcome::loss_if(nim_sum == losing_sum(large_piles));
    let value_to_leave = move |value: &UBig| {
        let other_large_piles = if is_misere && *value > UBig::ONE { large_piles - 1 } else { large_piles };
        &nim_sum ^ value ^ losing_sum(other_large_piles)
    };
    (outcome, value_to_leave)
}

//! Several piles, of which a move takes from one.
//!
//! Under `normal` the mover loses when the nim-values XOR to 0 (Sprague and Grundy). Under `misere` the same holds,
//! except that the outcome flips when no value exceeds 1 (Ferguson, for subtraction games).

use dashu_int::UBig;

use super::Subtraction;
use super::positions::Kind;
use super::takes::too_many;
use super::values::{Values, while_reading};
use crate::solver::natural::{bytes_of, saturate, saturate_wide};
use crate::solver::{Budget, Error, Listing, Natural, Outcome, Reason, Rule, Solution, Solver};

/// Taking stones from one of several piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PileMove<Number = u32> {
    /// Which pile, counting from 0.
    pub pile_index: usize,
    /// How many stones.
    pub take: Number,
}

/// Who wins several piles, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PilesSolution<Number = u32> {
    /// The winner, and the winning moves by pile and then by take.
    pub solution: Solution<PileMove<Number>>,
    /// The Sprague-Grundy value of each pile, whatever the rule.
    pub nim_values: Vec<Number>,
    /// Their XOR.
    pub nim_sum: Number,
}

/// Piles with their values.
struct Valued<'a> {
    piles: &'a [Natural],
    values: Values<'a>,
    /// Each pile's place in the search and its index, in the order in which piles are cheapest to read. Empty if any
    /// order will do.
    places: Vec<(u128, usize)>,
    nim_values: Vec<Natural>,
    nim_sum: UBig,
    /// The number of piles whose value exceeds 1. `None` under `normal`, where it does not matter.
    above_one: Option<usize>,
    /// What the places and the values weigh.
    bytes: usize,
}

impl<'a> Valued<'a> {
    fn new(values: Values<'a>, piles: &'a [Natural], rule: Rule, budget: &mut Budget) -> Result<Self, Error> {
        let mut places = Vec::new();
        for (index, pile) in piles.iter().enumerate() {
            let Some(place) = values.place(&pile.0, budget).map_err(while_reading)? else { break };
            places.push((place, index));
        }
        places.sort_unstable();
        let mut bytes = size_of_val(&places[..]) + size_of_val(piles);
        budget.allocate(bytes)?;
        let nim_values = vec![Natural::from(0); piles.len()];
        let mut valued = Self { piles, values, places, nim_values, nim_sum: UBig::ZERO, above_one: None, bytes };
        for turn in 0..piles.len() {
            let index = valued.in_cheapest_order(turn);
            let value = valued.values.value(&piles[index].0, budget)?;
            // Under an open range, a value is as long as its pile.
            let long_bytes = bytes_of(&value) - size_of::<UBig>();
            budget.allocate_more(bytes, long_bytes)?;
            bytes += long_bytes;
            valued.nim_sum ^= &value;
            valued.nim_values[index] = Natural(value);
        }
        let above_one = || valued.nim_values.iter().filter(|value| value.0 > UBig::ONE).count();
        Ok(Self { above_one: (rule != Rule::Normal).then(above_one), bytes, ..valued })
    }

    fn in_cheapest_order(&self, turn: usize) -> usize {
        self.places.get(turn).map_or(turn, |&(_, index)| index)
    }

    fn outcome(&self) -> Outcome {
        Outcome::loss_if(self.nim_sum == u8::from(self.above_one == Some(0)).into())
    }

    /// The value that a winning move leaves this pile with.
    fn wanted_value(&self, index: usize) -> UBig {
        let value = &self.nim_values[index].0;
        let others_are_small = self.above_one == Some(usize::from(*value > UBig::ONE));
        &self.nim_sum ^ value ^ UBig::from(others_are_small)
    }

    /// The number of winning moves.
    fn count(&mut self, budget: &mut Budget) -> Result<UBig, Error> {
        let (listing, mut total, mut count) =
            (Listing::default().with_most(0).with_count(true), UBig::ZERO, UBig::ZERO);
        for turn in 0..self.piles.len() {
            if !self.is_like_previous(turn) {
                let index = self.in_cheapest_order(turn);
                count = self.values.moves_to(&self.piles[index].0, &self.wanted_value(index), listing, budget)?.count;
            }
            total += &count;
        }
        Ok(total)
    }

    fn is_like_previous(&self, turn: usize) -> bool {
        turn > 0 && self.places.get(turn).is_some_and(|(place, _)| *place == self.places[turn - 1].0)
    }

    /// The first `most` winning moves, by pile and then by take.
    fn list(&mut self, most: usize, budget: &mut Budget) -> Result<Vec<PileMove<Natural>>, Error> {
        // A short list ends after a few piles, if they are taken in their own order. A whole one needs them all.
        let is_whole = most == usize::MAX;
        let (mut found, mut held, mut takes) = (Vec::new(), self.bytes, Vec::new());
        for turn in 0..self.piles.len() {
            let pile_index = if is_whole { self.in_cheapest_order(turn) } else { turn };
            if !(is_whole && self.is_like_previous(turn)) {
                let (wanted, listing) =
                    (self.wanted_value(pile_index), Listing::default().with_most(most - found.len()));
                takes = self.values.moves_to(&self.piles[pile_index].0, &wanted, listing, budget)?.listed;
            }
            let more = takes.iter().map(|take| size_of::<usize>() + bytes_of(take)).sum();
            budget.allocate_more(held, more).map_err(|reason| match reason {
                Reason::Memory => too_many((found.len() + takes.len()) as u128),
                other => other.after(format!("found {} winning moves, and was listing more", found.len())),
            })?;
            held += more;
            found.extend(takes.iter().map(|take| PileMove { pile_index, take: Natural(take.clone()) }));
            if found.len() == most {
                break;
            }
        }
        if !self.places.is_empty() {
            found.sort_unstable_by_key(|found| (found.pile_index, saturate_wide(&found.take.0)));
        }
        Ok(found)
    }
}

impl Solver {
    /// Who wins these piles, and by which moves.
    ///
    /// Two or more piles under [`Rule::LastStoneLoses`] are [`Error::Unsupported`] unless 1 is a move.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Listing, MoveItem, Moves, Rule, Solver, Subtraction};
    ///
    /// let (nim, piles) = (Subtraction::new(Moves::new([MoveItem::From(1)])?, Rule::Normal), [2.into(), 1.into()]);
    /// let found = Solver::default().solve_piles(&nim, &piles, Listing::default(), &mut Budget::default())?;
    /// assert_eq!(found.solution.best_move.map(|best| (best.pile_index, best.take)), Some((0, 1.into())));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn solve_piles(
        &self,
        game: &Subtraction,
        piles: &[Natural],
        listing: Listing,
        budget: &mut Budget,
    ) -> Result<PilesSolution<Natural>, Error> {
        let largest = piles.iter().max().ok_or(Error::Invalid("a game needs at least one pile"))?;
        let smallest_move = game.moves.smallest();
        if game.rule == Rule::LastStoneLoses && piles.len() > 1 && smallest_move != 1 {
            return Err(Error::Unsupported(
                "several piles under last_stone_loses need the move 1; the rules normal and misere work with any moves",
            ));
        }
        let values = Values::up_to(self, &game.moves, Kind::NimValues, &largest.0, budget)?;
        let mut valued = Valued::new(values, piles, game.rule, budget)?;
        let solution = if let [pile] = piles {
            // Nim-values do not describe `last_stone_loses` without the move 1, but one pile needs none.
            self.solve_pile(game, pile, listing, budget)?.map(|take| PileMove { pile_index: 0, take })
        } else {
            let (outcome, most) = (valued.outcome(), listing.at_least_one().most);
            let winning = if outcome == Outcome::Win { valued.list(most, budget)? } else { Vec::new() };
            let has_more = listing.is_counted && winning.len() == most;
            let count = if has_more { valued.count(budget)? } else { winning.len().into() };
            let first_to_fit = piles.iter().position(|pile| saturate(&pile.0) >= smallest_move);
            let any_legal = first_to_fit.map(|pile_index| PileMove { pile_index, take: smallest_move.into() });
            Solution::new(outcome, winning, any_legal).cut_to(listing, Natural(count))
        };
        Ok(PilesSolution { solution, nim_values: valued.nim_values, nim_sum: Natural(valued.nim_sum) })
    }
}

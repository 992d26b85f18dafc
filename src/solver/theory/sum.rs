//! Several piles, of which a move changes one. Under `normal` the player to move loses exactly when the piles'
//! nim-values XOR to 0 (Sprague and Grundy).

use dashu_int::UBig;

use super::pile_values::{PileValues, while_reading};
use crate::solver::weight::bytes_of;
use crate::solver::{Budget, Error, Natural, Reason};

/// Piles with their nim-values.
pub struct Sum<'a, V> {
    piles: &'a [Natural],
    values: V,
    /// Each pile's [place](PileValues::place) and its index, ascending. Empty if any order will do.
    places: Vec<(u128, usize)>,
    pub nim_values: Vec<Natural>,
    pub nim_sum: UBig,
}

impl<'a, V: PileValues> Sum<'a, V> {
    pub fn new(values: V, piles: &'a [Natural], budget: &mut Budget) -> Result<Self, Error> {
        let mut places = Vec::new();
        for (index, pile) in piles.iter().enumerate() {
            let Some(place) = values.place(&pile.0, budget).map_err(while_reading)? else { break };
            places.push((place, index));
        }
        places.sort_unstable();
        budget.hold(size_of_val(&places[..]) + size_of_val(piles))?;
        let mut sum = Self { piles, values, places, nim_values: vec![0.into(); piles.len()], nim_sum: UBig::ZERO };
        for rank in 0..piles.len() {
            let index = sum.in_cheapest_order(rank);
            let value = sum.values.value(&piles[index].0, budget).map_err(while_reading)?;
            // A value can be as long as its pile, as in Nim.
            budget.hold(bytes_of(&value) - size_of::<UBig>())?;
            sum.nim_sum ^= &value;
            sum.nim_values[index] = Natural(value);
        }
        Ok(sum)
    }

    /// The index of the pile that has this `rank` in the order that is cheapest to read.
    fn in_cheapest_order(&self, rank: usize) -> usize {
        self.places.get(rank).map_or(rank, |&(_, index)| index)
    }

    /// Whether that pile has the same place as the one before it, and so the same moves to each value.
    fn is_like_previous(&self, rank: usize) -> bool {
        rank > 0 && self.places.get(rank).is_some_and(|(place, _)| *place == self.places[rank - 1].0)
    }

    /// Adds up what `count` says of each pile, given that pile and its value.
    pub fn total(&mut self, mut count: impl FnMut(&mut V, &UBig, &UBig) -> Result<UBig, Error>) -> Result<UBig, Error> {
        let mut total = UBig::ZERO;
        let mut latest = UBig::ZERO;
        for rank in 0..self.piles.len() {
            if !self.is_like_previous(rank) {
                let index = self.in_cheapest_order(rank);
                latest = count(&mut self.values, &self.piles[index].0, &self.nim_values[index].0)?;
            }
            total += &latest;
        }
        Ok(total)
    }

    /// The first `most` winning moves, by pile and then in the game's order, each with the index of its pile.
    ///
    /// `wanted` is given a pile's value, and says which value a winning move leaves in its place.
    pub fn winning_moves(
        &mut self,
        wanted: impl Fn(&UBig) -> UBig,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Vec<(usize, V::Move)>, Error> {
        // A short list ends after a few piles, if they are taken in their own order. A whole one needs them all.
        let is_whole = most == usize::MAX;
        let mut found = Vec::new();
        let mut moves = Vec::new();
        for rank in 0..self.piles.len() {
            if found.len() == most {
                break;
            }
            let index = if is_whole { self.in_cheapest_order(rank) } else { rank };
            if !(is_whole && self.is_like_previous(rank)) {
                let value = wanted(&self.nim_values[index].0);
                let pile = &self.piles[index].0;
                let most = most - found.len();
                moves = self.values.moves_to(pile, &value, most, &mut budget.scope())?;
            }
            let more = moves.iter().map(|played| size_of::<usize>() + V::move_bytes(played)).sum();
            budget.hold(more).map_err(|reason| match reason {
                Reason::Memory => too_many_winning_moves((found.len() + moves.len()) as u128),
                other => other.after(format!("found {} winning moves, and was listing more", found.len())),
            })?;
            found.extend(moves.iter().map(|played| (index, played.clone())));
        }
        if !self.places.is_empty() {
            found.sort_by_key(|&(index, _)| index);
        }
        Ok(found)
    }
}

pub fn too_many_winning_moves(at_least: u128) -> Error {
    Reason::Size.after(format!("it has at least {at_least} winning moves"))
}

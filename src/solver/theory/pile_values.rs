//! The values of piles that are numbers, as a theory gives them.
//!
//! A pile is *cold* if its value is 0, so that the player to move loses it under `normal`.

use dashu_int::UBig;

use crate::solver::{Budget, Error, Outcome, Reason};

/// Which value a search finds for each pile. Under each kind, the cold piles are those of value 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueKind {
    /// 0 for a cold pile, and 1 for the others.
    Outcomes,
    NimValues,
}

/// A game that has been searched far enough to know the nim-value of every pile that a question needs.
pub trait PileValues {
    type Move: Clone;

    fn value(&mut self, pile: &UBig, budget: &mut Budget) -> Result<UBig, Reason>;

    /// The first `most` moves that leave of `pile` something of this `value`, in the game's order.
    fn moves_to(
        &mut self,
        pile: &UBig,
        value: &UBig,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Self::Move>, Error>;

    /// What a move weighs in a list.
    fn move_bytes(played: &Self::Move) -> usize;

    /// Where the search holds `pile`. Piles are cheapest to read in this order, and two in one place have the same
    /// value and the same moves to each value. `None` if the order does not matter.
    fn place(&self, _pile: &UBig, _: &mut Budget) -> Result<Option<u128>, Reason> {
        Ok(None)
    }

    /// Gives `each` the values of `count` piles from `first` upward, each with a number of piles in a row that have it.
    fn scan(
        &mut self,
        first: &UBig,
        count: usize,
        budget: &mut Budget,
        each: impl FnMut(UBig, usize),
    ) -> Result<(), Reason>;

    /// The number of cold piles from 0 to `pile`, both included.
    fn cold_through(&mut self, pile: &UBig, budget: &mut Budget) -> Result<UBig, Reason>;

    /// A number of piles from `low` on that have the outcomes of those from `high` on, if that is quick to tell. The
    /// two are a whole number of periods apart.
    fn alike_for(&self, _low: &UBig, _high: &UBig, _: &mut Budget) -> Result<UBig, Reason> {
        Ok(UBig::ZERO)
    }

    /// The first pile from `pile` to `last` that has this outcome under `normal`.
    fn first_with(
        &mut self,
        outcome: Outcome,
        pile: &UBig,
        last: &UBig,
        budget: &mut Budget,
    ) -> Result<Option<UBig>, Reason>;
}

/// The error for a stop that comes after the search.
pub fn while_reading(reason: Reason) -> Error {
    reason.after("searched far enough, and was going back over the piles asked for".into())
}

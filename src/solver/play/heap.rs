//! Games whose piles have nim-values, and the tables and counts that all of them offer.
//!
//! A pile is *cold* if its value is 0, so that the player to move loses it under `normal`. Another rule may put a
//! `shift` of won piles in front of that pattern: the pile `n` is then lost exactly when `n − shift` is cold.

use dashu_int::UBig;

use crate::solver::natural::{bytes_of, saturate, saturating_sub};
use crate::solver::{Budget, Error, Natural, Outcome, Reason};

/// A game that has been searched far enough to know the nim-value of every pile that a question needs.
pub trait Heap {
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
    fn move_bytes(step: &Self::Move) -> usize;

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

/// The outcomes of `count` piles, from `from` upward. `search` is given the last pile that is needed.
pub fn outcome_table<H: Heap>(
    search: impl FnOnce(&UBig, &mut Budget) -> Result<H, Error>,
    shift: u64,
    from: &UBig,
    count: usize,
    budget: &mut Budget,
) -> Result<Vec<Outcome>, Error> {
    budget.charge_memory(count)?;
    let skipped = shift.saturating_sub(saturate(from)).min(count as u64) as usize;
    let mut outcomes = Vec::with_capacity(count);
    outcomes.resize(skipped, Outcome::Win);
    if skipped < count {
        let first = from + skipped - shift;
        let scanned =
            search(&(&first + (count - skipped - 1)), budget)?.scan(&first, count - skipped, budget, |value, piles| {
                outcomes.extend(std::iter::repeat_n(Outcome::loss_if(value.is_zero()), piles));
            });
        scanned.map_err(while_reading)?;
    }
    Ok(outcomes)
}

/// The nim-values of `count` piles, from `from` upward, each converted as it is found.
pub fn nim_table<H: Heap, Number: Clone>(
    search: impl FnOnce(&UBig, &mut Budget) -> Result<H, Error>,
    from: &UBig,
    count: usize,
    convert: impl Fn(Natural) -> Number,
    budget: &mut Budget,
) -> Result<Vec<Number>, Error> {
    budget.charge_memory(count.saturating_mul(size_of::<Number>()))?;
    let mut table = Vec::with_capacity(count);
    if count > 0 {
        let mut heap = search(&(from + (count - 1)), budget)?;
        // Values are long only where they rise with the pile, so all of them are about as long as the first.
        let long_bytes = bytes_of(&heap.value(from, budget).map_err(while_reading)?) - size_of::<Natural>();
        if long_bytes.saturating_mul(count) > budget.memory() {
            return Err(Reason::Size.after(format!("it has {count} very long nim-values")));
        }
        budget.charge_memory(long_bytes * count)?;
        let scanned = heap.scan(from, count, budget, |value, piles| {
            table.extend(std::iter::repeat_n(convert(Natural(value)), piles));
        });
        scanned.map_err(while_reading)?;
    }
    Ok(table)
}

/// The piles of some range that the player to move loses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LosingPiles {
    /// How many there are.
    pub count: Natural,
    /// The first of them, ascending.
    pub piles: Vec<Natural>,
}

/// The losing piles from `from` to `to`, both included: their number, and the first `max_piles` of them.
pub fn losing_piles<H: Heap>(
    search: impl FnOnce(&UBig, &mut Budget) -> Result<H, Error>,
    shift: u64,
    (from, to): (&UBig, &UBig),
    max_piles: usize,
    budget: &mut Budget,
) -> Result<LosingPiles, Error> {
    if to < from {
        return Err(Error::invalid("the last pile must not be below the first"));
    }
    let (mut piles, mut held) = (Vec::new(), 0);
    if saturate(to) < shift {
        return Ok(LosingPiles { count: 0.into(), piles });
    }
    let (mut next, last) = (saturating_sub(from, &shift.into()), to - shift);
    let mut heap = search(&last, budget)?;
    // The upper end is read first, while the search still stands there.
    let mut count = heap.cold_through(&last, budget).map_err(while_reading)?;
    if !next.is_zero() {
        count -= heap.cold_through(&(&next - 1u8), budget).map_err(while_reading)?;
    }
    while (piles.len() as u64) < saturate(&count).min(max_piles as u64) {
        let found = heap.first_with(Outcome::Loss, &next, &last, budget).map_err(while_reading)?;
        let found = found.expect("the cold piles were counted");
        budget.grow_list(&mut held, bytes_of(&found), piles.len(), "piles")?;
        piles.push(Natural(&found + shift));
        next = found + 1u8;
    }
    Ok(LosingPiles { count: Natural(count), piles })
}

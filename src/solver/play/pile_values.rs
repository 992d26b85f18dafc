//! The values of piles that are numbers, as a theory gives them, and the tables and counts that follow.
//!
//! A pile is *cold* if its value is 0, so that the player to move loses it under `normal`. Another rule may put a
//! `shift` of won piles in front of that pattern: the pile `n` is then lost exactly when `n − shift` is cold.

use dashu_int::UBig;

use super::answers::LosingPiles;
use super::game::Shortcut;
use super::starts::Starts;
use crate::solver::natural::{saturate, saturating_sub};
use crate::solver::weight::bytes_of;
use crate::solver::{Budget, Error, Natural, Outcome, Reason};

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

/// The outcomes of `starts`, if they are a row. `search` is given the last pile that is needed.
pub fn outcome_column<V: PileValues>(
    search: impl FnOnce(&UBig, &mut Budget) -> Result<V, Error>,
    shift: u64,
    starts: &Starts,
    budget: &mut Budget,
) -> Shortcut<Vec<Outcome>> {
    let (Some((from, to)), count) = (starts.as_row(), starts.count()) else { return Ok(None) };
    budget.hold(count)?;
    let skipped = shift.saturating_sub(saturate(from)).min(count as u64) as usize;
    let mut outcomes = Vec::with_capacity(count);
    outcomes.resize(skipped, Outcome::Win);
    if skipped < count {
        let first = from + skipped - shift;
        let scanned = search(&(to - shift), budget)?.scan(&first, count - skipped, budget, |value, piles| {
            outcomes.extend(std::iter::repeat_n(Outcome::loss_if(value.is_zero()), piles));
        });
        scanned.map_err(while_reading)?;
    }
    Ok(Some(outcomes))
}

/// The nim-values of `starts`, if they are a row.
pub fn nim_column<V: PileValues>(
    search: impl FnOnce(&UBig, &mut Budget) -> Result<V, Error>,
    starts: &Starts,
    budget: &mut Budget,
) -> Shortcut<Vec<Natural>> {
    let (Some((from, to)), count) = (starts.as_row(), starts.count()) else { return Ok(None) };
    budget.hold(count.saturating_mul(size_of::<Natural>()))?;
    let mut values = search(to, budget)?;
    let mut column = Vec::with_capacity(count);
    // Values are long only where they rise with the pile, so all of them are about as long as the first.
    let long_bytes = bytes_of(&values.value(from, budget).map_err(while_reading)?) - size_of::<Natural>();
    if long_bytes.saturating_mul(count) > budget.memory() {
        return Err(Reason::Size.after(format!("it has {count} very long nim-values")));
    }
    budget.hold(long_bytes * count)?;
    let scanned =
        values.scan(from, count, budget, |value, piles| column.extend(std::iter::repeat_n(Natural(value), piles)));
    scanned.map(|()| Some(column)).map_err(while_reading)
}

/// The losing piles among `starts`, if they are a row: their number, and the first `most` of them.
pub fn losing_piles<V: PileValues>(
    search: impl FnOnce(&UBig, &mut Budget) -> Result<V, Error>,
    shift: u64,
    starts: &Starts,
    most: usize,
    budget: &mut Budget,
) -> Shortcut<LosingPiles> {
    let (Some((from, to)), mut piles) = (starts.as_row(), Vec::new()) else { return Ok(None) };
    if saturate(to) < shift {
        return Ok(Some(LosingPiles { count: 0.into(), piles }));
    }
    let mut next = saturating_sub(from, &shift.into());
    let last = to - shift;
    let mut values = search(&last, budget)?;
    // The upper end is read first, while the search still stands there.
    let mut count = values.cold_through(&last, budget).map_err(while_reading)?;
    if !next.is_zero() {
        count -= values.cold_through(&(&next - 1u8), budget).map_err(while_reading)?;
    }
    while (piles.len() as u64) < saturate(&count).min(most as u64) {
        let found = values.first_with(Outcome::Loss, &next, &last, budget).map_err(while_reading)?;
        let found = found.expect("the cold piles were counted");
        budget.hold(bytes_of(&found)).map_err(|reason| reason.while_listing(piles.len(), "piles"))?;
        piles.push(Natural(&found + shift));
        next = found + 1u8;
    }
    Ok(Some(LosingPiles { count: Natural(count), piles }))
}

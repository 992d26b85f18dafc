//! Tables and counts of a game whose piles are numbers, from its [`PileValues`].

use dashu_int::UBig;

use super::pile_values::{PileValues, ValueKind, while_reading};
use super::sum::Sum;
use super::{Shortcut, Values};
use crate::solver::natural::{saturate, saturating_sub};
use crate::solver::weight::bytes_of;
use crate::solver::{Budget, Error, LosingPiles, Natural, Outcome, Reason, Starts};

/// The [`Values`] of such a game. Starts that are not a row of single piles are left to the search.
pub struct NumberValues<Search> {
    /// Searches for one kind of value, up to the pile that it is given.
    pub search: Search,
    /// The pile `n` is lost exactly when `n − shift` is cold, and the piles below `shift` are won. `None` if the
    /// game's rule has no such tie to the cold piles.
    pub shift: Option<u64>,
}

impl<V: PileValues, Search: Fn(ValueKind, &UBig, &mut Budget) -> Result<V, Error>> Values<Natural>
    for NumberValues<Search>
{
    fn nim_values(&self, piles: &[Natural], budget: &mut Budget) -> Shortcut<Vec<Natural>> {
        let Some(largest) = piles.iter().max() else { return Ok(Some(Vec::new())) };
        let values = (self.search)(ValueKind::NimValues, &largest.0, budget)?;
        Ok(Some(Sum::new(values, piles, budget)?.nim_values))
    }

    fn outcome_column(&self, starts: &Starts, budget: &mut Budget) -> Shortcut<Vec<Outcome>> {
        let Some(shift) = self.shift else { return Ok(None) };
        let Some((from, to)) = starts.as_row() else { return Ok(None) };
        let count = starts.count();
        budget.hold(count)?;
        let mut outcomes = Vec::with_capacity(count);
        let below_shift = shift.saturating_sub(saturate(from)).min(count as u64) as usize;
        outcomes.resize(below_shift, Outcome::Win);
        if below_shift < count {
            let mut values = (self.search)(ValueKind::Outcomes, &(to - shift), budget)?;
            let first = from + below_shift - shift;
            let add =
                |value: UBig, piles| outcomes.extend(std::iter::repeat_n(Outcome::loss_if(value.is_zero()), piles));
            values.scan(&first, count - below_shift, budget, add).map_err(while_reading)?;
        }
        Ok(Some(outcomes))
    }

    fn nim_column(&self, starts: &Starts, budget: &mut Budget) -> Shortcut<Vec<Natural>> {
        let Some((from, to)) = starts.as_row() else { return Ok(None) };
        let count = starts.count();
        budget.hold(count.saturating_mul(size_of::<Natural>()))?;
        let mut values = (self.search)(ValueKind::NimValues, to, budget)?;
        // Values are long only where they rise with the pile, so all of them are about as long as the first.
        let long_bytes = bytes_of(&values.value(from, budget).map_err(while_reading)?) - size_of::<Natural>();
        if long_bytes.saturating_mul(count) > budget.memory() {
            return Err(Reason::Size.after(format!("it has {count} very long nim-values")));
        }
        budget.hold(long_bytes * count)?;
        let mut column = Vec::with_capacity(count);
        let add = |value, piles| column.extend(std::iter::repeat_n(Natural(value), piles));
        values.scan(from, count, budget, add).map_err(while_reading)?;
        Ok(Some(column))
    }

    fn losing_piles(&self, starts: &Starts, most: usize, budget: &mut Budget) -> Shortcut<LosingPiles> {
        let Some(shift) = self.shift else { return Ok(None) };
        let Some((from, to)) = starts.as_row() else { return Ok(None) };
        let mut piles = Vec::new();
        if saturate(to) < shift {
            return Ok(Some(LosingPiles { count: 0.into(), piles }));
        }
        let mut next = saturating_sub(from, &shift.into());
        let last = to - shift;
        let mut values = (self.search)(ValueKind::Outcomes, &last, budget)?;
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
}

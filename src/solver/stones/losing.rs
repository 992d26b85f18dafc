//! Counts and lists the piles that the player to move loses.

use dashu_int::UBig;

use super::Subtraction;
use super::positions::Kind;
use super::values::{Values, while_reading};
use crate::solver::natural::{bytes_of, saturate, saturating_sub};
use crate::solver::{Budget, Error, Natural, Solver};

/// The piles of some range that the player to move loses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LosingPiles {
    /// How many there are.
    pub count: Natural,
    /// The first of them, ascending.
    pub piles: Vec<Natural>,
}

impl Solver {
    /// The losing piles from `from` to `to`, both included: their number, and the first `max_piles` of them.
    ///
    /// ```
    /// use perfect_play::solver::{Budget, Family, MoveItem, Moves, Rule, Solver, Subtraction};
    ///
    /// let game = Subtraction::new(Moves::new([MoveItem::Family(Family::Squares)])?, Rule::Normal);
    /// let losing = Solver::default().losing_piles(&game, &1.into(), &40.into(), 2, &mut Budget::default())?;
    /// assert_eq!((losing.count, losing.piles), (11.into(), vec![2.into(), 5.into()]));
    /// # Ok::<(), perfect_play::solver::Error>(())
    /// ```
    pub fn losing_piles(
        &self,
        game: &Subtraction,
        from: &Natural,
        to: &Natural,
        max_piles: usize,
        budget: &mut Budget,
    ) -> Result<LosingPiles, Error> {
        if to < from {
            return Err(Error::Invalid("the last pile must not be below the first"));
        }
        let Some(last) = game.shifted(&to.0) else { return Ok(LosingPiles { count: 0.into(), piles: Vec::new() }) };
        let mut next = saturating_sub(&from.0, &game.shift().into());
        let mut values = Values::up_to(self, &game.moves, Kind::CountedOutcomes, &last, budget)?;
        // The upper end is read first, while the search still stands there.
        let through_last = values.cold_through(&last, budget)?;
        let count =
            through_last - if next.is_zero() { UBig::ZERO } else { values.cold_through(&(&next - 1u8), budget)? };
        let (mut piles, mut held) = (Vec::new(), 0);
        while (piles.len() as u64) < saturate(&count).min(max_piles as u64) {
            next = values.first_cold(&next, &last, budget).map_err(while_reading)?;
            budget.grow_list(&mut held, bytes_of(&next), piles.len(), "piles")?;
            piles.push(Natural(&next + game.shift()));
            next += 1u8;
        }
        Ok(LosingPiles { count: Natural(count), piles })
    }
}

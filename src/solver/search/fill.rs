//! Fills the array of the search pile by pile in order, 64 piles at a time, with no stack.
//!
//! That is some ten times quicker than the walk, if a game's theory can list the moves of so many piles at once. No
//! order is known in advance, so it tries upward from the first pile, and then downward from the last.
//!
//! A pile gets a value only if its options all have one, so a wrong order or a fault can give no wrong value. Such
//! piles are left to the walk, which reports a fault or a loop only if a start leads to it.

use super::valuation::Valuation;
use super::walk::{UNMET, is_solved};
use crate::solver::game::NumberColumn;
use crate::solver::lanes::{LANES, lanes_in};
use crate::solver::{Budget, Error, cost};

/// The piles that are filled beyond the one that is wanted, so that the next few starts of a table need no set-up.
const LOOK_AHEAD: usize = 15 * LANES;

/// The moves of the piles with 64 [numbers](crate::solver::Game::pile_number) in a row, one in each lane.
#[derive(Default)]
pub struct MoveColumns {
    /// For each move, the lanes that have it, and the number of the one pile that it leaves in each.
    pub moves: Vec<(u64, NumberColumn)>,
    /// The lanes that also have a move that ends the game. The array need not reach the pile that such a move leaves.
    pub can_finish: u64,
    /// The lanes whose moves cannot all be given in these ways.
    pub unlisted: u64,
}

pub trait ListColumns {
    /// Puts in `listed`, which is empty, the moves of the piles from the number `first` on, in an array of this `length`.
    /// Returns whether it could.
    fn list(&mut self, first: u32, length: u32, listed: &mut MoveColumns, budget: &mut Budget) -> Result<bool, Error>;
}

/// How far an array has been filled from each end.
#[derive(Clone, Default)]
pub struct Fill {
    /// The array's length when it was last filled. An order that has failed gets another try once that changes.
    length: usize,
    /// The fill has passed the numbers below this on its way up, and those from `above` on, on its way down.
    pub below: usize,
    above: usize,
    /// The order that is being tried. `None` once both have failed.
    order: Option<FillOrder>,
}

#[derive(Clone, Copy, PartialEq)]
enum FillOrder {
    Upward,
    Downward,
}

impl Fill {
    /// Whether filling an array of this `length` may still reach the pile with this `number`.
    #[inline]
    pub fn may_reach(&self, number: usize, length: usize) -> bool {
        number < length && (self.length != length || self.next_on_the_way_to(number).is_some())
    }

    /// The first of the 64 piles that are next to be filled, unless the fill has passed `number` or has failed.
    #[inline]
    fn next_on_the_way_to(&self, number: usize) -> Option<usize> {
        match self.order? {
            FillOrder::Upward => (self.below <= number).then_some(self.below),
            FillOrder::Downward => (self.above > number).then(|| self.above - LANES),
        }
    }

    /// Fills `values`, whose length is a multiple of 64, as far as the pile with this `number`.
    pub fn reach<V: Valuation>(
        &mut self,
        number: usize,
        values: &mut [u32],
        valuation: &V,
        lister: Option<&mut (dyn ListColumns + '_)>,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        if self.length != values.len() {
            // The array has grown at its top. So the upward fill goes on where it was, and the downward one starts again.
            self.length = values.len();
            self.above = values.len();
            self.order = Some(FillOrder::Upward);
        }
        let Some(lister) = lister else {
            self.order = None;
            return Ok(());
        };
        let mut listed = MoveColumns::default();
        while let Some(order) = self.order {
            let goal = match order {
                FillOrder::Upward => (number + LOOK_AHEAD).min(values.len() - 1),
                FillOrder::Downward => number.saturating_sub(LOOK_AHEAD),
            };
            let Some(first) = self.next_on_the_way_to(goal) else { break };
            budget.spend(cost::LOOKUP)?;
            listed.moves.clear();
            listed.can_finish = 0;
            listed.unlisted = 0;
            if count_solved(values, first) < LANES
                && lister.list(first as u32, values.len() as u32, &mut listed, budget)?
            {
                budget.spend(cost::READ * (LANES * (1 + listed.moves.len())) as u64)?;
                fill_lanes(values, first, order, &listed, valuation);
            }
            // If the order were right, few piles would be left.
            match (order, count_solved(values, first) >= LANES / 2) {
                (FillOrder::Upward, true) => self.below += LANES,
                (FillOrder::Upward, false) => self.order = Some(FillOrder::Downward),
                (FillOrder::Downward, true) => self.above -= LANES,
                (FillOrder::Downward, false) => self.order = None,
            }
        }
        Ok(())
    }
}

/// Gives a value to each of the `listed` piles whose options have one by its turn.
fn fill_lanes<V: Valuation>(values: &mut [u32], first: usize, order: FillOrder, listed: &MoveColumns, valuation: &V) {
    let can_move = listed.moves.iter().fold(listed.can_finish, |all, (lanes, _)| all | lanes);
    let when_stuck = valuation.of_no_piles();
    for lane in lanes_in(!can_move & !listed.unlisted) {
        values[first + lane] = when_stuck;
    }
    let mut waiting = can_move & !listed.unlisted;
    'lanes: while waiting != 0 {
        let lane = if order == FillOrder::Upward { waiting.trailing_zeros() } else { waiting.ilog2() } as usize;
        let bit = 1 << lane;
        waiting &= !bit;
        let mut summary = V::NO_OPTIONS;
        if listed.can_finish & bit != 0 {
            V::add_to_summary(&mut summary, when_stuck);
        }
        for (lanes, numbers) in &listed.moves {
            if lanes & bit != 0 {
                let option = *values.get(numbers[lane] as usize).unwrap_or(&UNMET);
                if !is_solved(option) {
                    continue 'lanes;
                }
                V::add_to_summary(&mut summary, option);
            }
        }
        if let Some(value) = V::value_by_summary(summary) {
            values[first + lane] = value;
        }
    }
}

/// How many of the 64 piles from the number `first` on have a value.
fn count_solved(values: &[u32], first: usize) -> usize {
    values[first..][..LANES].iter().map(|&value| u32::from(is_solved(value))).sum::<u32>() as usize
}
